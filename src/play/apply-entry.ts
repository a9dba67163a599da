// What each ledger entry does to a game. Live play and replay both come through here, so they cannot disagree.

import type { EndReason, Entry, Happening, Opening } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { unlessRefused } from '../lib/problem.ts';
import { type Draft, draftOf, type Terms } from './draft.ts';
import { contextAt, type Table } from './loaded-rules.ts';
import { isEmpty, playerIn, seatsWhere } from './seats.ts';
import { extendedTrail, firstTrail, redone, undone } from './undo.ts';

/** An entry as the ledger keeps it, the game just after it, and the events that it caused. */
export interface Step {
  readonly entry: Entry;
  readonly game: Game;
  readonly events: readonly Happening[];
  /** An invited player whose seat went to a bot. */
  readonly unseated?: number | undefined;
}

type Of<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

export function open(table: Table, terms: Terms, entry: Opening): Step {
  const { seats, ranked } = entry;
  const at = terms.createdAt;
  const state = table.rules.start(entry.setup, seats.length, contextAt(table, terms, 0, at.toISOString()));
  const invited = seatsWhere(seats, (seat) => seat.type === 'invited');
  const game = draftOf(terms, {
    version: 1,
    step: 0,
    turn: 0,
    status: 'waiting',
    seats,
    waitingOn: invited,
    state,
    trail: firstTrail(table, state, terms.assists),
    ranked,
    counted: true,
    moved: false,
    hintsUsed: 0,
    winners: [],
    endReason: null,
    deadline: null,
    activeAt: at,
    finishedAt: null,
  });
  if (!seats.some(isEmpty)) settle(table, game, 'rules');
  const created: Happening =
    playerIn(seats[0]) === undefined && terms.maker !== null
      ? { type: 'game-created', player: terms.maker }
      : by(game, 0, 'game-created');
  return { entry, game, events: [created, ...invited.map((seat) => by(game, seat, 'player-invited'))] };
}

/** Throws a `Problem` if the rules refuse the entry. */
export function advance(table: Table, before: Game, entry: Entry, at: Date): Step {
  const game = draftOf(before, before);
  game.version++;
  game.activeAt = at;
  const step = entered(table, game, entry);
  if (game.finishedAt === null) return step;
  const ending: Happening =
    game.status === 'finished'
      ? { type: 'game-finished' }
      : by(game, 0, game.status === 'won' ? 'game-won' : 'game-lost');
  return { ...step, events: [...step.events, ending] };
}

function entered(table: Table, game: Draft, entry: Entry): Step {
  switch (entry.type) {
    case 'move':
      return moved(table, game, entry);
    case 'sit':
      return sat(table, game, entry);
    case 'leave':
      return left(table, game, entry);
    case 'undo':
      game.counted &&= table.rules.undo?.counts === true;
      game.ranked &&= game.counted;
      takeStep(table, Object.assign(game, undone(table, game)));
      return { entry, game, events: [by(game, entry.seat, 'move-undone')] };
    case 'redo':
      takeStep(table, Object.assign(game, redone(table, game)));
      return { entry, game, events: [by(game, entry.seat, 'move-redone')] };
    case 'hint':
      game.hintsUsed++;
      return { entry, game, events: [] };
    case 'forget':
      game.seats = game.seats.with(entry.seat, { type: 'former' });
      return { entry, game, events: [] };
    case 'create':
      throw new Error('A game is created only once');
  }
}

function moved(table: Table, game: Draft, { seat, move: sent }: Of<'move'>): Step {
  const at = game.activeAt.toISOString();
  const applied = unlessRefused(table.rules.apply(game.state, seat, sent, contextAt(table, game, game.turn + 1, at)));
  const { state, move = sent } = applied;
  const entry: Entry = { type: 'move', seat, move };
  const made = by(game, seat, 'move-made');
  game.moved ||= game.seats[seat]?.type !== 'bot';
  if (applied.sealed) {
    game.state = state;
    game.waitingOn = table.rules.toMove(state);
    return { entry, game, events: [made] };
  }
  game.trail = extendedTrail(table, game, { move, at });
  game.state = state;
  game.turn++;
  takeStep(table, game);
  return { entry, game, events: game.seats.length > 1 ? [made, { type: 'turn-resolved' }] : [made] };
}

function sat(table: Table, game: Draft, entry: Of<'sit'>): Step {
  const unseated = entry.sitter.type === 'bot' ? playerIn(game.seats[entry.seat]) : undefined;
  game.seats = game.seats.with(entry.seat, entry.sitter);
  game.waitingOn = game.waitingOn.filter((seat) => seat !== entry.seat);
  const joined = by(game, entry.seat, 'player-joined');
  if (game.seats.some(isEmpty)) return { entry, game, events: [joined], unseated };
  takeStep(table, game);
  return { entry, game, events: [joined, { type: 'game-started' }], unseated };
}

function left(table: Table, game: Draft, entry: Of<'leave'>): Step {
  const { rules } = table;
  const without = (seats: readonly number[]): object =>
    rules.forfeit(game.state, seats, contextAt(table, game, game.turn + 1, game.activeAt.toISOString()));
  const unplayed = game.status === 'waiting' || (entry.reason === 'abandoned' && !game.moved);
  // Leaving resolves the turn if everyone else had already moved.
  const resolves = game.waitingOn.every((seat) => entry.seats.includes(seat));

  let state = unplayed ? null : without(entry.seats);
  // A game that never began, or that lies idle, ends for everyone.
  if (state === null || (entry.reason === 'abandoned' && rules.outcomes(state) === null)) {
    state = without(seatsWhere(game.seats, (_, seat) => !rules.isOut?.(game.state, seat)));
  }
  game.state = state;
  game.turn++;
  game.counted &&= !unplayed;
  takeStep(table, game, entry.reason);
  if (game.finishedAt !== null) return { entry, game, events: [] };
  const events = entry.seats.map((seat) => by(game, seat, 'player-left'));
  return { entry, game, events: resolves ? [...events, { type: 'turn-resolved' }] : events };
}

function takeStep(table: Table, game: Draft, reason: EndReason = 'rules'): void {
  game.step++;
  settle(table, game, reason);
}

/** Brings what follows from the state up to date: who must move and by when, or how it ended. */
function settle({ rules }: Table, game: Draft, reason: EndReason): void {
  const outcomes = rules.outcomes(game.state);
  if (outcomes === null) {
    game.status = 'in-progress';
    game.waitingOn = rules.toMove(game.state);
    game.deadline = deadlineOf(game);
    return;
  }
  game.winners = seatsWhere(game.seats, (_, seat) => outcomes[seat] === 'won');
  const alone = game.winners.length > 0 ? 'won' : 'lost';
  game.status = game.seats.length > 1 ? 'finished' : alone;
  game.endReason = reason;
  game.waitingOn = [];
  game.trail = null;
  game.deadline = null;
  game.finishedAt = game.activeAt;
}

function deadlineOf({ moveSeconds, closesAt, activeAt }: Game): Date | null {
  if (moveSeconds === null) return closesAt;
  return new Date(Math.min(activeAt.getTime() + moveSeconds * 1000, closesAt?.getTime() ?? Number.POSITIVE_INFINITY));
}

function by(game: Game, seat: number, type: Happening['type']): Happening {
  return { type, seat, player: playerIn(game.seats[seat]) };
}

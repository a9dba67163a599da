// What each ledger entry does to a game. Live play and replay both come through here, so they cannot disagree.
import { unlessRefused } from '../common/problem.ts';
import type { EndReason, Entry, Happening, Opening } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { isEmpty, playerIn, seatsWhere } from './seats.ts';
import { contextAt, type Table } from './table.ts';
import { extendedTrail, firstTrail, redone, undone } from './trail.ts';

/** What the ledger adds up to. The rest of a game is fixed when it is created. */
export const CHANGING = [
  'version',
  'step',
  'turn',
  'status',
  'seats',
  'waitingOn',
  'state',
  'trail',
  'ranked',
  'counted',
  'moved',
  'hintsUsed',
  'winners',
  'endReason',
  'deadline',
  'activeAt',
  'finishedAt',
] as const;
export type Terms = Omit<Game, (typeof CHANGING)[number]>;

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
  const waiting: Game = {
    ...terms,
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
  };
  const game = seats.some(isEmpty) ? waiting : settled(table, waiting, 'rules');
  const created: Happening =
    playerIn(seats[0]) === undefined && terms.maker !== null
      ? { type: 'game-created', player: terms.maker }
      : by(game, 0, 'game-created');
  return { entry, game, events: [created, ...invited.map((seat) => by(game, seat, 'player-invited'))] };
}

/** Throws a `Problem` if the rules refuse the entry. */
export function advance(table: Table, before: Game, entry: Entry, at: Date): Step {
  const step = entered(table, { ...before, version: before.version + 1, activeAt: at }, entry);
  const { game } = step;
  if (game.finishedAt === null) return step;
  const ending: Happening =
    game.status === 'finished'
      ? { type: 'game-finished' }
      : by(game, 0, game.status === 'won' ? 'game-won' : 'game-lost');
  return { ...step, events: [...step.events, ending] };
}

function entered(table: Table, game: Game, entry: Entry): Step {
  switch (entry.type) {
    case 'move':
      return moved(table, game, entry);
    case 'sit':
      return sat(table, game, entry);
    case 'leave':
      return left(table, game, entry);
    case 'undo': {
      const counted = game.counted && table.rules.undo?.counts === true;
      const back = { ...game, ...undone(table, game), counted, ranked: game.ranked && counted };
      return { entry, game: stepped(table, back), events: [by(game, entry.seat, 'move-undone')] };
    }
    case 'redo':
      return {
        entry,
        game: stepped(table, { ...game, ...redone(table, game) }),
        events: [by(game, entry.seat, 'move-redone')],
      };
    case 'hint':
      return { entry, game: { ...game, hintsUsed: game.hintsUsed + 1 }, events: [] };
    case 'forget':
      return { entry, game: { ...game, seats: game.seats.with(entry.seat, { type: 'former' }) }, events: [] };
    case 'create':
      throw new Error('A game is created only once');
  }
}

function moved(table: Table, game: Game, { seat, move: sent }: Of<'move'>): Step {
  const at = game.activeAt.toISOString();
  const applied = unlessRefused(table.rules.apply(game.state, seat, sent, contextAt(table, game, game.turn + 1, at)));
  const { state, move = sent } = applied;
  const entry: Entry = { type: 'move', seat, move };
  const made = by(game, seat, 'move-made');
  const moved = game.moved || game.seats[seat]?.type !== 'bot';
  if (applied.sealed) {
    return { entry, game: { ...game, state, moved, waitingOn: table.rules.toMove(state) }, events: [made] };
  }
  const trail = extendedTrail(table, game, { move, at });
  return {
    entry,
    game: stepped(table, { ...game, state, moved, trail, turn: game.turn + 1 }),
    events: game.seats.length > 1 ? [made, { type: 'turn-resolved' }] : [made],
  };
}

function sat(table: Table, game: Game, entry: Of<'sit'>): Step {
  const seats = game.seats.with(entry.seat, entry.sitter);
  const seated = { ...game, seats, waitingOn: game.waitingOn.filter((seat) => seat !== entry.seat) };
  const joined = by(seated, entry.seat, 'player-joined');
  const unseated = entry.sitter.type === 'bot' ? playerIn(game.seats[entry.seat]) : undefined;
  if (seats.some(isEmpty)) return { entry, game: seated, events: [joined], unseated };
  return { entry, game: stepped(table, seated), events: [joined, { type: 'game-started' }], unseated };
}

function left(table: Table, game: Game, entry: Of<'leave'>): Step {
  const { rules } = table;
  const without = (seats: readonly number[]): object =>
    rules.forfeit(game.state, seats, contextAt(table, game, game.turn + 1, game.activeAt.toISOString()));
  const unplayed = game.status === 'waiting' || (entry.reason === 'abandoned' && !game.moved);

  let state = unplayed ? null : without(entry.seats);
  // A game that never began, or that lies idle, ends for everyone.
  if (state === null || (entry.reason === 'abandoned' && rules.outcomes(state) === null)) {
    state = without(seatsWhere(game.seats, (_, seat) => !rules.isOut?.(game.state, seat)));
  }
  const after = stepped(
    table,
    { ...game, state, turn: game.turn + 1, counted: game.counted && !unplayed },
    entry.reason,
  );
  const events = after.finishedAt === null ? entry.seats.map((seat) => by(game, seat, 'player-left')) : [];
  // Leaving resolves the turn if everyone else had already moved.
  const resolved = after.finishedAt === null && game.waitingOn.every((seat) => entry.seats.includes(seat));
  return { entry, game: after, events: resolved ? [...events, { type: 'turn-resolved' }] : events };
}

function stepped(table: Table, game: Game, reason: EndReason = 'rules'): Game {
  return settled(table, { ...game, step: game.step + 1 }, reason);
}

/** Brings what follows from the state up to date: who must move and by when, or how it ended. */
function settled({ rules }: Table, game: Game, reason: EndReason): Game {
  const outcomes = rules.outcomes(game.state);
  if (outcomes === null) {
    return { ...game, status: 'in-progress', waitingOn: rules.toMove(game.state), deadline: deadlineOf(game) };
  }
  const winners = seatsWhere(game.seats, (_, seat) => outcomes[seat] === 'won');
  const alone = winners.length > 0 ? 'won' : 'lost';
  return {
    ...game,
    status: game.seats.length > 1 ? 'finished' : alone,
    winners,
    endReason: reason,
    waitingOn: [],
    trail: null,
    deadline: null,
    finishedAt: game.activeAt,
  };
}

function deadlineOf({ moveSeconds, closesAt, activeAt }: Game): Date | null {
  if (moveSeconds === null) return closesAt;
  return new Date(Math.min(activeAt.getTime() + moveSeconds * 1000, closesAt?.getTime() ?? Number.POSITIVE_INFINITY));
}

function by(game: Game, seat: number, type: Happening['type']): Happening {
  return { type, seat, player: playerIn(game.seats[seat]) };
}

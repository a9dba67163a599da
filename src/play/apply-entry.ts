// What each ledger entry does to a game. Live play and replay both come through here, so they cannot disagree.

import type { CreateEntry, EndReason, Entry, GameEvent } from '../db/records.ts';
import type { ChangingField, FixedFields, Game } from '../db/schema.ts';
import { afterMove, firstPosition, forfeited } from '../engine/position.ts';
import { redone, undone } from '../engine/undo.ts';
import type { Rules } from '../games/rules.ts';
import { countingAfterUndo, isUnplayed, without } from './counting.ts';
import type { LoadedRules } from './loaded-rules.ts';
import { isEmpty, isTeamGame, playerIn, seatsWhere } from './seats.ts';

/** An entry as the ledger keeps it, the game just after it, and the events that it caused. */
export interface AppliedEntry {
  readonly entry: Entry;
  readonly at: Date;
  readonly game: Game;
  readonly events: readonly GameEvent[];
  /** An invited player whose seat went to a bot. */
  readonly unseated?: number | undefined;
}

/** A copy of a game while one entry is being applied to it. Nobody else has it yet, so it is changed in place. */
type Draft = Omit<Game, ChangingField | 'voidReason'> & {
  -readonly [Field in ChangingField | 'voidReason']: Game[Field];
};
type Effects = Omit<AppliedEntry, 'at' | 'game'>;
type Of<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

export function startGame(loaded: LoadedRules, fixed: FixedFields, entry: CreateEntry): AppliedEntry {
  const { seats, ranked, counted = true, unrankedBy = null } = entry;
  const at = fixed.createdAt;
  const { state, undo } = firstPosition(loaded, fixed, entry.setup, seats.length, at.toISOString());
  const invited = seatsWhere(seats, (seat) => seat.type === 'invited');
  const game: Draft = {
    version: 1,
    step: 0,
    turn: 0,
    status: 'waiting',
    seats,
    waitingOn: invited,
    state,
    undo,
    ranked,
    counted,
    unrankedBy,
    movedSeats: [],
    movers: isTeamGame(entry) ? [] : null,
    hintsUsed: 0,
    winners: [],
    scores: null,
    endReason: null,
    deadline: null,
    activeAt: at,
    finishedAt: null,
    voided: false,
    voidReason: null,
    rematchId: null,
    ratings: null,
    // Last, since Node 20 is slow to add fields after a spread.
    ...fixed,
  };
  if (!seats.some(isEmpty)) settle(loaded, game, 'rules');
  // Any seat may ask for a rematch, and a challenge's maker has none.
  const [makerSeat] = seatsWhere(seats, (seat) => playerIn(seat) === fixed.maker);
  const created: GameEvent =
    makerSeat === undefined && fixed.maker !== null
      ? { type: 'game-created', player: fixed.maker }
      : eventOf(game, makerSeat ?? 0, 'game-created');
  return signed({
    entry,
    at,
    game,
    events: [created, ...invited.map((seat) => eventOf(game, seat, 'player-invited'))],
  });
}

/** Throws a `Problem` if the rules refuse the entry. */
export function applyEntry(loaded: LoadedRules, before: Game, entry: Entry, at: Date): AppliedEntry {
  const game: Draft = { ...before, version: before.version + 1, activeAt: at };
  const applied = { at, game, ...effectsOf(loaded, game, entry) };
  if (game.finishedAt === null && !restartsClocks(applied)) {
    game.activeAt = before.activeAt;
    game.deadline = before.deadline;
  }
  if (game.finishedAt === null || before.finishedAt !== null) return signed(applied);
  const ending: GameEvent =
    game.status === 'finished'
      ? { type: 'game-finished' }
      : eventOf(game, 0, game.status === 'won' ? 'game-won' : 'game-lost');
  return signed({ ...applied, events: [...applied.events, ending] });
}

/** A team's events name the member who caused them. */
function signed(applied: AppliedEntry): AppliedEntry {
  const player = 'by' in applied.entry ? applied.entry.by : undefined;
  return player === undefined ? applied : { ...applied, events: applied.events.map((event) => ({ ...event, player })) };
}

/** One seat cannot put off an ending by asking for hints, or by leaving while others have yet to move. */
function restartsClocks({ entry, events }: Effects): boolean {
  if (entry.type === 'leave') return events.some(({ type }) => type === 'turn-resolved');
  return !['hint', 'forget', 'unrank'].includes(entry.type);
}

function effectsOf(loaded: LoadedRules, game: Draft, entry: Entry): Effects {
  switch (entry.type) {
    case 'move':
      return applyMove(loaded, game, entry);
    case 'sit':
      return applySit(loaded, game, entry);
    case 'leave':
      return applyLeave(loaded, game, entry);
    case 'undo':
      takeStep(loaded, Object.assign(game, undone(loaded, game), countingAfterUndo(loaded.rules, game)));
      return { entry, events: [eventOf(game, entry.seat, 'move-undone')] };
    case 'redo':
      takeStep(loaded, Object.assign(game, redone(loaded, game)));
      return { entry, events: [eventOf(game, entry.seat, 'move-redone')] };
    case 'hint':
      game.hintsUsed++;
      if (entry.unranks) Object.assign(game, without(game, 'hint', 'in stats'));
      return { entry, events: [] };
    case 'unrank':
      Object.assign(game, without(game, entry.reason, 'in stats'));
      return { entry, events: [] };
    case 'forget':
      game.seats = game.seats.with(entry.seat, { type: 'former' });
      return { entry, events: [] };
    case 'void':
      game.voided = true;
      game.voidReason ??= entry.reason ?? null;
      return { entry: { type: 'void' }, events: [{ type: 'game-voided' }] };
    case 'create':
      throw new Error('A game is created only once');
  }
}

function applyMove(loaded: LoadedRules, game: Draft, sent: Of<'move'>): Effects {
  const { seat, by } = sent;
  const { position, move, sealed } = afterMove(loaded, game, seat, sent.move, game.activeAt.toISOString());
  Object.assign(game, position);
  const entry: Entry = { ...sent, move };
  const made = eventOf(game, seat, 'move-made');
  if (!game.movedSeats.includes(seat)) game.movedSeats = [...game.movedSeats, seat].sort((one, other) => one - other);
  if (sealed) {
    game.waitingOn = loaded.rules.toMove(game.state);
    return { entry, events: [made] };
  }
  takeStep(loaded, game);
  if (by !== undefined) game.movers = [...(game.movers ?? []), { step: game.step, player: by }];
  return { entry, events: game.seats.length > 1 ? [made, { type: 'turn-resolved' }] : [made] };
}

function applySit(loaded: LoadedRules, game: Draft, entry: Of<'sit'>): Effects {
  const unseated = entry.sitter.type === 'bot' ? playerIn(game.seats[entry.seat]) : undefined;
  game.seats = game.seats.with(entry.seat, entry.sitter);
  if (entry.unranks) Object.assign(game, without(game, 'bots', 'in stats'));
  game.waitingOn = game.waitingOn.filter((seat) => seat !== entry.seat);
  const joined = eventOf(game, entry.seat, 'player-joined');
  if (game.seats.some(isEmpty)) return { entry, events: [joined], unseated };
  takeStep(loaded, game);
  return { entry, events: [joined, { type: 'game-started' }], unseated };
}

function applyLeave(loaded: LoadedRules, game: Draft, entry: Of<'leave'>): Effects {
  const { rules } = loaded;
  const forfeitOf = (seats: readonly number[]): object => forfeited(loaded, game, seats, game.activeAt.toISOString());
  const unplayed = isUnplayed(game, entry);
  // Leaving resolves the turn if everyone else had already moved.
  const resolves = game.waitingOn.every((seat) => entry.seats.includes(seat));

  let state = unplayed ? null : forfeitOf(entry.seats);
  // A game that never began, or that lies idle, ends for everyone.
  if (state === null || (entry.reason === 'abandoned' && rules.outcomes(state) === null)) {
    state = forfeitOf(seatsWhere(game.seats, (_, seat) => !rules.isOut?.(game.state, seat)));
  }
  game.state = state;
  game.turn++;
  if (unplayed || entry.unranks) Object.assign(game, without(game, 'unplayed', unplayed ? 'nowhere' : 'in stats'));
  takeStep(loaded, game, entry.reason);
  if (game.finishedAt !== null) return { entry, events: [] };
  const events = entry.seats.map((seat) => eventOf(game, seat, 'player-left'));
  return { entry, events: resolves ? [...events, { type: 'turn-resolved' }] : events };
}

function takeStep(loaded: LoadedRules, game: Draft, reason: EndReason = 'rules'): void {
  game.step++;
  settle(loaded, game, reason);
}

/** Brings what follows from the state up to date: who must move and by when, or how it ended. */
function settle({ rules }: LoadedRules, game: Draft, reason: EndReason): void {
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
  game.scores = scoresOf(rules, game);
  game.endReason = reason;
  game.waitingOn = [];
  game.movedSeats = [];
  game.undo = null;
  game.deadline = null;
  game.finishedAt = game.activeAt;
}

export function scoresOf(rules: Rules, { seats, state }: Pick<Game, 'seats' | 'state'>): (number | null)[] {
  return seats.map((_, seat) => rules.scoring.score(state, seat));
}

function deadlineOf({ moveSeconds, closesAt, activeAt }: Game): Date | null {
  if (moveSeconds === null) return closesAt;
  return new Date(Math.min(activeAt.getTime() + moveSeconds * 1000, closesAt?.getTime() ?? Number.POSITIVE_INFINITY));
}

function eventOf(game: Game, seat: number, type: GameEvent['type']): GameEvent {
  return { type, seat, player: playerIn(game.seats[seat]) };
}

// Which games count in stats, and which on leaderboards. Every path asks here, and the ledger keeps the answer, so a
// replay or a recount does not depend on today's rules. The table is at the top of docs/statistics.md.

import type { Caller } from '../accounts/caller.ts';
import type { Leave, Seat, UnrankedBy } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { countsAfterUndo } from '../engine/undo.ts';
import type { Configured, Rules } from '../games/rules.ts';
import type { Round } from './dailies/store.ts';
import { isTeamGame, seatsWhere } from './seats.ts';

export type Counting = Pick<Game, 'counted' | 'ranked' | 'unrankedBy'>;

/** A limit on a token's ranked games, by the reason that a game beyond it is given. */
export type Limit = Extract<UnrankedBy, 'game-limit' | 'duel-limit'>;

/** How a new game counts. With a `limit`, it is ranked only if `create/limits.ts` has a place for it. */
export type NewCounting = Counting & { readonly limit?: Limit | undefined };

/** What decides how a new game counts. */
export interface Beginning {
  readonly caller: Caller;
  readonly rules: Rules;
  readonly chosen: Configured<object>;
  readonly seats: readonly Seat[];
  readonly assists: boolean;
  readonly moveSeconds?: number | undefined;
  readonly seed?: string | undefined;
  readonly challenge?: boolean | undefined;
  /** The app's own word, which its key alone may give. */
  readonly ranked?: boolean | undefined;
  /** For a rematch: its asker could not start a game of this variant under these rules now. */
  readonly isOutdated?: boolean;
  /** It is of a level whose moves a hint has given to this player. */
  readonly isSpoiled: boolean;
  /** The daily or round at which it is an attempt. */
  readonly puzzle?: Round | undefined;
  /** It has the puzzle of a daily that has closed, whose solution anyone can read. */
  readonly isPast?: boolean;
}

/** On a shorter clock, a player's script could beat any person on time. */
const FAIR_SECONDS = 30;
/** The same for the length of a player's round. */
const FAIR_ROUND_MS = 60_000;

export function countingOfNew(beginning: Beginning): NewCounting {
  const { caller, challenge, ranked, puzzle, isPast } = beginning;
  if (isPast) return { counted: false, ranked: false, unrankedBy: 'past-daily' };
  if (puzzle?.date === null) {
    return { counted: puzzle.chosenBy !== 'player' && !isRushed(puzzle, caller), ranked: false, unrankedBy: 'round' };
  }
  const unrankedBy = reasonAgainst(beginning);
  // A player's own puzzle can be as easy or as hard as they like, so it is kept out of streaks too.
  const isPlayersOwn = isChosen(beginning) && caller.player !== null && (!caller.hasKey || challenge);
  const limit = unrankedBy === null ? limitOn(beginning) : undefined;
  return { counted: ranked || !isPlayersOwn, ranked: unrankedBy === null, unrankedBy, limit };
}

/** Whether a player made the round so short that a script could win it, and anyone else would lose on time. */
export function isRushed({ maker, createdAt, closesAt }: Round, { hasKey }: Caller): boolean {
  return maker !== null && !hasKey && Number(closesAt) - Number(createdAt) < FAIR_ROUND_MS;
}

function limitOn({ caller, rules, chosen, seats, puzzle }: Beginning): Limit | undefined {
  if (caller.hasKey) return undefined;
  // A player could start many duels, finish those that they are winning, and stop moving in the rest.
  if (isContest(seats)) return 'duel-limit';
  // Points add up and luck comes with time, so whoever started the most games would come first.
  const isDrawn = rules.chance && chosen.chance !== false && !puzzle;
  return isDrawn && rules.scoring.standing !== 'glicko' ? 'game-limit' : undefined;
}

/** A secret that the app set for a date is everyone's daily, and counts as a drawn one does. */
const isChosen = ({ chosen, seed, challenge, puzzle }: Beginning): boolean =>
  !puzzle && (chosen.rigged || seed !== undefined || challenge === true);

function reasonAgainst(beginning: Beginning): UnrankedBy | null {
  const { caller, chosen, seats, assists, moveSeconds, ranked, isOutdated, isSpoiled } = beginning;
  if (isTeamGame(beginning)) return 'team';
  if (caller.player === null) return 'guest';
  if (isContest(seats) && assists) return 'assists';
  if (isContest(seats) && !caller.hasKey && (moveSeconds ?? FAIR_SECONDS) < FAIR_SECONDS) return 'short-clock';
  if (isOutdated) return 'outdated-rules';
  if (ranked) return null;
  if (hasBotsAmongPeople(seats)) return 'bots';
  if (isChosen(beginning)) return 'chosen-puzzle';
  if (isSpoiled) return 'spoiled-level';
  if (chosen.ranked === false) return 'no-chance';
  if (chosen.variant === 'custom') return 'custom-rules';
  return ranked === false ? 'app' : null;
}

/** Whether several people play against each other. Such a game has no hints unless it asks for them. */
export function isContest(seats: readonly Seat[]): boolean {
  return seats.filter(({ type }) => type !== 'bot').length > 1;
}

/** There a player could resign at once, and be rated as drawing with a rival whom the bots then beat. */
export function hasBotsAmongPeople(seats: readonly Seat[]): boolean {
  return isContest(seats) && seats.some(({ type }) => type === 'bot');
}

/** Takes a game off the boards. The first reason stands. */
export function without(game: Counting, reason: UnrankedBy, inStats: 'in stats' | 'nowhere'): Counting {
  const counted = game.counted && inStats === 'in stats';
  return { counted, ranked: false, unrankedBy: game.ranked ? reason : game.unrankedBy };
}

export function countingAfterUndo({ undo }: Rules, game: Counting & Pick<Game, 'state'>): Partial<Counting> {
  return countsAfterUndo(undo, game.state) ? {} : without(game, 'undo', 'nowhere');
}

/** A game that is called off, cut short by a rival, or that lies idle before any person has moved, was never played. */
export function isUnplayed({ status, seats, movedSeats }: Game, { reason, cutShort }: Leave): boolean {
  if (cutShort) return true;
  return status === 'waiting' || (reason === 'abandoned' && movedSeats.every((seat) => seats[seat]?.type === 'bot'));
}

/** A contest is rated once each of its people has moved. Otherwise accomplices or a short clock could hand out ratings. */
export function leavingUnranks(rules: Rules, game: Game, { seats: leaving, reason }: Leave): boolean {
  if (game.status !== 'in-progress' || !isContest(game.seats)) return false;
  const people = seatsWhere(game.seats, ({ type }, seat) => type !== 'bot' && !rules.isOut?.(game.state, seat));
  const unmoved = people.filter((seat) => !game.movedSeats.includes(seat));
  const staying = reason === 'abandoned' ? [] : people.filter((seat) => !leaving.includes(seat));
  return unmoved.some((seat) => staying.length < 2 || !staying.includes(seat));
}

/** As a caller is told it. */
export function countingOf(game: Counting & Pick<Game, 'voided'>): Counting {
  const { counted, ranked, unrankedBy } = game.voided ? without(game, 'voided', 'nowhere') : game;
  return { counted, ranked, unrankedBy: ranked ? null : (unrankedBy ?? 'unrecorded') };
}

// The places for the ranked games of one variant that a token starts. `counting.ts` says which games need one.
import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import type { Orm } from '../../db/orm.ts';
import { games, participants, WITHIN_LIMIT } from '../../db/schema.ts';
import { dateAt, daysBefore, startOf } from '../../lib/calendar.ts';
import type { Limit } from '../counting.ts';
import type { GameSpec } from './create-game.ts';

/** Few enough that poor play in all of them is beaten by two or three good games. */
const GAMES_A_DAY = 5;
const DUELS_AT_ONCE = 2;
/** It keeps the lookup short. A game that stays unfinished through as many later ones is overlooked. */
const GAMES_READ = 100;

export interface Place {
  /** It is unique, so of two games that are begun at once, one must ask again. */
  readonly rankedNumber: number;
  /** The ids of the games that must give up theirs. */
  readonly displaced: readonly string[];
}

interface Asking {
  readonly orm: Orm;
  readonly spec: GameSpec;
  readonly player: number;
  readonly now: Date;
}

/** Null if none is free. */
export async function placeFor(limit: Limit, asking: Asking): Promise<Place | null> {
  // The number is read first, so a game that is begun after the count takes it.
  const [latest] = await asking.orm
    .select({ number: games.rankedNumber })
    .from(games)
    .where(placedBy(asking))
    .orderBy(desc(games.rankedNumber))
    .limit(1);
  const displaced = await (limit === 'game-limit' ? roomToday(asking) : roomAmongDuels(asking));
  return displaced && { rankedNumber: (latest?.number ?? 0) + 1, displaced };
}

function placedBy({ spec, player }: Asking): SQL | undefined {
  return and(eq(games.maker, player), eq(games.kind, spec.rules.name), eq(games.variant, spec.variant), WITHIN_LIMIT);
}

/**
 * A game uses one of the day's places however it ends, or a miss could be dropped for a new try. One that is left over
 * from an earlier day does too, or wins could be saved up, but it makes way for a new game.
 */
async function roomToday(asking: Asking): Promise<Place['displaced'] | null> {
  const { orm, spec, now } = asking;
  const { timeZone } = spec.group ?? spec.app;
  const midnight = startOf(dateAt(now, timeZone), timeZone);
  const { id, ranked, step, createdAt, finishedAt } = games;
  const earlier = await orm
    .select({ id, ranked, step, createdAt, finishedAt })
    .from(games)
    .where(placedBy(asking))
    .orderBy(desc(games.rankedNumber))
    .limit(GAMES_READ);
  const placed = earlier.filter((game) => (game.ranked ? (game.finishedAt ?? now) : game.createdAt) >= midnight);
  const yielding = placed
    .filter((game) => game.ranked && game.finishedAt === null)
    .filter((game) => game.createdAt < midnight || (spec.rules.startsBlind && game.step === 0));
  const excess = Math.max(0, placed.length + 1 - GAMES_A_DAY);
  return excess > yielding.length ? null : yielding.slice(yielding.length - excess).map((game) => game.id);
}

/** No duel makes way, which would be a way out of a defeat. One that a rival has held up for a day is not counted. */
async function roomAmongDuels(asking: Asking): Promise<Place['displaced'] | null> {
  const { orm, player, now } = asking;
  const open = await orm
    .select({ seat: participants.seat, waitingOn: games.waitingOn, activeAt: games.activeAt })
    .from(participants)
    .innerJoin(games, eq(games.number, participants.game))
    .where(
      and(eq(participants.player, player), isNull(participants.endedAt), placedBy(asking), eq(games.ranked, true)),
    );
  const placed = open.filter(
    ({ seat, waitingOn, activeAt }) => waitingOn.some((awaited) => awaited === seat) || activeAt > daysBefore(now, 1),
  );
  return placed.length < DUELS_AT_ONCE ? [] : null;
}

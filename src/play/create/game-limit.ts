// The places for a token's ranked games of one variant in a day. `counting.ts` says which games need one.
import { and, desc, eq } from 'drizzle-orm';
import type { Orm } from '../../db/orm.ts';
import { games, WITHIN_LIMIT } from '../../db/schema.ts';
import { dateAt, startOf } from '../../lib/calendar.ts';
import type { GameSpec } from './create-game.ts';

/** Few enough that poor play in all of them is beaten by two or three good games. */
const PLACES = 5;
/** It keeps the lookup short. A game that stays unfinished through as many later ones is overlooked. */
const GAMES_READ = 100;

export interface Place {
  /** It is unique, so of two games that are begun at once, one must ask again. */
  readonly rankedNumber: number;
  /** The ids of the games that must give up theirs. */
  readonly displaced: readonly string[];
}

/**
 * Null if the day's places are used up. A game uses one however it ends, or a miss could be dropped for a new try. One
 * that is left over from an earlier day does too, or wins could be saved up, but it makes way for a new game.
 */
export async function placeFor(orm: Orm, spec: GameSpec, player: number, now: Date): Promise<Place | null> {
  const { app, group, rules, variant } = spec;
  const { timeZone } = group ?? app;
  const midnight = startOf(dateAt(now, timeZone), timeZone);
  const { id, rankedNumber, ranked, step, createdAt, finishedAt } = games;
  const earlier = await orm
    .select({ id, rankedNumber, ranked, step, createdAt, finishedAt })
    .from(games)
    .where(and(eq(games.maker, player), eq(games.kind, rules.name), eq(games.variant, variant), WITHIN_LIMIT))
    .orderBy(desc(rankedNumber))
    .limit(GAMES_READ);
  const placed = earlier.filter((game) => (game.ranked ? (game.finishedAt ?? now) : game.createdAt) >= midnight);
  const yielding = placed.filter(
    (game) =>
      game.ranked && game.finishedAt === null && (game.createdAt < midnight || (rules.startsBlind && game.step === 0)),
  );
  const excess = Math.max(0, placed.length + 1 - PLACES);
  if (excess > yielding.length) return null;
  const oldest = yielding.slice(yielding.length - excess);
  return { rankedNumber: (earlier[0]?.rankedNumber ?? 0) + 1, displaced: oldest.map((game) => game.id) };
}

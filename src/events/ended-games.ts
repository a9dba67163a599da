import { inArray } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { GAME_COLUMNS, type Game, games } from '../db/schema.ts';

/** A state can be large, so few are held at a time. */
const GAMES_AT_ONCE = 25;

/** The rows of games that have ended, by their numbers. Their states no longer change. */
export async function* endedGames(orm: Orm, numbers: readonly number[]): AsyncGenerator<Game> {
  for (let from = 0; from < numbers.length; from += GAMES_AT_ONCE) {
    const wanted = numbers.slice(from, from + GAMES_AT_ONCE);
    yield* await orm.select(GAME_COLUMNS).from(games).where(inArray(games.number, wanted));
  }
}

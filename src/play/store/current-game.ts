import { and, desc, eq, isNull, or, sql } from 'drizzle-orm';
import { batched } from '../../db/batcher.ts';
import { JsonRows, type RowOf } from '../../db/json-rows.ts';
import type { Orm } from '../../db/orm.ts';
import { games, participants } from '../../db/schema.ts';

const SEARCH = {
  player: participants.player,
  kind: games.kind,
  /** Null for any. */
  group: games.groupId,
  /** The type of seat that comes first: `player`, or `invited` for a request that answers an invitation. */
  preferred: games.kind,
};

export type FindCurrentGame = (search: RowOf<typeof SEARCH>) => Promise<string | null>;

/**
 * Finds the id of a player's newest unfinished game. One that they play comes before one that they are only invited to
 * or watch, so that nobody can divert their next move with an invitation.
 */
export function currentGameFinder(orm: Orm): FindCurrentGame {
  const searches = new JsonRows('searches', SEARCH);
  const { player, kind, group, preferred } = searches.fields;
  // Looked up row by row. With a plain join, a plan made while the table was small would go on reading all of it.
  const game = orm
    .select({ id: games.id, kind: games.kind, groupId: games.groupId, seats: games.seats })
    .from(games)
    .where(eq(games.number, participants.game))
    .limit(1)
    .as('game');
  const newest = orm
    .select({ id: game.id })
    .from(participants)
    .crossJoinLateral(game)
    .where(
      and(
        eq(participants.player, player),
        isNull(participants.endedAt),
        eq(game.kind, kind),
        or(isNull(group), eq(game.groupId, group)),
      ),
    )
    .orderBy(
      sql`${game.seats} -> ${participants.seat} ->> 'type' = ${preferred} desc nulls last`,
      desc(participants.game),
    )
    .limit(1)
    .as('newest');
  const query = orm
    .select({ id: newest.id })
    .from(searches.source)
    .leftJoinLateral(newest, sql`true`)
    .orderBy(searches.ordinal)
    .prepare('find_current_games');
  return batched(async (batch) => (await query.execute(searches.values(batch))).map(({ id }) => id));
}

import type { Orm } from '../../db/orm.ts';
import { games } from '../../db/schema.ts';

/** The name of every kind that has a game. It reads a whole index, so it is for commands only. */
export async function storedKinds(orm: Orm): Promise<string[]> {
  const rows = await orm.selectDistinct({ kind: games.kind }).from(games).orderBy(games.kind);
  return rows.map(({ kind }) => kind);
}

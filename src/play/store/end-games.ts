import type { Bookkeeper } from '../../db/bookkeeper.ts';
import type { Database } from '../../db/database.ts';
import { bookLocks, requireLocked, SHARDS } from '../../db/locks.ts';
import { participantsOf } from '../seats.ts';
import type { Write } from '../writes.ts';
import { idsIn, writeAll } from './write-games.ts';

/** Writes games that end, and in the same transaction all the books that are kept of them. Gives the ids written. */
export async function writeEndings(
  database: Database,
  writes: readonly Write[],
  bookkeepers: readonly Bookkeeper[],
): Promise<string[]> {
  const ending = writes.map(({ game }) => game);
  const shard = Math.floor(Math.random() * SHARDS);
  const locks = bookLocks(
    ending.map(({ appId }) => appId),
    ending.flatMap(participantsOf).map(({ player }) => player),
    shard,
  );
  const written = writeAll(writes);
  const books = bookkeepers.map((open) => open(ending, shard)).filter((book) => book !== null);
  let ended: string[] = [];
  // The locks come first, so that the order in which games are numbered is the order in which they are counted.
  await database.inTwoTrips([locks, written, ...books.map(({ read }) => read)], () => {
    requireLocked(locks.rows);
    ended = idsIn(written);
    const games = ended.map((id) => ending.find((game) => game.id === id)).filter((game) => game !== undefined);
    return books.map((book) => book.close(games));
  });
  return ended;
}

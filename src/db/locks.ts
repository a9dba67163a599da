import { sql } from 'drizzle-orm';
import { Problem } from '../common/problem.ts';
import type { Orm } from './database.ts';
import { statement } from './statements.ts';

/** The classes of advisory lock. The numbers are arbitrary, and unlikely to be another program's. */
export const LOCKS = {
  migration: 0x756d_7000,
  feed: 0x756d_7001,
  app: 0x756d_7002,
  shard: 0x756d_7003,
  player: 0x756d_7004,
} as const;

/** How many rows share each of an app's totals, so that no one row is written by every game. */
export const SHARDS = 16;

const lock = statement<{ apps: string; shard: number | null; players: string }, { recounting: boolean | null }>(
  'lock_books',
  sql`select
    (select not bool_and(pg_try_advisory_xact_lock_shared(${sql.raw(String(LOCKS.app))}, hashtext(id)))
      from json_array_elements_text(${sql.placeholder('apps')}::json) as id) as recounting,
    pg_advisory_xact_lock(${sql.raw(String(LOCKS.shard))}, ${sql.placeholder('shard')}::int),
    (select count(pg_advisory_xact_lock(${sql.raw(String(LOCKS.player))}, number::int))
      from json_array_elements_text(${sql.placeholder('players')}::json) as number)`,
);

/**
 * Gives this transaction the sole right to these players' tallies and progress, and to one shard of the totals.
 * Advisory locks also cover rows that do not exist yet, and are always taken in one order, so they cannot deadlock.
 */
export async function lockBooks(
  tx: Orm,
  apps: string[],
  players: number[],
  shard: number | null = null,
): Promise<void> {
  const numbers = [...new Set(players.map((player) => player % 2 ** 31))].sort((one, other) => one - other);
  const [locked] = await lock(tx, {
    apps: JSON.stringify([...new Set(apps)]),
    shard,
    players: JSON.stringify(numbers),
  });
  // Waiting for a recount would tie up the connections that every other app needs.
  if (locked?.recounting)
    throw new Problem('unavailable', "This app's stats are being recounted. Try again shortly.", { retryAfter: 2 });
}

/** Until this transaction is over, no game of the app can end. */
export async function lockAllBooks(tx: Orm, appId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.app}, hashtext(${appId}))`);
}

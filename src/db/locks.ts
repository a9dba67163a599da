import { sql } from 'drizzle-orm';
import { Problem } from '../lib/problem.ts';
import type { Orm } from './orm.ts';
import { type Query, statement } from './statements.ts';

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

interface Locked {
  readonly recounting: boolean | null;
}

const lock = statement<{ apps: string; shard: number | null; players: string }, Locked>(
  'lock_books',
  sql`select
    (select not bool_and(pg_try_advisory_xact_lock_shared(${sql.raw(String(LOCKS.app))}, hashtext(id)))
      from string_to_table(${sql.placeholder('apps')}::text, ',') as id) as recounting,
    pg_advisory_xact_lock(${sql.raw(String(LOCKS.shard))}, ${sql.placeholder('shard')}::int),
    (select count(pg_advisory_xact_lock(${sql.raw(String(LOCKS.player))}, number::int))
      from string_to_table(${sql.placeholder('players')}::text, ',') as number)`,
);

/**
 * Gives this transaction the sole right to these players' tallies and progress, and to one shard of the totals.
 * Advisory locks also cover rows that do not exist yet, and are always taken in one order, so they cannot deadlock.
 */
export function bookLocks(apps: string[], players: number[], shard: number | null = null): Query<Locked> {
  const numbers = [...new Set(players.map((player) => player % 2 ** 31))].sort((one, other) => one - other);
  return lock({ apps: [...new Set(apps)].join(), shard, players: numbers.join() });
}

/** Given the rows of `bookLocks`. Waiting for a recount would tie up the connections that every other app needs. */
export function requireLocked([locked]: readonly Locked[]): void {
  if (locked?.recounting)
    throw new Problem('unavailable', "This app's stats are being recounted. Try again shortly.", { retryAfter: 2 });
}

export async function lockBooks(tx: Orm, apps: string[], players: number[]): Promise<void> {
  requireLocked(await bookLocks(apps, players).run(tx));
}

/** Until this transaction is over, no game of the app can end. */
export async function lockAllBooks(tx: Orm, appId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.app}, hashtext(${appId}))`);
}

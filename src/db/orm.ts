import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT, PgTransactionConfig } from 'drizzle-orm/pg-core';

/** Drizzle on either engine, or a transaction of it. Inside a transaction use only that: the outer one hangs PGlite. */
export type Orm = PgDatabase<PgQueryResultHKT>;

/** A transaction that may rightly take minutes, whatever time limits the database sets by default. */
export function longTransaction<Result>(
  orm: Orm,
  work: (tx: Orm) => Promise<Result>,
  config?: PgTransactionConfig,
): Promise<Result> {
  return orm.transaction(async (tx) => {
    // Read from the catalogue, since the last of these came with Postgres 17.
    await tx.execute(sql`select set_config(name, '0', true) from pg_settings
      where name in ('statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`);
    return work(tx);
  }, config);
}

/**
 * A transaction that Postgres ends once it has been idle for 5 s. Otherwise, if this machine vanished in the middle of
 * it, its locks would stay and the feed would wait for the hours that TCP takes to notice.
 */
export function shortTransaction<Result>(orm: Orm, work: (tx: Orm) => Promise<Result>): Promise<Result> {
  return orm.transaction(async (tx) => {
    const limit = tx.execute(sql`set local idle_in_transaction_session_timeout = '5s'`).execute();
    return (await Promise.all([limit, work(tx)]))[1];
  });
}

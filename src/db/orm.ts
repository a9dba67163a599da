import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Drizzle on either engine, or a transaction of it. Inside a transaction use only that: the outer one hangs PGlite. */
export type Orm = PgDatabase<PgQueryResultHKT>;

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

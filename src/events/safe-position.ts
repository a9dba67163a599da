import { sql } from 'drizzle-orm';
import { batched } from '../db/batcher.ts';
import type { Orm } from '../db/orm.ts';
import { rowsOf } from '../db/raw-sql.ts';
import { feed } from '../db/schema.ts';
import { itemAt } from '../lib/lists.ts';

/** How far the feed may be read. */
export interface SafePosition {
  readonly epoch: string;
  /** Every position below this is final: no transaction that could still write one is running. */
  readonly settled: number;
  /** No position from this one on had committed. */
  readonly end: number;
}

// Transaction ids are the whole cluster's, but one that is seen to belong to another database cannot write here.
const READ = sql`select epoch,
      (shift + coalesce((
        select min(running::text::bigint) from pg_snapshot_xip(snapshot) as running
        where not exists (select from pg_stat_get_activity(null) as backend
          where backend.backend_xid = running::xid
            and backend.datid <> (select oid from pg_database where datname = current_database()))
      ), pg_snapshot_xmax(snapshot)::text::bigint))::float8 as settled,
      (shift + pg_snapshot_xmax(snapshot)::text::bigint)::float8 as "end"
    from ${feed}, pg_current_snapshot() as snapshot`;

export function safePositionReader(orm: Orm): () => Promise<SafePosition> {
  const shared = batched(async (callers: null[]) => {
    const position = itemAt(await rowsOf<SafePosition>(orm, READ), 0);
    return callers.map(() => position);
  });
  return () => shared(null);
}

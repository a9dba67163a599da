import { sql } from 'drizzle-orm';
import { batched } from './batcher.ts';
import type { Orm } from './orm.ts';
import { rowsOf } from './raw-sql.ts';
import { ledger } from './schema.ts';

// A standby's transactions are read-only too. Some hosts revoke the right to insert from a database that is over its quota.
const WRITABLE = sql`select true
  where not current_setting('transaction_read_only')::boolean and has_table_privilege('${ledger}', 'insert')`;

/** Whether a move could be written, found without writing. Concurrent callers share one query. */
export function writableCheck(orm: Orm): () => Promise<boolean> {
  const shared = batched(async (callers: null[]) => {
    const isWritable = (await rowsOf(orm, WRITABLE)).length > 0;
    return callers.map(() => isWritable);
  });
  return () => shared(null);
}

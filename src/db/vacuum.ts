// PGlite has no background processes, so nothing else would reclaim old rows, gather statistics or recycle the log.
import { sql } from 'drizzle-orm';
import { itemAt } from '../lib/lists.ts';
import type { Orm } from './orm.ts';
import { rowsOf } from './raw-sql.ts';

/** In bytes of the write-ahead log. */
const LOOK_AFTER = 2 ** 20;
const CHECKPOINT_AFTER = 16 * 2 ** 20;

const LOG_END = sql`select (pg_current_wal_insert_lsn() - '0/0')::float8 as "end"`;

/** By autovacuum's default thresholds. Long values are in a second table, which counts its own old rows. */
const DUE = sql`select relid::regclass::text as name, stale
  from pg_stat_user_tables join pg_class on oid = relid,
    lateral (select n_mod_since_analyze > 50 + 0.1 * reltuples as stale) as statistics
  where stale or exists (
    select from pg_class as part
    where part.oid in (relid, pg_class.reltoastrelid) and pg_stat_get_dead_tuples(part.oid) > 50 + 0.2 * part.reltuples)`;

/** Gives a job to run often. It costs one small query unless much has been written since it last did anything. */
export function vacuumJob(orm: Orm): () => Promise<void> {
  let looked = 0;
  let checkpointed = 0;
  return async () => {
    const { end } = itemAt(await rowsOf<{ end: number }>(orm, LOG_END), 0);
    if (end - looked < LOOK_AFTER) return;
    looked = end;
    await orm.execute(sql`select pg_stat_force_next_flush()`);
    for (const { name, stale } of await rowsOf<{ name: string; stale: boolean }>(orm, DUE)) {
      await orm.execute(sql.raw(`vacuum (analyze ${stale}) ${name}`));
    }
    if (end - checkpointed < CHECKPOINT_AFTER) return;
    checkpointed = end;
    await orm.execute(sql`checkpoint`);
  };
}

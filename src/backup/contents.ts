// What a backup holds. It is read off the Drizzle schema, so a new table or sequence is in it unasked.
import { is, sql } from 'drizzle-orm';
import { getTableConfig, PgSequence, PgTable } from 'drizzle-orm/pg-core';
import { inSchema } from '../db/dialect.ts';
import type { Orm } from '../db/orm.ts';
import { rowsOf } from '../db/raw-sql.ts';
import * as schema from '../db/schema.ts';

const declared: unknown[] = Object.values(schema);

/** Each table comes after those that it refers to. */
export const TABLES: readonly PgTable[] = [
  ...new Set(declared.filter((value) => is(value, PgTable)).flatMap(afterItsParents)),
];

/** The feed's epoch describes the cluster, and a lease a running instance, so they stay behind. */
export const CARRIED: readonly PgTable[] = TABLES.filter(
  (table) => table !== schema.feed && table !== schema.webhookLeases,
);

/** The sequences that belong to no column. */
export const LONE_SEQUENCES: readonly string[] = declared.flatMap((value) =>
  is(value, PgSequence) ? (value.seqName ?? []) : [],
);

function afterItsParents(table: PgTable): PgTable[] {
  const parents = getTableConfig(table).foreignKeys.map((key) => key.reference().foreignTable);
  return [...parents.filter((parent) => parent !== table).flatMap(afterItsParents), table];
}

/**
 * The number that each sequence gives next. The rows cannot tell: the number of a deleted player is still in their
 * games' seats, and whoever was given it again would have those games.
 */
export async function readSequences(orm: Orm): Promise<{ sequence: string; next: number }[]> {
  const ofColumns = CARRIED.flatMap((table) =>
    getTableConfig(table).columns.map((column) => sql`pg_get_serial_sequence('${table}', ${column.name})::regclass`),
  );
  const all = [...ofColumns, ...LONE_SEQUENCES.map((name) => sql`'${inSchema(name)}'::regclass`)];
  const names = await rowsOf<{ name: string }>(
    orm,
    sql`select relname as name from pg_class where oid in (${sql.join(all, sql`, `)})`,
  );
  // Not from `pg_sequences`, which has no value for one that has been restarted and not used since.
  const readings = names.map(
    ({ name }) =>
      sql`select ${name}::text as sequence, (last_value + is_called::int)::float8 as next from ${inSchema(name)}`,
  );
  return rowsOf(orm, sql`${sql.join(readings, sql` union all `)} order by sequence`);
}

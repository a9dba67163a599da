// What a backup holds. It is read off the Drizzle schema, so a new table or sequence is in it unasked.
import { is, sql } from 'drizzle-orm';
import { getTableConfig, PgSequence, PgTable } from 'drizzle-orm/pg-core';
import type { Orm } from '../db/database.ts';
import * as schema from '../db/schema.ts';
import { rowsOf } from '../db/statements.ts';

const declared: unknown[] = Object.values(schema);

/** Each table comes after those that it refers to. */
export const TABLES: readonly PgTable[] = [
  ...new Set(declared.filter((value) => is(value, PgTable)).flatMap(afterItsParents)),
];

/** The feed's epoch describes the cluster, not the data, so it stays behind. */
export const CARRIED: readonly PgTable[] = TABLES.filter((table) => table !== schema.feed);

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
export function readSequences(orm: Orm): Promise<{ sequence: string; next: number }[]> {
  const ofColumns = CARRIED.map(getTableConfig).flatMap(({ name, columns }) =>
    columns.map((column) => sql`pg_get_serial_sequence(${name}, ${column.name})::regclass`),
  );
  const all = [...ofColumns, ...LONE_SEQUENCES.map((name) => sql`${name}::text::regclass`)];
  return rowsOf(
    orm,
    sql`select sequencename as sequence, coalesce(last_value + increment_by, start_value)::float8 as next
      from pg_sequences join pg_namespace on nspname = schemaname
      join pg_class on relnamespace = pg_namespace.oid and relname = sequencename
      where pg_class.oid in (${sql.join(all, sql`, `)}) order by sequencename`,
  );
}

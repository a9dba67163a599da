import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import { type PgColumn, PgDialect, type PgTable } from 'drizzle-orm/pg-core';
import type { Orm } from './database.ts';

// For SQL that the query builder cannot say. Columns come back as the driver reads them, which differs between the
// engines for bigint and times: select those as float8 or inside JSON.

const dialect = new PgDialect();

function rowsIn<Row>(result: unknown): Row[] {
  // postgres.js gives the rows, and PGlite an object that holds them. Their type is the caller's word for its SQL.
  return Array.isArray(result) ? result : (result as { rows: Row[] }).rows;
}

export async function rowsOf<Row>(orm: Orm, query: SQL): Promise<Row[]> {
  return rowsIn(await orm.execute(query));
}

/** A prepared statement that, unlike the query builder's, can run in any transaction without being built again. */
export function statement<Values extends Record<string, unknown>, Row = unknown>(
  name: string,
  query: SQL,
): (orm: Orm, values: Values) => Promise<Row[]> {
  const built = dialect.sqlToQuery(query);
  return async (orm, values) => rowsIn(await orm._.session.prepareQuery(built, undefined, name, false).execute(values));
}

/** Pieces of SQL for writing many rows that arrive as one JSON array, keyed by the table's own property names. */
export interface Fields {
  /** `"appId" text, …`, for `json_to_recordset`. */
  readonly declared: SQL;
  /** `app_id, …` */
  readonly columns: SQL;
  /** `source."appId", …` */
  of(source: string): SQL;
}

export function fieldsOf<Table extends PgTable>(
  table: Table,
  keys: readonly (keyof Table['_']['columns'] & string)[],
): Fields {
  const all: [string, PgColumn][] = Object.entries(getTableColumns(table));
  const chosen = all.filter(([key]) => keys.includes(key));
  const list = (piece: (key: string, column: PgColumn) => string): SQL =>
    sql.raw(chosen.map(([key, column]) => piece(key, column)).join(', '));
  return {
    declared: list((key, column) => `"${key}" ${column.getSQLType()}`),
    columns: list((_, column) => `"${column.name}"`),
    of: (source) => list((key) => `${source}."${key}"`),
  };
}

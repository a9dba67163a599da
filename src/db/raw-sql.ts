// For SQL that the query builder cannot say.
import { type SQL, sql } from 'drizzle-orm';
import type { Orm } from './orm.ts';

/** Columns come back as the driver reads them, and the engines differ on bigint and times: cast those. */
export async function rowsOf<Row>(orm: Orm, query: SQL): Promise<Row[]> {
  const result: unknown = await orm.execute(query);
  // postgres.js gives the rows, and PGlite an object that holds them. Their type is the caller's word for its SQL.
  return Array.isArray(result) ? result : (result as { rows: Row[] }).rows;
}

export type PreparedSelect<Values, Row> = (values: Values) => Promise<Row[]>;

/** Rows come back as JSON, which both engines read alike. `Values` fills the placeholders. */
export function prepareSelect<Values extends Record<string, string | number>, Row>(
  orm: Orm,
  name: string,
  query: SQL,
): PreparedSelect<Values, Row> {
  const prepared = orm.select({ row: sql<Row>`to_json(found)` }).from(sql`(${query}) as found`).prepare(name);
  return async (values) => (await prepared.execute(values)).map(({ row }) => row);
}

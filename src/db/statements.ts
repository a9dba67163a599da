import { fillPlaceholders, type SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Orm } from './orm.ts';

// For SQL that the query builder cannot say. Columns come back as the driver reads them, which differs between the
// engines for bigint and times: select those as float8 or inside JSON.

/** The engines agree on how to send these. */
type Value = string | number | null;

const dialect = new PgDialect();

function rowsIn<Row>(result: unknown): Row[] {
  // postgres.js gives the rows, and PGlite an object that holds them. Their type is the caller's word for its SQL.
  return Array.isArray(result) ? result : (result as { rows: Row[] }).rows;
}

export async function rowsOf<Row>(orm: Orm, query: SQL): Promise<Row[]> {
  return rowsIn(await orm.execute(query));
}

/** A prepared statement with its values, not yet sent. */
export class Query<Row = unknown> {
  readonly name: string;
  readonly text: string;
  readonly values: Value[];
  #rows: Row[] | undefined;

  constructor(name: string, text: string, values: Value[]) {
    this.name = name;
    this.text = text;
    this.values = values;
  }

  get rows(): Row[] {
    if (this.#rows === undefined) throw new Error(`${this.name} has not been answered`);
    return this.#rows;
  }

  /** For an engine that sends it along with others. */
  answer(result: unknown): void {
    this.#rows = rowsIn(result);
  }

  async run(orm: Orm): Promise<Row[]> {
    const built = { sql: this.text, params: this.values };
    this.answer(await orm._.session.prepareQuery(built, undefined, this.name, false).execute());
    return this.rows;
  }
}

/** A prepared statement that, unlike the query builder's, can run in any transaction without being built again. */
export function statement<Values extends Record<string, Value>, Row = unknown>(
  name: string,
  query: SQL,
): (values: Values) => Query<Row> {
  const built = dialect.sqlToQuery(query);
  // A statement's constants are of the same types as its values.
  return (values) => new Query(name, built.sql, fillPlaceholders(built.params, values) as Value[]);
}

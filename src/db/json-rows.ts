import { type GetColumnData, getTableColumns, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

type Columns = Record<string, PgColumn>;
export type RowOf<Of extends Columns> = { readonly [Field in keyof Of]: Readonly<GetColumnData<Of[Field]>> };

/**
 * Any number of rows as one JSON parameter, so that one prepared statement serves a batch of any size. Each field has
 * the type of the column that is given for it, and Postgres reads it from its usual JSON form. Other fields are ignored.
 */
export class JsonRows<Of extends Columns> {
  /** For a FROM clause. */
  readonly source: SQL;
  readonly fields: Record<keyof Of, SQL>;
  /** A row's place in the list, from 1. */
  readonly ordinal: SQL;
  readonly #name: string;

  constructor(name: string, columns: Of) {
    this.#name = name;
    const declared = Object.entries(columns);
    const types = sql.raw(declared.map(([field, column]) => `"${field}" ${column.getSQLType()}`).join(', '));
    this.source = sql`rows from (json_to_recordset(${sql.placeholder(name)}::json) as (${types}))
      with ordinality as ${sql.identifier(name)}`;
    const fields = declared.map(([field]) => [field, sql.raw(`"${name}"."${field}"`)]);
    this.fields = Object.fromEntries(fields);
    this.ordinal = sql.raw(`"${name}".ordinality`);
  }

  /** The value of its placeholder, for `execute`. */
  values(rows: readonly RowOf<Of>[]): Record<string, string> {
    return { [this.#name]: JSON.stringify(rows) };
  }
}

/** For `insert(table).select(…)`, which needs a value for every column, in the table's order. */
export function selectInto<Table extends PgTable>(
  table: Table,
  values: Record<keyof Table['$inferSelect'], SQLWrapper>,
  from: SQL,
): SQL {
  const byField: Partial<Record<string, SQLWrapper>> = values;
  const ordered = Object.keys(getTableColumns(table)).map((field) => byField[field]);
  return sql`select ${sql.join(ordered, sql.raw(', '))} from ${from}`;
}

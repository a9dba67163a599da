// Many rows in one value: a line for each, with tabs between its fields. Postgres splits that far faster than it reads
// an array of JSON objects, in which it would parse every game's state three times.
import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

/** How one type of column travels. No field holds a tab or a line break, and only null is empty. */
interface Form {
  write(value: unknown): string;
  read(field: string, type: string): string;
}

const NAME = /^[^\t\n]+$/;
const cast = (field: string, type: string): string => `${field}::${type}`;
// Such as lists of seats, which are too short to be worth starting the serialiser for.
const isIntegers = (value: unknown): value is number[] => Array.isArray(value) && value.every(Number.isInteger);

const FORMS: Record<string, Form> = {
  // JSON escapes tabs and line breaks, so whatever a user may have written goes as JSON.
  json: { write: (value) => (isIntegers(value) ? `[${value.join()}]` : JSON.stringify(value)), read: cast },
  text: { write: (value) => JSON.stringify(value), read: (field) => `${field}::json #>> '{}'` },
  'text collate "C"': {
    write(value) {
      if (typeof value === 'string' && NAME.test(value)) return value;
      throw new Error('A key cannot be empty, or hold a tab or a line break');
    },
    read: cast,
  },
  'timestamp (3) with time zone': {
    write: (value) => (value instanceof Date ? value.getTime() : Number.NaN).toString(),
    read: (field) => `to_timestamp(${field}::float8 / 1000)`,
  },
};
const PLAIN: Form = { write: (value) => `${value}`, read: cast };

/** Some fields of a line, each of the same type as a column. */
export class Fields<Row> {
  readonly #fields: { key: keyof Row & string; column: PgColumn; form: Form }[] = [];
  readonly #blank: string;

  constructor(columns: Record<keyof Row & string, PgColumn>) {
    for (const key of Object.keys(columns)) {
      // `Object.keys` forgets the keys' type.
      const own = key as keyof Row & string;
      this.#fields.push({ key: own, column: columns[own], form: FORMS[columns[own].getSQLType()] ?? PLAIN });
    }
    this.#blank = '\t'.repeat(this.#fields.length);
  }

  /** `app_id, …` */
  get columns(): SQL {
    return sql.raw(this.#fields.map(({ column }) => `"${column.name}"`).join(', '));
  }

  /** `source."appId", …` */
  of(source: string): SQL {
    return sql.raw(this.#fields.map(({ key }) => `${source}."${key}"`).join(', '));
  }

  /** `coalesce(source."hintsUsed", hints_used), …`, for what `writeIfChanged` wrote. */
  orStored(source: string, table: string): SQL {
    return sql.raw(
      this.#fields.map(({ key, column }) => `coalesce(${source}."${key}", ${table}."${column.name}")`).join(', '),
    );
  }

  /** `part[3]::int as "step", …`, given how many fields come before these. */
  selected(before: number): string[] {
    return this.#fields.map(
      ({ key, column, form }, index) => `${form.read(`part[${before + index + 1}]`, column.getSQLType())} as "${key}"`,
    );
  }

  /** Each field ends in a tab, so the fields of one line can simply be added together. */
  write(row: Row): string {
    let line = '';
    for (const { key, form } of this.#fields) {
      const value = row[key];
      line += value === null || value === undefined ? '\t' : `${form.write(value)}\t`;
    }
    return line;
  }

  /** Empty fields if all hold the very values that are stored, so it suits only columns that cannot be null. */
  writeIfChanged(row: Row, stored: Row): string {
    return this.#fields.every(({ key }) => row[key] === stored[key]) ? this.#blank : this.write(row);
  }
}

/** Fields for these columns of a table, under their own names. */
export function fieldsOf<Table extends PgTable, Key extends keyof Table['_']['columns'] & string>(
  table: Table,
  keys: readonly Key[],
): Fields<Readonly<Record<Key, unknown>>> {
  const all: Record<string, PgColumn> = getTableColumns(table);
  // `Object.fromEntries` forgets the keys' type.
  return new Fields(Object.fromEntries(keys.map((key) => [key, all[key]])) as Record<Key, PgColumn>);
}

/** A query for the rows in a placeholder, whose lines each hold these fields. `line` counts them from 1. */
export function rowsFrom(placeholder: string, ...fields: { selected(before: number): string[] }[]): SQL {
  const selected: string[] = [];
  for (const some of fields) selected.push(...some.selected(selected.length));
  // Without `offset 0`, Postgres would split the line again for every field.
  return sql`select line, ${sql.raw(selected.join(', '))} from (
    select string_to_array(text, e'\\t', '') as part, line
    from string_to_table(${sql.placeholder(placeholder)}::text, e'\\n') with ordinality as lines(text, line) offset 0
  ) as split`;
}

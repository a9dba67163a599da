import type { Sql } from 'postgres';

/**
 * Copies the rows that meet a condition, `times` over. `changed` gives SQL for some columns, in which `copy` counts the
 * copies from 1, and `place` counts the original rows.
 */
export async function copyRows(
  sql: Sql,
  table: string,
  rows: string,
  times: number,
  changed: Record<string, string>,
): Promise<void> {
  const columns =
    await sql`select attname from pg_attribute where attrelid = ${table}::regclass and attnum > 0 and not attisdropped order by attnum`;
  const values = columns.map(({ attname }) => changed[attname] ?? `"${attname}"`);
  await sql.unsafe(`insert into ${table} select ${values.join()}
    from generate_series(1, ${times}) as copy, (select *, row_number() over () as place from ${table} where ${rows}) as original`);
}

import type { Context } from 'hono';
import { type CsvTable, csvOf } from '../api/csv.ts';
import type { OperationResult } from '../api/operation.ts';
import { baseUrlOf } from './base-url.ts';

export const CSV_HEADERS = {
  Link: {
    description: 'With CSV, unless this is the last page: the URL of the next, as `<URL>; rel="next"`.',
    schema: { type: 'string' },
  },
  'X-Next': { description: "With CSV, unless this is the last page: the JSON's `next`.", schema: { type: 'string' } },
} as const;

/** CSV is not declared as a content type, which would make the reply `string | …` in generated clients. */
export function describeCsv({ columns }: CsvTable<unknown>): string {
  return `With \`Accept: text/csv\`, the items come as CSV, with the columns ${columns.map((name) => `\`${name}\``).join(', ')}.`;
}

/** A JSON result as CSV, which has no place for the next page's cursor but the headers. */
export function asCsv(c: Context, table: CsvTable<unknown>, result: OperationResult<unknown>): OperationResult<never> {
  const next: unknown = Reflect.get(Object(result.json), 'next');
  return {
    raw: csvOf(table, result.json),
    headers: {
      ...result.headers,
      'content-type': 'text/csv; charset=utf-8',
      ...(typeof next === 'string' && { link: `<${urlAfter(c, next)}>; rel="next"`, 'x-next': next }),
    },
  };
}

function urlAfter(c: Context, cursor: string): string {
  const { pathname, searchParams } = new URL(c.req.url);
  searchParams.set('after', cursor);
  return `${new URL(pathname, baseUrlOf(c, '/v1/'))}?${searchParams}`;
}

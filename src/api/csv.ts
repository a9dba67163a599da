// Lists as CSV, for `Accept: text/csv`.

import { stringify } from 'csv-stringify/sync';

/** Null and undefined are empty cells. */
export type Cell = string | number | boolean | null | undefined;

/** How an operation's JSON reply is laid out as a table. */
export interface CsvTable<Reply> {
  readonly columns: readonly string[];
  rows(reply: Reply): Cell[][];
}

/** A table with a row for each of a reply's `items`. Like fields, columns are never renamed or translated. */
export function csvTable<Item>(
  columns: Readonly<Record<string, (item: Item) => Cell>>,
): CsvTable<{ readonly items: readonly Item[] }> {
  const cells = Object.values(columns);
  return {
    columns: Object.keys(columns),
    rows: ({ items }) => items.map((item) => cells.map((cellOf) => cellOf(item))),
  };
}

/** An id such as Telegram's -1001234 is no formula, so it needs no apostrophe. */
const NEGATIVE_ID = /^-[1-9]\d*$/;
/** Where the decimal mark is a comma, Excel begins a cell at each semicolon, even one inside quotes. */
const INNER_FORMULA = /(?<=[;\t\r\n]|^ )(?= *[=+\-@])/g;

function asText(cell: Cell): Cell | bigint {
  if (typeof cell !== 'string') return cell;
  return NEGATIVE_ID.test(cell) ? BigInt(cell) : cell.replace(INNER_FORMULA, "'");
}

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvOf<Reply>(table: CsvTable<Reply>, reply: Reply): string {
  return stringify([table.columns, ...table.rows(reply).map((row) => row.map(asText))], {
    // Without it, Excel reads the file in the machine's own code page.
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: String },
  });
}

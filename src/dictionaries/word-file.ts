import { isRefusal, type Refusal, refuse } from '../lib/refusal.ts';
import { plural } from '../text/english.ts';
import { quoted } from '../text/safe-text.ts';
import { caseless } from '../text/spelling.ts';

export const SKIP_REASONS = ['blank', 'comment', 'header', 'total', 'duplicate', 'not-a-word', 'too-long'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** A word as it was given, with its line in a file or its place in a list, from 1. */
export interface Listed {
  readonly line: number;
  readonly text: string;
}

export type Skip = (reason: SkipReason, listed: Listed) => void;

interface Row extends Listed {
  readonly words: string[];
  /** Whether it also holds a number. */
  readonly counted: boolean;
}

/** How many rows come before the words, and the column that holds them if a header names one. */
interface Heading {
  readonly rows: number;
  readonly column?: { readonly index: number; readonly delimiter: string };
}

const COMMENT = /^(#|\/\/|sep=.$)/;
const TRAILING_COMMENT = /\s(#|\/\/).*/s;
const SEPARATORS = /[\s,;|"“”\u200b\ufeff]+/;
const NUMBER = /^[-+(]?[.'’]*\p{Nd}[\p{Nd}.'’]*(e[-+]?\d+)?[%):]?$/iu;
const DECORATION = /^[-=*_•:]+$/;
const TOTAL = /^(total|sum|summe|gesamt):?$/i;
const MOST_HEADER_ROWS = 10;
/** More than any table has columns. */
const MOST_FIELDS = 20_000;
const COLUMN_NAME =
  /^(words?|wordlist|terms?|lemma|answers?|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|s[lł]o[vw]o|слово)$/;

/** The words of a file with one word a line, perhaps beside a count and beneath a title or a header. */
export function readWordFile(text: string, skip: Skip, mostRows: number): Listed[] | Refusal {
  const rows = rowsOf(text, skip, mostRows);
  if (isRefusal(rows)) return rows;
  // A list of codes, such as PINs, is all numbers.
  if (rows.every((row) => /^\d+$/.test(row.text.trim())))
    return rows.map(({ line, text }) => ({ line, text: text.trim() }));

  const heading = namedHeading(rows) ?? guessedHeading(rows);
  for (const row of rows.splice(0, heading.rows)) skip('header', row);
  const last = rows.at(-1);
  if (last?.counted && TOTAL.test(last.words.join(' '))) for (const row of rows.splice(-1)) skip('total', row);

  const { column } = heading;
  const listed: Listed[] = [];
  for (const row of rows) {
    const [word, another] = column ? fieldsOf(cellsOf(row.text, column.delimiter)[column.index] ?? '') : row.words;
    if (row.text.includes('\ufffd'))
      return fault(row, 'lost a letter when the file was converted. Save the original as UTF-8');
    if (another !== undefined) return fault(row, 'could be one word or several. Put one word on each line');
    if (word === undefined) skip('not-a-word', row);
    else listed.push({ line: row.line, text: word });
  }
  return listed;
}

function fault({ line, text }: Row, cause: string): Refusal {
  return refuse('invalid-request', `On line ${line}, ${quoted(text.trim())} ${cause}.`, `line ${line}`);
}

/** A header of several columns, just one of which is called "word" or the like. */
function namedHeading(rows: readonly Row[]): Heading | undefined {
  for (const [before, { text, counted, words }] of rows.slice(0, MOST_HEADER_ROWS).entries()) {
    const delimiter = /[\t;,|]/.exec(text)?.[0];
    if (delimiter === undefined || counted || words.length < 2) continue;
    const named = cellsOf(text, delimiter).map((cell) => COLUMN_NAME.test(caseless(fieldsOf(cell).join(' '))));
    const index = named.indexOf(true);
    if (index >= 0 && index === named.lastIndexOf(true)) return { rows: before + 1, column: { index, delimiter } };
  }
  return undefined;
}

/** Leading rows that are unlike the rest, and then a lone "word" or the like. All are reported as skipped. */
function guessedHeading(rows: readonly Row[]): Heading {
  const counted = rows.filter((row) => row.counted).length > rows.length / 2;
  const isEntry = (row: Row): boolean =>
    row.words.length === 1 && row.counted === counted && !row.text.trim().endsWith(':');
  const unlike = Math.max(0, rows.slice(0, MOST_HEADER_ROWS + 1).findIndex(isEntry));
  // Rows of several words are a title only if they are the exception.
  if (rows.slice(0, unlike).filter((row) => row.words.length > 1).length > rows.length - unlike + 1) return { rows: 0 };
  const isNamed = !counted && rows.length > unlike + 1 && COLUMN_NAME.test(caseless(rows[unlike]?.words[0] ?? ''));
  return { rows: isNamed ? unlike + 1 : unlike };
}

/** A delimiter inside quotes, as in "1,200", parts nothing. */
function cellsOf(text: string, delimiter: string): string[] {
  return text.replace(/"[^"]*"/g, (cell) => cell.replaceAll(delimiter, ' ')).split(delimiter, MOST_FIELDS);
}

function fieldsOf(text: string): string[] {
  return text
    .replace(TRAILING_COMMENT, '')
    .split(SEPARATORS, MOST_FIELDS)
    .filter((field) => field !== '' && !DECORATION.test(field));
}

function rowsOf(file: string, skip: Skip, mostRows: number): Row[] | Refusal {
  const rows: Row[] = [];
  let line = 0;
  // Not `split`: a file of nothing but line breaks would make millions of strings at once.
  for (const [whole, text = ''] of file.matchAll(/([^\r\n]*)(?:\r?\n|\r|$)/g)) {
    if (whole === '') break;
    const listed = { line: ++line, text };
    const fields = fieldsOf(text);
    if (COMMENT.test(text.trim())) skip('comment', listed);
    else if (fields.length === 0) skip('blank', listed);
    else if (rows.length === mostRows)
      return refuse('too-large', `A file may list ${plural(mostRows, 'entry', 'entries')}.`);
    else {
      const words = fields.filter((field) => !NUMBER.test(field));
      rows.push({ line, text, words, counted: words.length < fields.length });
    }
  }
  return rows;
}

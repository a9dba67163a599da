import { type Refusal, refuse } from '../games/refusal.ts';
import { caseless } from '../games/spelling.ts';
import { quoted } from '../games/text.ts';

export const SKIP_REASONS = ['blank', 'comment', 'header', 'duplicate', 'not-a-word', 'too-long'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

/** A word as it was given, with its line in a file or its place in a list, from 1. */
export interface Listed {
  readonly line: number;
  readonly text: string;
}

export type Skip = (reason: SkipReason, listed: Listed) => void;

interface Row extends Listed {
  readonly words: string[];
  readonly counted: boolean;
}

const COMMENT = /^(#|\/\/|sep=.$)/;
const TRAILING_COMMENT = /\s(#|\/\/).*$/;
const SEPARATORS = /[\s,;|"“”\u200b\ufeff]+/;
const NUMBER = /^[-+(]?[\d.'’]*\d(e[-+]?\d+)?[%.):]?$/i;
const DECORATION = /^[-=*_•:]+$/;
const MOST_HEADER_ROWS = 10;
// What a lone column is called. As a file's first row, such a word is taken for its header and reported as skipped.
const COLUMN_NAMES = new Set(
  'word words wordlist term terms lemma answer answers wort wörter mot mots palabra palabras parola parole palavra palavras woord woorden slovo słowo слово'.split(
    ' ',
  ),
);

/** The words of a file with one word a line, perhaps beside a count and beneath a title or a header. */
export function readWordFile(text: string, skip: Skip): Listed[] | Refusal {
  const rows = rowsOf(text, skip);
  // A list of codes, such as PINs, is all numbers.
  if (rows.every((row) => /^\d+$/.test(row.text))) return rows;

  const counted = rows.filter((row) => row.counted).length > rows.length / 2;
  const isEntry = (row: Row): boolean => row.words.length === 1 && row.counted === counted && !row.text.endsWith(':');
  let headers = Math.max(0, rows.slice(0, MOST_HEADER_ROWS + 1).findIndex(isEntry));
  // Rows of several words are a title only if they are the exception.
  if (rows.slice(0, headers).filter((row) => row.words.length > 1).length > rows.length - headers + 1) headers = 0;
  if (!counted && rows.length > headers + 1 && COLUMN_NAMES.has(caseless(rows[headers]?.words[0] ?? ''))) headers++;
  for (const row of rows.slice(0, headers)) skip('header', row);

  const listed: Listed[] = [];
  for (const row of rows.slice(headers)) {
    const [word, another] = row.words;
    if (row.text.includes('\ufffd')) {
      const detail = `On line ${row.line}, a letter of ${quoted(row.text)} was lost when the file was converted. Save the original as UTF-8.`;
      return refuse('invalid-request', detail, `line ${row.line}`);
    }
    if (another !== undefined) {
      const detail = `On line ${row.line}, ${quoted(row.text)} could be one word or several. Put one word on each line.`;
      return refuse('invalid-request', detail, `line ${row.line}`);
    }
    if (word === undefined) skip('not-a-word', row);
    else listed.push({ line: row.line, text: word });
  }
  return listed;
}

function rowsOf(text: string, skip: Skip): Row[] {
  const rows: Row[] = [];
  let line = 0;
  // Not `split`: a file of nothing but line breaks would make millions of strings at once.
  for (const [whole, content = ''] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    if (whole === '') break;
    const listed = { line: ++line, text: content.trim() };
    const fields = listed.text
      .replace(TRAILING_COMMENT, '')
      .split(SEPARATORS)
      .filter((field) => field !== '' && !DECORATION.test(field));
    if (COMMENT.test(listed.text)) skip('comment', listed);
    else if (fields.length === 0) skip('blank', listed);
    else {
      const words = fields.filter((field) => !NUMBER.test(field));
      rows.push({ ...listed, words, counted: words.length < fields.length });
    }
  }
  return rows;
}

import { z } from 'zod';
import type { DictionarySummary } from '../db/records.ts';
import { type Dictionary, encodeWord, type Shelf } from '../games/dictionary.ts';
import { isJson, parseJson } from '../lib/json.ts';
import { nameSchema } from '../lib/names.ts';
import { badField, Problem } from '../lib/problem.ts';
import { isRefusal, type Refusal, refuse } from '../lib/refusal.ts';
import { validated } from '../lib/validation.ts';
import { plural } from '../text/english.ts';
import { graphemes } from '../text/graphemes.ts';
import { quoted } from '../text/safe-text.ts';
import { caseless } from '../text/spelling.ts';
import { type Listed, readWordFile, type Skip, type SkipReason } from './word-file.ts';

export const DICTIONARY_LIMITS = {
  words: 500_000,
  bytes: 8 * 1024 * 1024,
  wordLength: 32,
  letters: 1024,
  letterLength: 64,
} as const;
/** In code units. Anything longer is not worth normalising to count its letters. */
const LONGEST_ENTRY = 512;
/** Leaves room for rows that hold no word. */
const MOST_ROWS = 1.2 * DICTIONARY_LIMITS.words;
const SKIPS_SHOWN = 20;
// Letters, digits and emoji, with whatever joins them. A hyphen or an apostrophe has no tile.
const WORD =
  /^(?:[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]|\p{M}|\p{Emoji_Modifier}|\u200c|\u200d)+$/u;

export const uploadSchema = z
  .strictObject({
    name: nameSchema.optional(),
    words: z.array(z.string()).describe('The words that may be guessed, in any language and any case.'),
    answers: z
      .array(z.string())
      .min(1)
      .optional()
      .describe('Those of the words that may be drawn as a secret. The default is all.'),
  })
  .meta({ id: 'NewDictionary' });
type Upload = z.infer<typeof uploadSchema> | { readonly name?: undefined; readonly file: string };

export interface Skipped {
  total: number;
  reasons: Partial<Record<SkipReason, number>>;
  examples: { line: number; text: string; reason: SkipReason }[];
}

export interface Compiled {
  readonly name: string | undefined;
  readonly summary: DictionarySummary;
  readonly shelves: Dictionary['shelves'];
  readonly skipped: Skipped;
}

/** Reads a request's body: JSON, or the text of a word file. */
export function compileDictionary(body: string): Compiled | Refusal {
  try {
    return compile(isJson(body) ? readJson(body) : { file: body });
  } catch (error) {
    // An error loses its class on its way out of a worker.
    if (!(error instanceof Problem)) throw error;
    return { ...refuse(error.code, error.message), errors: error.errors };
  }
}

function readJson(body: string): Upload {
  const json = parseJson(body);
  // The schema would describe every item at fault, and there may be millions.
  for (const field of ['words', 'answers']) {
    const list: unknown = Reflect.get(json, field);
    if (!Array.isArray(list)) continue;
    if (list.length > DICTIONARY_LIMITS.words)
      throw new Problem('too-large', `A dictionary may hold ${plural(DICTIONARY_LIMITS.words, 'word')}.`);
    const index = list.findIndex((item) => typeof item !== 'string');
    if (index >= 0) throw badField(`${field}.${index}`, `"${field}" must be a list of strings, each in quotes.`);
  }
  return validated(uploadSchema, json);
}

function compile(upload: Upload): Compiled | Refusal {
  const skipped: Skipped = { total: 0, reasons: {}, examples: [] };
  const skip: Skip = (reason, { line, text }) => {
    skipped.total++;
    skipped.reasons[reason] = (skipped.reasons[reason] ?? 0) + 1;
    const isTelling = reason !== 'blank' && reason !== 'comment' && skipped.examples.length < SKIPS_SHOWN;
    if (isTelling) skipped.examples.push({ line, text: [...text.slice(0, 200)].slice(0, 64).join(''), reason });
  };
  const numbered = (list: string[]): Listed[] => list.map((text, index) => ({ line: index + 1, text: text.trim() }));

  const listed = 'file' in upload ? readWordFile(upload.file, skip, MOST_ROWS) : numbered(upload.words);
  if (isRefusal(listed)) return listed;
  if (listed.length > DICTIONARY_LIMITS.words)
    return refuse('too-large', `A dictionary may hold ${plural(DICTIONARY_LIMITS.words, 'word')}.`);
  const words = wordsIn(listed, skip);
  if (words.size === 0)
    return refuse(
      'invalid-request',
      'There is no word in that. Put one on each line, and send a file with --data-binary.',
      'words',
    );

  const given = 'file' in upload || upload.answers === undefined ? null : numbered(upload.answers);
  const stray = given?.find(({ text }) => !words.has(caseless(text)));
  if (stray !== undefined) {
    return refuse(
      'invalid-request',
      `The answer ${quoted(stray.text)} is not among the words.`,
      `answers.${stray.line - 1}`,
    );
  }
  const shelved = shelve(words, given && new Set(given.map(({ text }) => caseless(text))));
  return isRefusal(shelved) ? shelved : { ...shelved, name: upload.name, skipped };
}

function wordsIn(listed: readonly Listed[], skip: Skip): Set<string> {
  const words = new Set<string>();
  const { wordLength } = DICTIONARY_LIMITS;
  for (const entry of listed) {
    const word = entry.text.length > LONGEST_ENTRY ? null : caseless(entry.text);
    if (word === '') skip('blank', entry);
    else if (word === null) skip('too-long', entry);
    else if (!WORD.test(word) || /^\p{M}/u.test(word)) skip('not-a-word', entry);
    else if (word.length > wordLength && isTooLong(graphemes(word))) skip('too-long', entry);
    else if (words.has(word)) skip('duplicate', entry);
    else words.add(word);
  }
  return words;
}

function isTooLong(letters: readonly string[]): boolean {
  const { wordLength, letterLength } = DICTIONARY_LIMITS;
  return letters.length > wordLength || letters.some((letter) => letter.length > letterLength);
}

function shelve(
  words: ReadonlySet<string>,
  answers: ReadonlySet<string> | null,
): Pick<Compiled, 'summary' | 'shelves'> | Refusal {
  const letters = new Set<string>();
  for (const word of words) for (const letter of graphemes(word)) letters.add(letter);
  if (letters.size > DICTIONARY_LIMITS.letters) {
    const detail = `The words use ${plural(letters.size, 'letter')}, and a game may have ${DICTIONARY_LIMITS.letters}.`;
    return refuse('invalid-request', detail, 'words');
  }
  const alphabet = [...letters].sort(new Intl.Collator('en').compare);
  const indexes = new Map(alphabet.map((letter, index) => [letter, index]));

  const lists: Record<string, { words: string[]; answers: string[] }> = {};
  for (const word of words) {
    const encoded = encodeWord(graphemes(word).map((letter) => indexes.get(letter) ?? 0));
    const list = lists[encoded.length] ?? { words: [], answers: [] };
    lists[encoded.length] = list;
    list.words.push(encoded);
    if (answers?.has(word)) list.answers.push(encoded);
  }
  const shelves: Record<string, Shelf> = {};
  const lengths: Record<string, number> = {};
  for (const [length, list] of Object.entries(lists)) {
    shelves[length] = { words: list.words.sort().join(''), answers: answers && list.answers.sort().join('') };
    lengths[length] = list.words.length;
  }
  return { shelves, summary: { wordCount: words.size, answerCount: (answers ?? words).size, alphabet, lengths } };
}

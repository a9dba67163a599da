import { tidierFor } from './spelling.ts';

/** A language's words for a notation. A kind reads and writes English, and this translates on the way. */
export interface Vocabulary {
  /** What was typed, with this language's words in English. Case, accents and invisible characters do not matter. */
  read(typed: string): string;
  /** English notation, in this language's words. */
  write(notation: string): string;
}

const tidy = tidierFor([]);

export const ENGLISH_NOTATION: Vocabulary = { read: tidy, write: (notation) => notation };

const ENGLISH_WORD = /[a-z]+(?:-[a-z]+)*/g;
const GAP = /[\s-]+/g;

/** As a keyboard without accents types it. Unicode does not take the stroke of đ for an accent. */
export function unaccented(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');
}

/**
 * From each English word to its translations, which are letters with spaces or hyphens between them. The first is the
 * one that is written. None may be spelt as an English word of the notation that means something else.
 */
export function vocabulary<Word extends string>(
  words: Readonly<Record<Word, readonly [string, ...string[]]>>,
): Vocabulary {
  const entries = Object.entries<readonly [string, ...string[]]>(words);
  const written = new Map(entries.map(([english, [first]]) => [english, first]));
  const meanings = new Map(
    entries.flatMap(([english, forms]) => forms.map((form) => [unaccented(form).replace(GAP, ' '), english] as const)),
  );
  const longestFirst = [...meanings.keys()].sort((one, other) => other.length - one.length);
  const forms = longestFirst.join('|').replaceAll(' ', GAP.source);
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${forms})(?![\\p{L}\\d])`, 'gu');
  return {
    read: (typed) => unaccented(tidy(typed)).replace(pattern, (form) => meanings.get(form.replace(GAP, ' ')) ?? form),
    write: (notation) => notation.replace(ENGLISH_WORD, (word) => written.get(word) ?? word),
  };
}

/**
 * A word list that never changes. Its lists are single strings, so that half a million words cost nothing to load,
 * little to hold and one copy to hand to a worker.
 */
export interface Dictionary {
  /** What a game pins. The same id always means the same words. */
  readonly id: string;
  /** Every letter in use, in alphabetical order. A letter may be several code points. */
  readonly alphabet: readonly string[];
  /** By number of letters. */
  readonly shelves: Readonly<Record<string, Shelf>>;
}

/** The words of one length. Each list is sorted, and has no separators: see `encodeWord`. */
export interface Shelf {
  readonly words: string;
  /** The words that chance may choose as a secret, or null for all of them. */
  readonly answers: string | null;
}

/** The code unit of the alphabet's first letter. Lists of up to 26 letters then read as a to z. */
export const FIRST_LETTER = 97;

/** A word as a shelf keeps it: one code unit for each letter's index in the alphabet. */
export function encodeWord(letters: readonly number[]): string {
  return String.fromCharCode(...letters.map((letter) => letter + FIRST_LETTER));
}

/** The letters of the word at `index` in a list of words of that length. */
export function wordAt(list: string, length: number, index: number): number[] {
  const letters: number[] = [];
  for (let place = 0; place < length; place++) letters.push(list.charCodeAt(index * length + place) - FIRST_LETTER);
  return letters;
}

export function hasWord(list: string, letters: readonly number[]): boolean {
  const wanted = encodeWord(letters);
  const { length } = wanted;
  let low = 0;
  let high = list.length / length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const word = list.slice(middle * length, (middle + 1) * length);
    if (word === wanted) return true;
    if (word < wanted) low = middle + 1;
    else high = middle;
  }
  return false;
}

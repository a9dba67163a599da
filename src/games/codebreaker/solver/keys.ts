import type { Clue } from '../hard-mode.ts';
import type { Puzzle } from '../presets.ts';
import type { Code, Feedback, Mark, Rating } from '../rating.ts';
import { type CodeList, type Indexes, keep } from './code-list.ts';

// A key is a rating as one number. Two ratings have the same key just when the player could not tell them apart, and
// the largest key, 3^32 - 1, is still exact in a double.

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** `exact` and `present` have one bit for each place so marked. */
export function keyOfMarks(exact: number, present: number, length: number, feedback: Feedback): number {
  if (feedback === 'counts') return bitCount(exact) * (length + 1) + bitCount(present);
  if (feedback === 'positions') {
    let key = 0;
    for (let place = 0; place < length; place++)
      key = key * 3 + ((exact >>> place) & 1) * 2 + ((present >>> place) & 1);
    return key;
  }
  let key = 1;
  for (let dots = exact | present; dots !== 0; dots &= dots - 1) key = key * 2 + ((exact & dots & -dots) === 0 ? 0 : 1);
  return key;
}

export function keyOfRating(rating: Rating, length: number, feedback: Feedback): number {
  if (feedback === 'counts') return rating.exact * (length + 1) + rating.present;
  const marks = rating.positions ?? rating.dots ?? [];
  const bitsOf = (wanted: Mark): number =>
    marks.reduce((bits, mark, place) => (mark === wanted ? bits | (1 << place) : bits), 0);
  return keyOfMarks(bitsOf('exact'), bitsOf('present'), length, feedback);
}

export function winningKey({ length, feedback }: Pick<Puzzle, 'length' | 'feedback'>): number {
  return keyOfMarks(-1 >>> (32 - length), 0, length, feedback);
}

/** An upper bound on how many different ratings a guess can get, the winning one included. */
export function ratingCount({ length, feedback }: Pick<Puzzle, 'length' | 'feedback'>): number {
  // A lone present symbol among exact ones would have nowhere to go.
  if (feedback === 'counts') return ((length + 1) * (length + 2)) / 2 - 1;
  return (feedback === 'dots' ? 2 ** (length + 1) - 1 : 3 ** length) - length;
}

/** The work of one rating by a `Rater`. */
export function raterWork(length: number): number {
  return 4 + 3 * length;
}

/** Rates one guess against many secrets, in a game of any size, and allocates nothing as it goes. */
export class Rater {
  readonly #feedback: Feedback;
  /** For each symbol, a bit for each place where the guess holds it. */
  readonly #places: Int32Array;
  #guess: Code = [];

  constructor({ feedback, symbols }: Pick<Puzzle, 'feedback' | 'symbols'>) {
    this.#feedback = feedback;
    this.#places = new Int32Array(symbols.length);
  }

  aim(guess: Code): this {
    const places = this.#places;
    for (const symbol of this.#guess) places[symbol] = 0;
    guess.forEach((symbol, place) => {
      places[symbol] = (places[symbol] ?? 0) | (1 << place);
    });
    this.#guess = guess;
    return this;
  }

  keyOf({ symbols, length }: CodeList, secret: number): number {
    const places = this.#places;
    const start = secret * length;
    let exact = 0;
    for (let place = 0; place < length; place++) exact |= (places[symbols[start + place] ?? 0] ?? 0) & (1 << place);
    let marked = exact;
    for (let place = 0; place < length; place++) {
      // Each unspent symbol of the secret marks its leftmost unmarked copy in the guess.
      const copies = (places[symbols[start + place] ?? 0] ?? 0) & ~marked & (((exact >>> place) & 1) - 1);
      marked |= copies & -copies;
    }
    return keyOfMarks(exact, marked & ~exact, length, this.#feedback);
  }

  /** Those of the codes that, as the secret, would have given this clue. */
  fitting(codes: CodeList, among: Indexes, { code, rating }: Clue): Indexes {
    const key = keyOfRating(rating, codes.length, this.#feedback);
    this.aim(code);
    return keep(among, (index) => this.keyOf(codes, index) === key);
  }
}

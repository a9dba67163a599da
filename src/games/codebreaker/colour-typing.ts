// Reads the presets' colours in languages other than English. It is tried only when the English reading fails.
import type { Language } from '../../text/languages.ts';
import { tidierFor } from '../../text/spelling.ts';
import { unaccented } from '../../text/vocabulary.ts';
import { messages } from './messages/index.ts';
import type { Colour } from './presets.ts';

/** What was typed for one place. */
export interface Piece {
  readonly typed: string;
  readonly fits: readonly string[];
  /** What it is short for in English, where the reader's language makes it short for something else. */
  readonly english?: string;
}

const MOST_WORDS_IN_A_NAME = 3;
const tidy = tidierFor([]);

/** Whole names are read in every language, since a `secret` or a JSON move comes to the rules without one. */
const COLOUR_NAMED = new Map(
  messages.languages
    .flatMap((language) => Object.entries(messages.in(language).colours))
    .flatMap(([colour, names]) => names.map((name) => [unaccented(name), colour] as const))
    .flatMap((entry) => [entry, [entry[0].replaceAll(' ', ''), entry[1]] as const]),
);

class ColourReader {
  readonly #pool: readonly Colour[];
  /** In the order of the pool. */
  readonly #names: readonly string[];

  constructor(pool: readonly Colour[], language?: Language) {
    const { colours } = messages.in(language);
    this.#pool = pool;
    this.#names = pool.map((colour) => unaccented(colours[colour][0]));
  }

  whole(typed: string): Piece {
    const named = COLOUR_NAMED.get(unaccented(typed));
    return { typed, fits: this.#pool.filter((colour) => colour === named) };
  }

  /** An English prefix keeps its meaning: `r` is red, though both rojo and rosa begin with it. */
  abbreviated(typed: string): Piece {
    const key = unaccented(typed);
    if (COLOUR_NAMED.has(key)) return this.whole(typed);
    const fits = this.#pool.filter((_, index) => this.#names[index]?.startsWith(key));
    const english = this.#pool.find((colour) => colour.startsWith(key));
    if (english === undefined) return { typed, fits };
    return fits.length === 0 || fits.includes(english) ? { typed, fits: [english] } : { typed, fits, english };
  }

  /** A name may be several words, as xanh lá is. */
  spaced(phrase: string): Piece[] {
    const words = phrase.split(/[\s-]+/).filter((word) => word !== '');
    const pieces: Piece[] = [];
    while (words.length > 0) {
      let count = Math.min(MOST_WORDS_IN_A_NAME, words.length);
      while (count > 1 && this.abbreviated(words.slice(0, count).join(' ')).fits.length === 0) count--;
      pieces.push(this.abbreviated(words.splice(0, count).join(' ')));
    }
    return pieces;
  }

  /** At each point a whole name, or else the fewest letters that tell a colour, or else one letter. */
  runTogether(word: string): Piece[] {
    const letters = [...word];
    const pieces: Piece[] = [];
    while (letters.length > 0) {
      const starts = letters.slice(0, 16).map((_, last) => letters.slice(0, last + 1).join(''));
      const start =
        starts.findLast((typed) => this.whole(typed).fits.length > 0) ??
        starts.find((typed) => isSettled(this.abbreviated(typed))) ??
        letters[0] ??
        '';
      pieces.push(this.abbreviated(start));
      letters.splice(0, [...start].length);
    }
    return pieces;
  }
}

export function isSettled({ fits, english }: Piece): boolean {
  return fits.length === 1 && english === undefined;
}

/** One piece for each colour that was meant, or null where there is nothing to add to the English reading. */
export function colourPieces(
  typed: string | readonly string[],
  pool: readonly Colour[],
  length: number,
  language?: Language,
): Piece[] | null {
  const reader = new ColourReader(pool, language);
  const read =
    typeof typed === 'string'
      ? tidy(typed)
          .split(',')
          .flatMap((phrase) => reader.spaced(phrase))
      : typed.map((symbol) => reader.whole(tidy(symbol)));
  if (messages.in(language) === messages.in() || typeof typed !== 'string') {
    const isForeign = (piece: Piece): boolean =>
      reader.whole(piece.typed).fits.some((colour) => colour !== unaccented(piece.typed));
    return read.some(isForeign) ? read : null;
  }
  // In "azul y rojo", y is not short for yellow.
  const conjunction = unaccented(messages.in(language).conjunction);
  const hasNames = read.some((piece) => reader.whole(piece.typed).fits.length > 0);
  const pieces = hasNames ? read.filter((piece) => unaccented(piece.typed) !== conjunction) : read;
  if (pieces.length >= length) return pieces;
  const split = pieces.flatMap((piece) => (piece.fits.length > 0 ? piece : reader.runTogether(piece.typed)));
  const isLikely = split.length === length || (pieces.length === 1 && split.every(({ fits }) => fits.length > 0));
  return isLikely ? split : pieces;
}

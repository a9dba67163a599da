import { itemAt } from '../../lib/lists.ts';
import { isRefusal, type Refusal, refuse } from '../../lib/refusal.ts';
import { listed, plural } from '../../text/english.ts';
import { quoted, safeText } from '../../text/safe-text.ts';
import { visible } from '../../text/spelling.ts';
import { type Dictionary, hasWord } from '../dictionary.ts';
import { Pool } from './pool.ts';
import type { Puzzle } from './presets.ts';
import type { Code } from './rating.ts';
import { readings } from './typing.ts';
import { alphabetOf, symbolsIn, wordOf } from './words.ts';

/** What a player sends for a guess or a secret. */
export type Typed = string | readonly string[];

const LONGEST_TEXT = 2200;
const SYMBOLS_NAMED = 36;

export const CODE_REFUSALS = {
  'wrong-length': 'The guess has too few or too many symbols.',
  'symbol-not-in-pool': 'A symbol is not in the pool, or could be several.',
  'duplicate-not-allowed': 'A symbol repeats in a game that bars repeats.',
  'validation-failed': 'The guess is not in the dictionary.',
};

/** Longer than any code can be. Such text is refused unread, since normalising and splitting it is slow. */
export function isFarTooLong(typed: Typed): boolean {
  return (typeof typed === 'string' ? typed.replace(/\s+/g, ' ') : typed.join('')).length > LONGEST_TEXT;
}

export function spell(code: Code, puzzle: Pick<Puzzle, 'symbols'>): string[] {
  return code.map((symbol) => itemAt(puzzle.symbols, symbol));
}

/**
 * Reads a guess or a secret and checks it against the rules that hold for both, in their order.
 * `path` is the field that held it, and its last part names it in the refusal. To read many, share a `pool`.
 */
export function readCode(
  typed: Typed,
  puzzle: Puzzle,
  dictionary: Dictionary | null,
  path: string,
  pool?: Pool,
): Code | Refusal {
  const code = readSymbols(typed, puzzle, dictionary, path, pool);
  if (isRefusal(code)) return code;
  const repeated = puzzle.allowDuplicates ? undefined : code.find((symbol, place) => code.indexOf(symbol) < place);
  if (repeated !== undefined) {
    const symbol = quoted(itemAt(puzzle.symbols, repeated));
    return refuse('duplicate-not-allowed', `${symbol} appears more than once, and this game bars repeats.`, path);
  }
  if (dictionary !== null && !hasWord(dictionary.shelves[puzzle.length]?.words ?? '', code)) {
    return refuse(
      'validation-failed',
      `${quoted(visible(wordOf({ code }, puzzle) ?? ''))} is not in the word list.`,
      path,
    );
  }
  return code;
}

function readSymbols(
  sent: Typed,
  puzzle: Puzzle,
  dictionary: Dictionary | null,
  path: string,
  shared: Pool | undefined,
): Code | Refusal {
  const { symbols, length } = puzzle;
  const wrongLength = (given: string, cause = ''): Refusal =>
    refuse(
      'wrong-length',
      `A ${path.split('.').at(-1)} needs ${plural(length, 'symbol')}, but this has ${given}.${cause}`,
      path,
    );

  if (isFarTooLong(sent)) return wrongLength('far more');
  const exact = exactCode(sent, puzzle);
  if (exact !== null) return exact;

  const alphabet = alphabetOf(dictionary);
  const typed = alphabet === null ? sent : symbolsIn(sent, alphabet, symbols);
  const pool = shared ?? new Pool(symbols);
  const [pieces = [], rival] = typeof typed === 'string' ? readings(typed, pool, length) : [typed.map(pool.tidy)];
  const fitsOf = (piece: string): readonly number[] =>
    typeof typed === 'string' ? pool.abbreviated(piece) : pool.named(piece);
  const unknown = (piece: string): string => `${quoted(visible(piece))} is not in the pool. Use ${choices(symbols)}.`;
  if (pieces.length !== length) {
    // What is no symbol may have been meant for several, as "rrx" for three.
    const stray = pieces.find((piece) => !(typeof typed === 'string' ? pool.begins(piece) : pool.has(piece)));
    return wrongLength(String(pieces.length), stray === undefined ? '' : ` ${unknown(stray)}`);
  }
  if (rival !== undefined) {
    const both = listed(
      [pieces, rival].map((reading) => quoted(reading.join(', '))),
      'or',
    );
    return refuse('symbol-not-in-pool', `That could be ${both}. Put commas between the symbols.`, path);
  }

  const code: number[] = [];
  for (const piece of pieces) {
    const fits = fitsOf(piece);
    if (fits.length !== 1) {
      const detail =
        fits.length === 0
          ? unknown(piece)
          : `${quoted(visible(piece))} could be ${choices(spell(fits, puzzle))}. Say which.`;
      return refuse('symbol-not-in-pool', detail, path);
    }
    code.push(itemAt(fits, 0));
  }
  return code;
}

/** Programs send symbols as the pool spells them, and people often do, as in "crane". That needs no search. */
function exactCode(typed: Typed, { symbols, length }: Puzzle): Code | null {
  if (typed.length !== length || (typeof typed === 'string' && !/^[a-z0-9]+$/.test(typed))) return null;
  const code = [...typed].map((symbol) => symbols.indexOf(symbol));
  return code.includes(-1) ? null : code;
}

function choices(symbols: readonly string[]): string {
  const named = symbols.slice(0, SYMBOLS_NAMED).map(safeText);
  const more = symbols.length - named.length;
  return listed(more > 0 ? [...named, plural(more, 'other')] : named, 'or');
}

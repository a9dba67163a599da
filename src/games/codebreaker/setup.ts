import { itemAt } from '../../lib/lists.ts';
import { isRefusal, type Refusal, refuse } from '../../lib/refusal.ts';
import { listed, plural } from '../../text/english.ts';
import { quoted } from '../../text/safe-text.ts';
import { canonical } from '../../text/spelling.ts';
import type { Dictionary } from '../dictionary.ts';
import type { Configured } from '../rules.ts';
import { isFarTooLong, readCode } from './codes.ts';
import { Pool } from './pool.ts';
import { PRESETS, type Puzzle } from './presets.ts';
import type { Code } from './rating.ts';
import type { Options, PuzzleOptions } from './schemas.ts';
import { hasSecret } from './secrets.ts';
import { alphabetOf, symbolsIn } from './words.ts';

export interface Setup {
  readonly puzzle: Puzzle;
  /** The codemaker's choice, or null to draw one. */
  readonly secret: Code | null;
}

export function dictionaryOf({ preset = 'mastermind', dictionary }: PuzzleOptions): string | null {
  return dictionary === undefined ? PRESETS[preset].dictionary : dictionary;
}

export function configure(options: Options, dictionary: Dictionary | null): Configured<Setup> | Refusal {
  const puzzle = puzzleOf({ ...options, length: options.length ?? lengthOfSecret(options, dictionary) }, dictionary);
  if (isRefusal(puzzle)) return puzzle;
  const secret = options.secret === undefined ? null : readCode(options.secret, puzzle, dictionary, 'secret');
  if (isRefusal(secret)) return secret;
  const { preset = 'mastermind' } = options;
  const unchanged = JSON.stringify({ ...puzzle, hardMode: false }) === JSON.stringify(PRESETS[preset]);
  return { setup: { puzzle, secret }, variant: unchanged ? preset : 'custom', rigged: secret !== null };
}

/** In a language a word may have more tiles than characters, as größe has, so a codemaker need not count them. */
function lengthOfSecret(options: Options, dictionary: Dictionary | null): number | undefined {
  const alphabet = alphabetOf(dictionary);
  const { secret } = options;
  if (dictionary === null || alphabet === null || options.dictionary === undefined) return undefined;
  if (secret === undefined || isFarTooLong(secret)) return undefined;
  const { length } = symbolsIn(secret, alphabet, alphabet.tiles);
  return length in dictionary.shelves ? length : undefined;
}

/** The preset with the caller's changes, if a secret can exist under them. */
export function puzzleOf(options: PuzzleOptions, dictionary: Dictionary | null): Puzzle | Refusal {
  const preset = PRESETS[options.preset ?? 'mastermind'];
  const symbols = poolOf(options.symbols, preset, dictionary);
  if (isRefusal(symbols)) return symbols;
  const lengths =
    dictionary === null ? [] : Object.keys(dictionary.shelves).filter((key) => hasAnswers(dictionary, key));
  const puzzle: Puzzle = {
    length: options.length ?? (lengths.length === 1 ? Number(lengths[0]) : preset.length),
    symbols,
    maxGuesses: options.maxGuesses ?? preset.maxGuesses,
    allowDuplicates: options.allowDuplicates ?? preset.allowDuplicates,
    feedback: options.feedback ?? preset.feedback,
    hardMode: options.hardMode ?? preset.hardMode,
    dictionary: dictionaryOf(options),
  };
  const { length } = puzzle;

  if (dictionary !== null && !lengths.includes(String(length))) {
    const detail = `The dictionary has no answers of ${plural(length, 'letter')}. Use a length of ${listed(lengths, 'or')}.`;
    return refuse('invalid-request', detail, 'length');
  }
  if (dictionary !== null && !hasSecret(puzzle, dictionary)) {
    return refuse('invalid-request', `Every answer of ${length} letters repeats one.`, 'allowDuplicates');
  }
  if (!puzzle.allowDuplicates && symbols.length < length) {
    const detail = `With no repeats, a length of ${length} needs that many symbols, but the pool has ${symbols.length}.`;
    return refuse('invalid-request', detail, 'symbols');
  }
  return puzzle;
}

function hasAnswers(dictionary: Dictionary, length: string): boolean {
  return dictionary.shelves[length]?.answers !== '';
}

function poolOf(
  given: string[] | undefined,
  preset: Puzzle,
  dictionary: Dictionary | null,
): readonly string[] | Refusal {
  if (given === undefined) return dictionary?.alphabet ?? preset.symbols;
  const spellings = given.map(canonical);
  const blank = spellings.indexOf('');
  if (blank >= 0) return refuse('invalid-request', 'A symbol cannot be empty.', `symbols.${blank}`);
  const seen = new Set<string>();
  const twice = spellings.findIndex((symbol, index) => seen.add(symbol).size === index);
  if (twice >= 0) {
    return refuse('invalid-request', `${quoted(itemAt(given, twice))} is in the pool twice.`, `symbols.${twice}`);
  }
  if (dictionary === null) return given;

  // A language has its own capitals: in Turkish, I is the pool's ı.
  const language = alphabetOf(dictionary)?.language;
  const pool = new Pool(language === undefined ? given : given.map((symbol) => language.lowerCase(symbol)));
  const letters = new Set<string>();
  for (const letter of dictionary.alphabet) {
    const [index] = pool.named(pool.tidy(letter));
    if (index === undefined || letters.has(itemAt(given, index))) {
      const detail = `The dictionary needs ${quoted(letter)} in the pool. Leave out "symbols", or set "dictionary" to null.`;
      return refuse('invalid-request', detail, 'symbols');
    }
    letters.add(itemAt(given, index));
  }
  return [...new Set([...letters, ...given])];
}

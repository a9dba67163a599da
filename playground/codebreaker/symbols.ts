// How symbols are shown and typed.
import { PALETTES } from '../../src/games/codebreaker/presets.ts';
import { words } from './messages/index.ts';
import type { Mark, View } from './types.ts';

const COLOURS = Object.values(PALETTES).flat();

const KEYBOARDS: Readonly<Record<string, readonly string[]>> = {
  english: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  spanish: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  french: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
};

export function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export const areColours = (pool: readonly string[]): boolean =>
  pool.every((symbol) => COLOURS.some((colour) => colour === symbol));

/** What is written on a symbol's piece, and what a screen reader calls it. */
export function lookOf(pool: readonly string[], symbol: string): { face: string; name: string } {
  const colour = areColours(pool) ? COLOURS.find((each) => each === symbol) : undefined;
  if (colour === undefined) return { face: symbol, name: symbol };
  const [face, name] = words().colours[colour];
  return { face, name };
}

const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').replace('đ', 'd');

/** The symbol that a key places: by its face, then without accents, then by its first letter, then by its number. */
export function symbolFor(pool: readonly string[], typed: string): string | undefined {
  if (graphemes(typed).length !== 1) return undefined;
  const faces = pool.map((symbol) => lookOf(pool, symbol).face);
  const key = typed.toLowerCase();
  const tests = [
    (face: string) => face === typed,
    (face: string) => face.toLowerCase() === key,
    (face: string) => unaccented(face.toLowerCase()) === unaccented(key),
    (face: string) => face.toLowerCase().startsWith(key),
    (face: string, index: number) => !/^[\p{L}\d]$/u.test(areColours(pool) ? '' : face) && key === `${index + 1}`,
  ];
  return pool[tests.map((test) => faces.findIndex(test)).find((index) => index >= 0) ?? -1];
}

/** The keyboard of a built-in dictionary's language. Null for any other pool, which is shown in its own order. */
export function keyboardOf({ dictionary, symbols }: View): string[][] | null {
  const rows = KEYBOARDS[dictionary ?? '']?.map((row) => [...row]);
  return rows?.flat().length === symbols.length ? rows : null;
}

/** The best that any guess has shown of a symbol, where the feedback tells. */
export function bestMark({ guesses }: View, symbol: string): Mark | undefined {
  const marks = guesses.flatMap(
    ({ guess, rating }) => rating.positions?.filter((_, place) => guess[place] === symbol) ?? [],
  );
  return (['exact', 'present', 'absent'] as const).find((mark) => marks.includes(mark));
}

/** Symbols as people type a list of them: with commas, with spaces, or with nothing between them. */
export function readSymbols(text: string): string[] {
  const typed = text.trim();
  const separator = [/[,;，、\n]/, /\s/].find((each) => each.test(typed));
  return (separator ? typed.split(separator) : graphemes(typed)).map((symbol) => symbol.trim()).filter(Boolean);
}

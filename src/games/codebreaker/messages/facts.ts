// What every language's sentences are made from.
import type { Colour } from '../presets.ts';

/** For each colour, the name that is shown and then others that may be typed. */
export type ColourNames = Readonly<Record<Colour, readonly [string, ...string[]]>>;

export type Field = 'guess' | 'secret';
export type Lengths = { expected: number; given: number };
/** `colours` says that the symbols are a preset's, which a language has its own names for. */
export type OneSymbol = { symbol: string; colours: boolean };
/** The first few of some symbols, and how many `more` there are. */
export type Choices = { choices: readonly string[]; more: number; colours: boolean };
export type Stray = Choices & { typed: string };

/** Gives a symbol of a refusal as this language shows it. */
export function namer(names: ColourNames): (symbol: string, colours: boolean) => string {
  const shown = new Map(Object.entries(names).map(([colour, [name]]) => [colour, name]));
  return (symbol, colours) => (colours && shown.get(symbol)) || symbol;
}

/** A count that may be too long to write out. */
export function roughly(count: number, number: (value: number) => string, point = '.'): string {
  return count < 1e15 ? number(count) : count.toExponential(1).replace('+', '').replace('.', point);
}

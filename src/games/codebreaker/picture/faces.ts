// What is written on each symbol's peg or tile. No two symbols of a pool look alike, and none is blank.
import type { Canvas } from '../../../drawing/canvas.ts';
import { drawable, hasEmoji } from '../../../drawing/lettering.ts';
import type { Language } from '../../../text/languages.ts';
import { abbreviating, isPalette, naming } from '../colours.ts';
import type { Colour } from '../presets.ts';

export interface Face {
  readonly label: string;
  /** For a preset's colour, or the emoji of a coloured circle. */
  readonly peg?: Colour | undefined;
  /** What a short label stands for. */
  readonly name?: string | undefined;
  /** Its place in the pool, for an emoji: without their colours, many look the same. */
  readonly badge?: string | undefined;
  readonly isNumbered?: boolean;
}

/** In words of one or more characters, with single spaces between. A label such as `#3` is kept for numbered symbols. */
const PLAIN = /^(?!#\d)[^\s\p{C}\p{M}\u2800][^\s\p{C}]*( [^\s\p{C}]+)*$/u;
const CIRCLES = new Map<string, Colour>([
  ['🔴', 'red'],
  ['🟠', 'orange'],
  ['🟡', 'yellow'],
  ['🟢', 'green'],
  ['🔵', 'blue'],
  ['🟣', 'purple'],
]);
export const SMALLEST_LABEL = 11;

/** Whether every symbol of the pool is drawn as a peg. */
export const arePegs = (pool: readonly string[]): boolean =>
  isPalette(pool) || pool.every((symbol) => CIRCLES.has(symbol));

/** `room` is the width of the widest label that a tile can hold. */
export function facesOf(pool: string[], canvas: Canvas, room: number, language?: Language): (symbol: string) => Face {
  const places = new Map(pool.map((symbol, place) => [symbol, place]));
  const palette = isPalette(pool) ? pool : [];
  const names = naming(palette.length > 0, language)(pool);
  const capitals = pool.map((symbol) => symbol.toUpperCase());
  const inCapitals = capitals.every((capital) => capital.length === 1) && new Set(capitals).size === pool.length;
  return (symbol) => {
    const place = places.get(symbol) ?? 0;
    const [peg, name = symbol] = [palette[place], names[place]];
    if (peg !== undefined) return { label: abbreviating(pool, language)(symbol), peg, name };
    const number = `#${place + 1}`;
    if (arePegs(pool)) return { label: number, peg: CIRCLES.get(symbol), isNumbered: true };
    const isEmoji = hasEmoji(symbol);
    const written = drawable(inCapitals ? symbol.toUpperCase() : symbol, canvas.canDraw);
    const label = written !== null && PLAIN.test(isEmoji ? written.replaceAll('\u200d', '') : symbol) ? written : null;
    if (label === null || canvas.measure(label, SMALLEST_LABEL) > room) {
      return { label: number, name: label ?? undefined, isNumbered: true };
    }
    return { label, badge: isEmoji ? String(place + 1) : undefined };
  };
}

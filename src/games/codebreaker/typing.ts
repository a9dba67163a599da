import { itemAt } from '../../lib/lists.ts';
import { graphemes } from '../../text/graphemes.ts';
import type { Pool } from './pool.ts';

const SEPARATORS = /[\s,]+/;

/** For each letter, where the whole symbols that start at it end. */
type Ends = readonly (readonly number[])[];

/**
 * Cuts what a person typed into one piece for each symbol that they meant. It gives two readings when the text is
 * ambiguous. Where no reading fits, it gives the likeliest, so that the refusal can say what is wrong with it.
 */
export function readings(typed: string, pool: Pool, length: number): string[][] {
  const text = pool.tidy(typed).trim().replace(/\s+/g, ' ');
  const isNamed = (piece: string): boolean => pool.has(piece);
  const isAbbreviated = (piece: string): boolean => pool.begins(piece);

  const phrases = pieces(text, /\s*,\s*/);
  if (phrases.length === length && phrases.every(isAbbreviated)) return [phrases];
  const words = pieces(text, SEPARATORS);
  if (words.length === length && words.every(isNamed)) return [words];

  const letters = graphemes(text);
  const ends = pool.endsIn(letters);
  // Gaps between whole symbols are meant: "1 2 12" is never 1, 2, 1, 2. But a comma may be a symbol itself.
  const spaced = words.length > 1 && words.every(isNamed) && !isNamed(',') && !isNamed(' ');
  const whole = spaced && length >= words.length ? [] : spellings(letters, ends, length);
  if (whole.length > 0) return whole;
  if (words.length > 1 && (words.length === length || words.every(isAbbreviated))) return [words];

  const greedy = greedily(letters, ends);
  const isLikely =
    pool.symbols.every((symbol) => symbol.length === 1) ||
    (words.length === 1 && greedy.length === length) ||
    greedy.every(isAbbreviated);
  return [isLikely ? greedy : words];
}

function pieces(text: string, separator: RegExp): string[] {
  return text.split(separator).filter((piece) => piece !== '');
}

/** Up to two ways to spell the letters as exactly `count` whole symbols. */
function spellings(letters: readonly string[], ends: Ends, count: number): string[][] {
  const isGap = letters.map((letter) => SEPARATORS.test(letter));
  const canSpell = spellable(isGap, ends);
  const found: string[][] = [];

  function extend(start: number, spelt: string[]): void {
    if (found.length === 2 || !canSpell(start, count - spelt.length)) return;
    if (start === letters.length) found.push(spelt);
    if (isGap[start]) extend(start + 1, spelt);
    for (const end of ends[start] ?? []) {
      if (canSpell(end, count - spelt.length - 1)) extend(end, [...spelt, letters.slice(start, end).join('')]);
    }
  }

  extend(0, []);
  return found;
}

/** Whether the letters from `start` on can be spelt as so many symbols, up to 32. */
function spellable(isGap: readonly boolean[], ends: Ends): (start: number, count: number) => boolean {
  const onlyGapsFrom = isGap.lastIndexOf(false) + 1;
  // For each start, bit n is set if n + 1 symbols will do.
  const counts = new Int32Array(ends.length + 1);
  for (let start = ends.length - 1; start >= 0; start--) {
    let bits = isGap[start] ? itemAt(counts, start + 1) : 0;
    for (const end of itemAt(ends, start)) bits |= (itemAt(counts, end) << 1) | Number(end >= onlyGapsFrom);
    counts[start] = bits;
  }
  return (start, count) =>
    count > 0 ? ((itemAt(counts, start) >>> (count - 1)) & 1) === 1 : count === 0 && start >= onlyGapsFrom;
}

/** The longest whole symbol at each point, or else one letter. */
function greedily(letters: readonly string[], ends: Ends): string[] {
  const found: string[] = [];
  for (let start = 0; start < letters.length; ) {
    const end = itemAt(ends, start).at(-1);
    const piece = letters.slice(start, end ?? start + 1).join('');
    if (end !== undefined || !/^[\s,]$/.test(piece)) found.push(piece);
    start = end ?? start + 1;
  }
  return found;
}

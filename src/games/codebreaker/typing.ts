import { itemAt } from '../../lib/lists.ts';
import { graphemes } from '../../text/graphemes.ts';
import { canonical } from '../../text/spelling.ts';
import type { Pool } from './pool.ts';

const SEPARATORS = /[\s,]+/;

/**
 * Cuts what a person typed into one piece for each symbol that they meant. It gives two readings when the text is
 * ambiguous. Where no reading fits, it gives the likeliest, so that the refusal can say what is wrong with it.
 */
export function readings(typed: string, pool: Pool, length: number): string[][] {
  const text = canonical(typed).trim().replace(/\s+/g, ' ');
  const isNamed = (piece: string): boolean => pool.named(piece).length > 0;
  const isAbbreviated = (piece: string): boolean => pool.abbreviated(piece).length > 0;

  const phrases = pieces(text, /\s*,\s*/);
  if (phrases.length === length && phrases.every(isAbbreviated)) return [phrases];
  const words = pieces(text, SEPARATORS);
  if (words.length === length && words.every(isNamed)) return [words];

  const letters = graphemes(text);
  const longest = Math.max(...pool.symbols.map((symbol) => symbol.length));
  // Gaps between whole symbols are meant: "1 2 12" is never 1, 2, 1, 2. But a comma may be a symbol itself.
  const spaced = words.length > 1 && words.every(isNamed) && !isNamed(',') && !isNamed(' ');
  const whole = spellings(letters, length, longest, isNamed).filter((found) => !spaced || found.length < words.length);
  if (whole.length > 0) return whole;
  if (words.length > 1 && (words.length === length || words.every(isAbbreviated))) return [words];

  const greedy = greedily(letters, longest, isNamed);
  const likely = greedy.every(isAbbreviated) || (words.length === 1 && greedy.length === length) || longest === 1;
  return [likely ? greedy : words];
}

function pieces(text: string, separator: RegExp): string[] {
  return text.split(separator).filter((piece) => piece !== '');
}

/** Up to two ways to spell the letters as exactly `count` whole symbols. */
function spellings(letters: string[], count: number, longest: number, isNamed: (piece: string) => boolean): string[][] {
  const known = new Map<number, string[][]>();

  function from(start: number, left: number): string[][] {
    if (start === letters.length) return left === 0 ? [[]] : [];
    const key = start * (count + 1) + left;
    let found = known.get(key);
    if (found !== undefined) return found;
    found = SEPARATORS.test(itemAt(letters, start)) ? [...from(start + 1, left)] : [];
    let piece = '';
    for (let end = start; left > 0 && found.length < 2 && end < Math.min(letters.length, start + longest); end++) {
      piece += letters[end];
      if (isNamed(piece)) for (const rest of from(end + 1, left - 1)) found.push([piece, ...rest]);
    }
    known.set(key, found.slice(0, 2));
    return found.slice(0, 2);
  }

  return from(0, count);
}

/** The longest whole symbol at each point, or else one letter. */
function greedily(letters: string[], longest: number, isNamed: (piece: string) => boolean): string[] {
  const found: string[] = [];
  for (let start = 0; start < letters.length; ) {
    let end = Math.min(letters.length, start + longest);
    while (end > start + 1 && !isNamed(letters.slice(start, end).join(''))) end--;
    const piece = letters.slice(start, end).join('');
    if (isNamed(piece) || !/^[\s,]$/.test(piece)) found.push(piece);
    start = end;
  }
  return found;
}

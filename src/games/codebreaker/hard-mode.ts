import { itemAt } from '../../lib/lists.ts';
import { plural } from '../../text/english.ts';
import { quoted } from '../../text/safe-text.ts';
import type { Puzzle } from './presets.ts';
import { type Code, isSameRating, type Mark, type Rating, rate } from './rating.ts';

/** A guess and what the player was shown for it. */
export interface Clue {
  readonly code: Code;
  readonly rating: Rating;
}

/** Why hard mode bars this guess, or null. It sees only the clues, so its reason can give nothing away. */
export function hardModeFault(guess: Code, clues: readonly Clue[], puzzle: Puzzle): string | null {
  for (const [index, { code, rating }] of clues.entries()) {
    if (rating.positions !== undefined) {
      const fault = unusedMark(guess, code, rating.positions, puzzle);
      if (fault !== null) return fault;
    } else if (!isSameRating(rate(guess, code, puzzle.feedback), rating)) {
      return `a guess must still be a possible secret, and the rating of guess ${index + 1} rules this one out`;
    }
  }
  return null;
}

/** Wordle's rule: exact symbols stay, and every symbol that was found is used as often as it was found. */
function unusedMark(guess: Code, earlier: Code, marks: readonly Mark[], puzzle: Puzzle): string | null {
  const name = (symbol: number): string => quoted(itemAt(puzzle.symbols, symbol));
  const moved = earlier.findIndex((symbol, place) => marks[place] === 'exact' && guess[place] !== symbol);
  if (moved >= 0) return `place ${moved + 1} must be ${name(itemAt(earlier, moved))}`;

  const found = earlier.filter((_, place) => marks[place] !== 'absent');
  for (const symbol of found) {
    const needed = copies(found, symbol);
    if (copies(guess, symbol) < needed) {
      return `the guess must hold ${name(symbol)}${needed > 1 ? ` at least ${plural(needed, 'time')}` : ''}`;
    }
  }
  return null;
}

function copies(code: Code, symbol: number): number {
  return code.filter((other) => other === symbol).length;
}

import { itemAt } from '../../lib/lists.ts';
import type { Refusal } from '../../lib/refusal.ts';
import { symbolFacts } from './colours.ts';
import type { OneSymbol } from './messages/facts.ts';
import { messages } from './messages/index.ts';
import type { Puzzle } from './presets.ts';
import { type Code, isSameRating, type Mark, type Rating, rate } from './rating.ts';

/** A guess and what the player was shown for it. */
export interface Clue {
  readonly code: Code;
  readonly rating: Rating;
}

/** Why hard mode bars this guess, or null. It sees only the clues, so its reason can give nothing away. */
export function hardModeFault(guess: Code, clues: readonly Clue[], puzzle: Puzzle): Refusal | null {
  for (const [index, { code, rating }] of clues.entries()) {
    if (rating.positions !== undefined) {
      const fault = unusedMark(guess, code, rating.positions, puzzle);
      if (fault !== null) return fault;
    } else if (!isSameRating(rate(guess, code, puzzle.feedback), rating)) {
      return messages.refuse('hard-mode-violation:ruled-out', { earlier: index + 1 }, 'guess');
    }
  }
  return null;
}

/** Wordle's rule: exact symbols stay, and every symbol that was found is used as often as it was found. */
function unusedMark(guess: Code, earlier: Code, marks: readonly Mark[], puzzle: Puzzle): Refusal | null {
  const about = (symbol: number): OneSymbol => symbolFacts(itemAt(puzzle.symbols, symbol), puzzle.symbols);
  const moved = earlier.findIndex((symbol, place) => marks[place] === 'exact' && guess[place] !== symbol);
  if (moved >= 0) {
    return messages.refuse(
      'hard-mode-violation:place',
      { place: moved + 1, ...about(itemAt(earlier, moved)) },
      'guess',
    );
  }

  const found = earlier.filter((_, place) => marks[place] !== 'absent');
  for (const symbol of found) {
    const needed = copies(found, symbol);
    if (copies(guess, symbol) < needed) {
      return messages.refuse('hard-mode-violation:missing', { ...about(symbol), needed }, 'guess');
    }
  }
  return null;
}

function copies(code: Code, symbol: number): number {
  return code.filter((other) => other === symbol).length;
}

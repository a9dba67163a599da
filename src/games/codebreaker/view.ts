import type { Viewer } from '../rules.ts';
import { spell } from './codes.ts';
import { outcomeOf, type State } from './game.ts';
import { rate } from './rating.ts';
import type { View } from './schemas.ts';
import { shareGrid } from './text.ts';

export function viewOf(state: State, { concealed }: Viewer): View {
  const { puzzle, secret } = state;
  const over = outcomeOf(state) !== null;
  const guesses = state.guesses.map(({ code, at }) => ({
    guess: concealed ? [] : spell(code, puzzle),
    rating: rate(secret, code, puzzle.feedback),
    submittedAt: at,
  }));
  return {
    length: puzzle.length,
    symbols: [...puzzle.symbols],
    maxGuesses: puzzle.maxGuesses,
    allowDuplicates: puzzle.allowDuplicates,
    feedback: puzzle.feedback,
    hardMode: puzzle.hardMode,
    dictionary: puzzle.dictionary,
    guesses,
    remainingGuesses: puzzle.maxGuesses - guesses.length,
    concealed,
    secret: over && !concealed ? spell(secret, puzzle) : null,
    share: over ? shareGrid(guesses, puzzle) : null,
  };
}

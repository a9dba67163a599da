import { sum } from '../../lib/lists.ts';
import type { Tally } from '../rules.ts';
import { outcomeOf, type State } from './game.ts';

export interface Figures {
  readonly guessDistribution: Record<string, number>;
  readonly averageGuessesOnWin: number | null;
}

export function scoreOf(state: State): number | null {
  return outcomeOf(state) === 'won' ? state.guesses.length : null;
}

export function figuresOf({ wins, scores }: Tally): Figures {
  const guesses = sum(Object.entries(scores).map(([taken, games]) => Number(taken) * games));
  return { guessDistribution: { ...scores }, averageGuessesOnWin: wins === 0 ? null : guesses / wins };
}

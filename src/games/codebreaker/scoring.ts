import { z } from 'zod';
import { sum } from '../../lib/lists.ts';
import type { Scoring, Tally } from '../rules.ts';
import { outcomeOf, type State } from './game.ts';
import { messages } from './messages/index.ts';

const schema = z.object({
  guessDistribution: z.record(z.string(), z.int()).describe('For each number of guesses, the wins that took it.'),
  averageGuessesOnWin: z.number().nullable().describe('Null until there is a win.'),
});

function averageGuesses({ wins, scores }: Tally): number | null {
  return wins === 0 ? null : sum(Object.entries(scores).map(([guesses, games]) => Number(guesses) * games)) / wins;
}

export const scoring: Scoring<State, z.infer<typeof schema>> = {
  score: (state) => (outcomeOf(state) === 'won' ? state.guesses.length : null),
  schema,
  figures: (tally) => ({ guessDistribution: { ...tally.scores }, averageGuessesOnWin: averageGuesses(tally) }),
  columns({ averageGuessesOnWin }, language) {
    const { average, decimal } = messages.in(language).scoring;
    return [[average, averageGuessesOnWin === null ? '-' : decimal(averageGuessesOnWin)]];
  },
  histogram: messages.in().scoring.histogram,
  order: messages.in().scoring.order,
  standing: (tally) => [tally.wins, -(averageGuesses(tally) ?? 0)],
};

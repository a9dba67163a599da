import * as z from 'zod';
import { sum } from '../../lib/lists.ts';
import type { Scoring, Tally } from '../rules.ts';
import { messages } from './messages/index.ts';
import { type State, scoreOf } from './rules.ts';

const figuresSchema = z.object({
  bestScore: z.int().nullable().describe('The highest score, or null before any run has ended.'),
  averageScore: z.number().nullable().describe('The mean score of wins and losses alike, to two decimal places.'),
});
export type Figures = z.infer<typeof figuresSchema>;

function bestAndMean(tally: Tally): [number, number] | null {
  const counts = Object.entries(tally.scores)
    .map(([score, runs]) => ({ score: Number(score), runs }))
    .filter(({ runs }) => runs > 0);
  if (counts.length === 0) return null;
  const total = sum(counts.map(({ score, runs }) => score * runs));
  return [Math.max(...counts.map(({ score }) => score)), total / sum(counts.map(({ runs }) => runs))];
}

export const scoring: Scoring<State, Figures> = {
  score: scoreOf,
  schema: figuresSchema,
  figures(tally: Tally): Figures {
    const standing = bestAndMean(tally);
    if (standing === null) return { bestScore: null, averageScore: null };
    const [best, mean] = standing;
    return { bestScore: best, averageScore: Math.round(mean * 100) / 100 };
  },
  columns({ bestScore, averageScore }, language) {
    const { best, average, decimal } = messages.in(language).scoring;
    return [
      [best, bestScore?.toString() ?? '-'],
      [average, averageScore === null ? '-' : decimal(averageScore)],
    ];
  },
  histogram: messages.in().scoring.histogram,
  order: messages.in().scoring.order,
  standing: bestAndMean,
};

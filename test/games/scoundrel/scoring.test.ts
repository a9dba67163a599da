import { expect, test } from 'vitest';
import { scoring } from '../../../src/games/scoundrel/scoring.ts';

const tallyOf = (scores) => ({ wins: 0, losses: 0, draws: 0, scores });

test('the figures are the best score and the mean of wins and losses alike', () => {
  const figures = scoring.figures(tallyOf({ '-21': 2, 29: 1, 30: 0 }));
  expect(figures).toEqual({ bestScore: 29, averageScore: -4.33 });
  expect(scoring.columns(figures)).toEqual([
    ['Best score', '29'],
    ['Average score', '-4.33'],
  ]);
});

test('a player stands by best score and then by average, even with only losses', () => {
  expect(scoring.standing(tallyOf({ '-100': 1, '-9': 1 }))).toEqual([-9, -54.5]);
});

test('with no runs there are no figures and no place', () => {
  expect(scoring.figures(tallyOf({}))).toEqual({ bestScore: null, averageScore: null });
  expect(scoring.standing(tallyOf({}))).toBeNull();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../../../src/games/codebreaker/solver/budget.ts';
import { Deductions } from '../../../../src/games/codebreaker/solver/deduce.ts';
import { explore } from '../../../../src/games/codebreaker/solver/explore.ts';
import { range } from '../../../../src/lib/lists.ts';
import { clueFor, codesOf, fits, gamesOf, plenty, puzzleOf } from './games.ts';

const SMALL = [
  [1, 3],
  [3, 8],
  [4, 5],
  [6, 3],
];
const SAMPLED = [
  [10, 26],
  [12, 4],
  [32, 1024],
];

test('in games small enough to check, it finds just the secrets that fit, whether or not the ratings are honest', () => {
  const outcomes = { some: 0, none: 0 };
  const property = fc.property(gamesOf(SMALL, 0, 3), fc.boolean(), ({ puzzle, clues: honest, draw }, lies) => {
    const clues = lies ? [...honest, { ...clueFor(draw(), draw(), puzzle), code: draw() }] : honest;
    const secrets = codesOf(puzzle).filter((code) => fits(code, clues, puzzle));
    const findings = explore(puzzle, clues, plenty());
    expect(findings).toMatchObject({ count: secrets.length, isCounted: true });
    expect(findings.secrets.join(' ')).toBe(secrets.join(' '));
    outcomes[secrets.length > 0 ? 'some' : 'none']++;
    if (secrets.length === 0) return;
    expect(findings.allowed).toEqual(range(puzzle.length).map((place) => new Set(secrets.map((code) => code[place]))));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(Math.min(outcomes.some, outcomes.none)).toBeGreaterThan(50);
});

test('deduction never rules out the true secret', () => {
  const property = fc.property(gamesOf([...SMALL, ...SAMPLED, [32, 2]], 1, 40), ({ puzzle, clues, secret }) => {
    const { allowed, isContradictory } = new Deductions(puzzle, clues, plenty());
    expect(isContradictory).toBe(false);
    expect(secret.filter((symbol, place) => !allowed[place].has(symbol))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a sample holds only secrets that fit', () => {
  const property = fc.property(gamesOf(SAMPLED, 1, 2), ({ puzzle, clues }) => {
    const { secrets } = explore(puzzle, clues, new Budget(8e6));
    expect(secrets.length).toBeGreaterThan(0);
    expect(secrets.filter((secret) => !fits(secret, clues, puzzle))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('unplayed symbols are counted without being listed', () => {
  const puzzle = puzzleOf(4, 1024);
  const clues = [{ code: [0, 0, 0, 0], rating: { exact: 1, present: 0, absent: 3 } }];
  expect(explore(puzzle, clues, plenty())).toMatchObject({ count: 4 * 1023 ** 3, isCounted: true });
});

test('an estimate is near the true count', () => {
  // Ten different symbols of which two are exact and none present: the other eight places hold any of 18.
  const puzzle = puzzleOf(10, 26);
  const ten = { code: range(10), rating: { exact: 2, present: 0, absent: 8 } };
  const { count, isCounted } = explore(puzzle, [ten], new Budget(100e6));
  expect(isCounted).toBe(false);
  expect(count / (45 * 18 ** 8)).toBeGreaterThan(0.8);
  expect(count / (45 * 18 ** 8)).toBeLessThan(1.25);
});

test('with no budget it gives up, and does not claim that nothing fits', () => {
  expect(explore(puzzleOf(10, 26), [], new Budget(0))).toBeNull();
});

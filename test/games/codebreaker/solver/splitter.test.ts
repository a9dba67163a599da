import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameRating, rate } from '../../../../src/games/codebreaker/rating.ts';
import { CodeList, firstIndexes, thinned } from '../../../../src/games/codebreaker/solver/code-list.ts';
import { inOrder } from '../../../../src/games/codebreaker/solver/explore.ts';
import { keyOfRating, Rater, ratingCount } from '../../../../src/games/codebreaker/solver/keys.ts';
import { legalInHardMode } from '../../../../src/games/codebreaker/solver/position.ts';
import { Splitter } from '../../../../src/games/codebreaker/solver/splitter.ts';
import { range } from '../../../../src/lib/lists.ts';
import { codesOf, gamesOf, isLegal, partsOf, plenty, puzzleOf } from './games.ts';

// Both widths of column, and the games beyond them.
const SIZES = [1, 2, 4, 5, 6, 8, 9, 32].flatMap((length) => [2, 5, 40].map((symbols) => [length, symbols]));
const ascending = (numbers) => [...numbers].sort((one, other) => one - other);

test('two secrets get the same key just when the player is shown the same', () => {
  const property = fc.property(gamesOf(SIZES, 0, 0), ({ puzzle, draw }) => {
    const [guess, ...others] = range(12).map(draw);
    const secrets = [guess, ...others];
    const ratings = secrets.map((secret) => rate(secret, guess, puzzle.feedback));
    const rater = new Rater(puzzle).aim(draw()).aim(guess);
    const keys = secrets.map((_, index) => rater.keyOf(CodeList.of(puzzle.length, secrets), index));
    expect(keys).toEqual(ratings.map((rating) => keyOfRating(rating, puzzle.length, puzzle.feedback)));
    expect(keys.map((key) => keys.indexOf(key))).toEqual(
      ratings.map((rating) => ratings.findIndex((other) => isSameRating(rating, other))),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a split has the parts that the rules give, also after a split that stopped early', () => {
  const property = fc.property(gamesOf(SIZES, 0, 0), fc.integer({ min: 1, max: 90 }), ({ puzzle, draw }, most) => {
    const codes = inOrder(range(100).map(draw));
    const splitter = new Splitter(CodeList.of(puzzle.length, codes), puzzle);
    for (const count of [most, Math.ceil(most / 3)]) {
      const secrets = thinned(firstIndexes(codes.length), count);
      splitter.load(secrets);
      for (const guess of thinned(firstIndexes(codes.length), 5)) {
        const others = [...secrets].filter((secret) => secret !== guess).map((secret) => codes[secret]);
        const sizes = ascending(partsOf(others, codes[guess], puzzle).map((part) => part.length));
        expect(splitter.split(guess, 2)).toBe(sizes.at(-1) > 2 ? -1 : sizes.length);
        const parts = splitter.split(guess);
        expect(ascending(splitter.sizes.subarray(0, parts))).toEqual(sizes);
        expect(splitter.mayWin).toBe(secrets.includes(guess));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
});

test.each([
  ['counts', 14],
  ['dots', 27],
  ['positions', 77],
])('four places have as many ratings under %s as the bounds assume', (feedback, count) => {
  const puzzle = puzzleOf(4, 6, { feedback });
  expect(partsOf(codesOf(puzzle), [0, 1, 2, 3], puzzle)).toHaveLength(count);
  expect(ratingCount(puzzle)).toBe(count);
});

test('the guesses that the solver takes as legal in hard mode are those that the rules pass', () => {
  const property = fc.property(gamesOf([[4, 4]], 1, 3), (game) => {
    const puzzle = { ...game.puzzle, hardMode: true };
    const codes = codesOf(puzzle);
    const legal = legalInHardMode(puzzle, CodeList.of(4, codes), firstIndexes(codes.length), game.clues, plenty());
    expect([...legal].map((index) => codes[index])).toEqual(codes.filter((code) => isLegal(code, game.clues, puzzle)));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

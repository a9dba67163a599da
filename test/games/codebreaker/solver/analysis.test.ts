import { expect, test } from 'vitest';
import { codebreaker } from '../../../../src/games/codebreaker/index.ts';
import { range, sum } from '../../../../src/lib/lists.ts';
import { english } from '../kit.ts';
import { gameOf, pool } from './games.ts';

const column = (report, field) => report.guesses.map((guess) => guess[field]);

test('a player who takes every hint has full skill, and gains all the bits there are', () => {
  for (const [options, dictionary] of [
    [{ secret: 'pyoy' }, null],
    [{ preset: 'wordle', secret: 'those', hardMode: true }, english],
  ]) {
    const game = gameOf(options, [], dictionary);
    game.followHints();
    const report = game.analyse();
    expect(report).toMatchObject({ solved: true, skill: 100, offAnswerList: false });
    expect(column(report, 'solverGuess')).toEqual(column(report, 'guess'));
    expect(column(report, 'before').slice(1)).toEqual(column(report, 'after').slice(0, -1));
    expect(sum(column(report, 'bits'))).toBeCloseTo(Math.log2(report.guesses[0].before));
    expect(column(report, 'estimate')).not.toContain(true);
  }
});

test('luck is the share of secrets that would have left more, with ties as half', () => {
  // All red leaves 625, 500, 150, 20 or the win.
  const luckWith = (secret) => gameOf({ secret, maxGuesses: 1 }, ['rrrr']).analyse().guesses[0].luck;
  const expected = [625 / 2, 625 + 500 / 2, 1125 + 150 / 2, 1295.5].map((worse) => Math.round((100 * worse) / 1296));
  expect(['gggg', 'rggg', 'rrgg', 'rrrr'].map(luckWith)).toEqual(expected);
});

test('skill follows its formula', () => {
  const likely = (size) => 2 * size - 1 + 0.35 * size * (Math.log(size) / Math.log(14)) ** 2;
  const progress = (sizes) => likely(1296) - sum(sizes.map(likely));
  const solvers = [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20];
  const [{ skill }] = gameOf({ secret: 'gggg' }, ['rrrr', 'gggg']).analyse().guesses;
  expect(skill).toBe(Math.round((100 * progress([625, 500, 150, 20])) / progress(solvers)));
});

test('a repeated guess gains nothing, has no skill and contradicts its first rating', () => {
  const report = gameOf({ secret: 'yyop' }, ['rrgg', 'bbyy', 'bbyy', 'yyop']).analyse();
  expect(report.guesses[2]).toMatchObject({ bits: 0, skill: 0, luck: 50, contradicted: true, contradicts: 2 });
  expect(column(report, 'contradicted')).toEqual([false, false, true, false]);
});

test('the last guess has skill only if it could win', () => {
  const lastSkill = (guess) => gameOf({ secret: 'yyop', maxGuesses: 2 }, ['rrgg', guess]).analyse().guesses[1].skill;
  expect(['bbbb', 'byor'].map(lastSkill)).toEqual([100, 0]);
});

test('a secret off the answer list is counted among all words, and the solver still knows no more than the player', () => {
  const game = gameOf({ preset: 'wordle', secret: 'xylyl', maxGuesses: 10 }, [], english);
  game.followHints();
  const report = game.analyse();
  expect(report).toMatchObject({ offAnswerList: true, skill: 100 });
  expect(report.guesses[0].before).toBe(english.shelves[5].words.length / 5);
  expect(column(report, 'solverGuess')).toEqual(column(report, 'guess'));
});

test('a game with no guess has no grades', () => {
  const report = gameOf({ secret: 'rgby' }).analyse();
  expect(report).toMatchObject({ solved: false, skill: null, luck: null, guesses: [] });
  expect(codebreaker.analysis.text(report)).toBe(
    'Not solved. The secret was red green blue yellow. No guess was made.',
  );
});

test('a thousand guesses are all judged', () => {
  const game = gameOf({ secret: 'yyop', maxGuesses: 1000 }, new Array(1000).fill('rrgg'));
  const { guesses } = game.analyse();
  expect(guesses.slice(1).filter(({ before, skill }) => before === 256 && skill === 0)).toHaveLength(999);
});

test('a huge game is judged by estimates that never rise', () => {
  const symbols = pool(26);
  const guesses = range(3).map((turn) => symbols.slice(7 * turn, 7 * turn + 10));
  const report = gameOf({ length: 10, symbols, maxGuesses: 3 }, guesses).analyse();
  expect(column(report, 'estimate')).toEqual([true, true, true]);
  expect(report.guesses[0].before).toBe(26 ** 10);
  for (const { before, after } of report.guesses) expect(after).toBeLessThan(before);
});

test('the text tells it all', () => {
  const report = gameOf({ secret: 'yyop' }, ['rrgg', 'bbyy', 'ryop', 'yyop']).analyse();
  expect(codebreaker.analysis.text(report)).toMatchInlineSnapshot(`
    "Solved in 4 guesses. The secret was yellow yellow orange purple.
    Skill 92, luck 64.

    1.  red red green green          0 exact, 0 present
        1,296 -> 256 left, 2.3 bits. Skill 96, luck 30.
        The solver's choice: red red green blue.
    2.  blue blue yellow yellow      0 exact, 2 present
        256 -> 24 left, 3.4 bits. Skill 99, luck 65.
        The solver's choice: blue blue yellow orange.
    3.  red yellow orange purple     3 exact, 0 present
        24 -> 1 left, 4.6 bits. Skill 78, luck 98.
        The solver's choice: yellow orange blue orange.
        Guess 1 had ruled this out as the secret.
    4.  yellow yellow orange purple  4 exact, 0 present
        1 -> 1 left, 0.0 bits. Skill 100, luck 50.
        The solver agrees.

    Skill: 100 is as good as the solver's guess. Luck: 50 is even."
  `);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode, spell } from '../../../src/games/codebreaker/codes.ts';
import { PRESETS } from '../../../src/games/codebreaker/presets.ts';
import { isRefusal } from '../../../src/lib/refusal.ts';
import { canonical } from '../../../src/text/spelling.ts';

const COLOURS = PRESETS.mastermind.symbols;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzö'];
const NUMBERS = ['1', '2', '3', '10', '11', '12'];

function read(typed, symbols, length) {
  const puzzle = { ...PRESETS.mastermind, symbols, length };
  const code = readCode(typed, puzzle, null, 'guess');
  return isRefusal(code) ? code : spell(code, puzzle);
}

test.each([
  ['red red green blue', COLOURS, 'red|red|green|blue'],
  ['  RED,red ,\tGreen,  blue\r\n', COLOURS, 'red|red|green|blue'],
  ['rrgb', COLOURS, 'red|red|green|blue'],
  ['RR GB', COLOURS, 'red|red|green|blue'],
  ['r re gre blue', COLOURS, 'red|red|green|blue'],
  ['redredgreenblue', COLOURS, 'red|red|green|blue'],
  ['Crane', LETTERS, 'c|r|a|n|e'],
  ['cr ane', LETTERS, 'c|r|a|n|e'],
  ['SCHO\u0308N', LETTERS, 's|c|h|ö|n'],
  ['❤👍🏽👍', ['❤️', '👍', '👍🏽'], '❤️|👍🏽|👍'],
  ['❤️❤️', ['❤', '⭐'], '❤|❤'],
  ['👨‍👩‍👧🇩🇪', ['🇩🇪', '👨‍👩‍👧', '👨'], '👨‍👩‍👧|🇩🇪'],
  ['a aa A', ['a', 'aa', 'A'], 'a|aa|A'],
  ['aA', ['a', 'aa', 'A'], 'a|A'],
  ['chata', ['a', 'c', 'ch', 'h', 't'], 'ch|a|t|a'],
  ['light blue dark blue', ['light blue', 'dark blue'], 'light blue|dark blue'],
  ['light blue blue', ['light', 'blue', 'light blue'], 'light blue|blue'],
  ['l, dark b', ['light blue', 'dark blue'], 'light blue|dark blue'],
  ['1,2', [',', '1', '2'], '1|,|2'],
  ['10 1 12', NUMBERS, '10|1|12'],
  ['ΟΔΟΣ', [...'οδσ'], 'ο|δ|ο|σ'],
])('reads %j', (typed, symbols, expected) => {
  expect(read(typed, symbols, expected.split('|').length)).toEqual(expected.split('|'));
});

test.each([
  ['', COLOURS, 4, 'wrong-length', 'has 0'],
  [[], COLOURS, 4, 'wrong-length', 'has 0'],
  [['rrgb'], COLOURS, 4, 'wrong-length', 'has 1'],
  ['blue', COLOURS, 4, 'wrong-length', 'has 1'],
  ['black', COLOURS, 4, 'wrong-length', 'has 1'],
  ['rrg', COLOURS, 4, 'wrong-length', 'has 3'],
  ['rrx', COLOURS, 4, 'wrong-length', 'has 1. "rrx" is not in the pool. Use red'],
  ['red pink', COLOURS, 4, 'wrong-length', 'has 2. "pink" is not in the pool'],
  ['y or b', COLOURS, 4, 'wrong-length', 'has 3'],
  ['red pink blue', COLOURS, 4, 'wrong-length', 'has 3'],
  ['cran3s', LETTERS, 5, 'wrong-length', 'has 6'],
  ['1 2 12', NUMBERS, 4, 'wrong-length', 'has 3'],
  ['r'.repeat(60_000), COLOURS, 4, 'wrong-length', 'far more'],
  ['red pink red red', COLOURS, 4, 'symbol-not-in-pool', '"pink" is not in the pool'],
  ['rrgx', COLOURS, 4, 'symbol-not-in-pool', '"x" is not in the pool'],
  [['r', 'r', 'g', 'b'], COLOURS, 4, 'symbol-not-in-pool', '"r" is not in the pool'],
  ['bbrr', ['black', 'blue', 'red'], 4, 'symbol-not-in-pool', '"b" could be black or blue'],
  ['111', NUMBERS, 2, 'symbol-not-in-pool', '"1, 11" or "11, 1"'],
  ['👍👍', ['👍🏽', '⭐'], 2, 'symbol-not-in-pool', 'not in the pool'],
])('refuses case %#', (typed, symbols, length, code, detail) => {
  expect(read(typed, symbols, length)).toMatchObject({ code, detail: expect.stringContaining(detail) });
});

test('an array of any symbols reads back as the pool spells them, however it is composed', () => {
  const symbol = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 3 });
  const games = fc
    .uniqueArray(symbol, { minLength: 1, selector: canonical })
    .chain((pool) => fc.tuple(fc.constant(pool), fc.array(fc.constantFrom(...pool), { minLength: 1 })));
  const property = fc.property(games, ([pool, guess]) => {
    const decomposed = guess.map((one) => one.normalize('NFD'));
    expect(read(decomposed, pool, guess.length)).toEqual(guess);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('the longest text is read among symbols that each begin the next', () => {
  const symbols = Array.from({ length: 64 }, (_, index) => 'ก'.repeat(index + 1));
  expect(read('ก'.repeat(2048), symbols, 32)).toEqual(Array(32).fill(symbols[63]));
  expect(read('ก'.repeat(2047), symbols, 32)).toMatchObject({ detail: expect.stringContaining('That could be') });
  expect(read('ก'.repeat(2049), symbols, 32)).toMatchObject({ detail: expect.stringContaining('has 33') });
});

test('a stored letter of 500 marks can still be typed', () => {
  const long = `b${'\u20d0'.repeat(500)}`;
  expect(read(`${long}a${long}`, ['a', long], 3)).toEqual([long, 'a', long]);
  expect(read('x'.repeat(2200), ['a', long], 3)).toMatchObject({ code: 'wrong-length' });
});

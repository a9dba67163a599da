import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cells } from '../../../src/games/stealth/campaign/stage.ts';
import { stealth } from '../../../src/games/stealth/index.ts';
import { range } from '../../../src/lib/lists.ts';
import { contextOf } from '../kit.ts';
import { layouts } from './layouts.ts';
import { after, seen, viewOf, yard } from './playing.ts';

const board = (game, line = '') => stealth.text(seen(game, line));

test("the campaign's opening boards are unchanged", async () => {
  const boards = range(12).map((index) => board(index + 1));
  await expect(`${boards.join('\n\n\n')}\n`).toMatchFileSnapshot('./fixtures/openings.txt');
});

test('every board fits 72 columns', () => {
  const property = fc.property(layouts(13, 10), ({ layout }) => {
    const lines = `${board(layout)}\n${board(layout, 'w')}`.split('\n');
    expect(lines.filter((line) => line.length > 72)).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a board tells what is held, what lies underfoot and where a stone can go', () => {
  const text = board(
    { grid: ['Sa>..', '.....', '....G'], guards: [{ type: 'rotating', row: 2, col: 0 }], stones: 1 },
    'rr',
  );
  expect(text).toContain('Keys: gold (a).');
  expect(text).toContain('Underfoot: > at 0,2.');
  expect(text).toContain('Or throw ROW COL, at: 0,0 1,0 1,1 2,1 2,2');
});

test.each([
  [2, 'rrr', 'Caught: the static guard at 1,3 lit your cell.'],
  [6, 'w dd r d', 'Caught: the cell was still warm.'],
  [
    { grid: yard(), guards: [{ type: 'patrolling', path: cells('0,1 0,2') }] },
    'r',
    'you walked into the patrolling guard.',
  ],
  [{ grid: yard(4), princess: true }, 'rrrd', "Caught: the princess's light found you."],
  [{ grid: yard(3) }, 'rrdd', 'You reached the goal in 4 turns: 3 stars of 3.'],
])('a finished game says how it ended, case %#', (game, line, ending) => {
  expect(board(game, line).split('\n').at(-1)).toContain(ending);
});

test('a forfeit is not told as a capture', () => {
  expect(stealth.text(viewOf(stealth.forfeit(after(1), [0], contextOf())))).toMatch(/The game was given up\.$/);
});

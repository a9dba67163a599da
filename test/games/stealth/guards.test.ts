import { describe, expect, test } from 'vitest';
import { cells } from '../../../src/games/stealth/campaign/stage.ts';
import { range } from '../../../src/lib/lists.ts';
import { seen, yard } from './playing.ts';

/** What `read` finds in the first guard at turns 0, 1, …, while the player waits in the corner. */
const watch = (guard, turns, read) =>
  range(turns).map((turn) => read(seen({ grid: yard(9), guards: [guard] }, 'w'.repeat(turn)).guards[0]));
const stance = ({ row, col, facing }) => `${row},${col} ${facing}`;

describe('cycles', () => {
  test("a static guard's aura runs down to -1 and starts again", () => {
    expect(watch({ type: 'static', row: 5, col: 5 }, 6, ({ aura }) => aura)).toEqual([2, 1, 0, -1, 2, 1]);
    expect(watch({ type: 'static', row: 5, col: 5, radius: 0 }, 3, ({ aura }) => aura)).toEqual([0, -1, 0]);
  });

  test('a sniper turns when the turn is a multiple of its cadence', () => {
    const aims = (cadence) => watch({ type: 'sniper', row: 5, col: 5, cadence }, 7, ({ facing }) => facing[0]).join('');
    expect([0, 1, 2, 3].map(aims)).toEqual(['uuuuuuu', 'urdlurd', 'uurrddl', 'uuurrrd']);
  });

  test('a patrol faces the way it has just stepped, and turns back without a pause', () => {
    expect(watch({ type: 'patrolling', path: cells('4,4 4,5 5,5') }, 6, stance)).toEqual([
      '4,4 right',
      '4,5 right',
      '5,5 down',
      '4,5 up',
      '4,4 left',
      '4,5 right',
    ]);
  });

  test('a closed path pauses for a turn, even one that only goes there and back', () => {
    const stances = watch({ type: 'patrolling', path: cells('4,4 4,5 4,4') }, 5, stance);
    expect(stances).toEqual(['4,4 right', '4,5 right', '4,4 left', '4,4 left', '4,5 right']);
  });

  test('defaults are those of the rules', () => {
    const types = ['rotating', 'blinking', 'mirror', 'chaser', 'sniper', 'suspicion'];
    expect(seen({ grid: yard(), guards: types.map((type, col) => ({ type, row: 6, col })) }).guards).toMatchObject([
      { facing: 'up' },
      { on: true, cells: cells('5,1 6,0 6,1 6,2') },
      { turn: 'cw' },
      { radius: 3, facing: 'up', home: [6, 3] },
      { facing: 'up', cadence: 2 },
      { range: 3, tier: 0 },
    ]);
  });
});

describe('chasers', () => {
  test.each([
    ['up before right', ['..S', '...', '..G'], { row: 2, col: 0 }, '1,0 up'],
    ['up before left', ['S..', '...', 'G..'], { row: 2, col: 2 }, '1,2 up'],
    ['right before down', ['..G', '...', '..S'], { row: 0, col: 0 }, '0,1 right'],
    ['down before left', ['G..', '...', 'S..'], { row: 0, col: 2 }, '1,2 down'],
    ['the short way round a wall', ['.S...', '.###.', '....G'], { row: 2, col: 1 }, '2,0 left'],
    ['a shut door as if it were floor', ['.S..', '#A#.', '...G'], { row: 2, col: 1 }, '1,1 up'],
    ['a one-way tile against its arrow', ['.S..', '#v#.', '...G'], { row: 2, col: 1 }, '1,1 up'],
    ['no step where there is no route', ['S..', '###', '..G'], { row: 2, col: 0 }, '2,0 up'],
  ])('a chaser takes %s', (_, grid, cell, expected) => {
    expect(stance(seen({ grid, guards: [{ type: 'chaser', ...cell, radius: 4 }] }, 'w').guards[0])).toBe(expected);
  });

  test("it senses the player's new cell, from where it stands and not from home", () => {
    const layout = {
      grid: ['..S.....', '########', '.......G'],
      guards: [{ type: 'chaser', row: 0, col: 7, radius: 4 }],
    };
    expect(['w', 'r', 'rl', 'rll'].map((line) => seen(layout, line).guards[0].col)).toEqual([7, 6, 5, 4]);
  });
});

describe('beams', () => {
  test('a mirror turns a beam by its direction of travel, from any side', () => {
    const guards = [
      { type: 'sniper', row: 2, col: 4, facing: 'left' },
      { type: 'mirror', row: 2, col: 2 },
    ];
    expect(seen({ grid: yard(5), guards }).lit).toEqual(cells('0,2 1,2 2,2 2,3 2,4'));
  });

  test('a mirror one cell past the reach bends nothing', () => {
    const guards = [
      { type: 'rotating', row: 2, col: 0, facing: 'right' },
      { type: 'mirror', row: 2, col: 6 },
    ];
    expect(seen({ grid: yard(), guards }).lit).toEqual(cells('2,0 2,1 2,2 2,3 2,4 2,5 2,6'));
  });

  test('a wall stops a beam', () => {
    const guards = [{ type: 'sniper', row: 1, col: 0, facing: 'right' }];
    expect(seen({ grid: ['S...', '..#.', '...G'], guards }).lit).toEqual(cells('1,0 1,1'));
  });
});

describe('stones', () => {
  const throwing = (guards) => ({ grid: ['.....', '.....', '..S..', '.....', '....G'], guards, stones: 2 });

  test.each([
    ['1,3', 'down'],
    ['0,3', 'up'],
    ['2,3', 'down'],
    ['1,4', 'right'],
    ['1,1', 'left'],
    ['0,2', 'up'],
    ['2,4', 'down'],
  ])('a guard at 1,3 who hears a stone at %s faces %s', (target, facing) => {
    expect(seen(throwing([{ type: 'rotating', row: 1, col: 3 }]), target).guards[0].facing).toBe(facing);
  });

  test('a rotating guard turns on from where the stone left it', () => {
    expect(seen(throwing([{ type: 'rotating', row: 1, col: 3 }]), '1,1 w').guards[0].facing).toBe('up');
  });

  test('a guard who turns towards the thrower catches them', () => {
    expect(seen(throwing([{ type: 'rotating', row: 2, col: 4 }]), '2,3').caught).toEqual({ cause: 'light', guard: 0 });
  });

  test('only guards within 2 are held, measured before they move', () => {
    const patrols = ['0,0 0,1', '0,4 0,3'].map((path) => ({ type: 'patrolling', path: cells(path) }));
    expect(seen(throwing(patrols), '0,1').guards.map(stance)).toEqual(['0,0 right', '0,3 left']);
  });

  test('a patrol keeps the facing of a stone through its pause', () => {
    const layout = throwing([{ type: 'patrolling', path: cells('0,0 0,1 0,0') }]);
    expect(['ww', 'ww 1,0', 'ww 1,0 w', 'ww 1,0 ww'].map((line) => stance(seen(layout, line).guards[0]))).toEqual([
      '0,0 left',
      '0,0 down',
      '0,0 down',
      '0,1 right',
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cells } from '../../../src/games/stealth/campaign/stage.ts';
import { CELL_COUNT, cellAt, pairOf } from '../../../src/games/stealth/cells.ts';
import { stealth } from '../../../src/games/stealth/index.ts';
import { parse, STEPS_AND_WAIT } from '../../../src/games/stealth/moves.ts';
import { play } from '../../../src/games/stealth/position.ts';
import { range } from '../../../src/lib/lists.ts';
import { isRefusal } from '../../../src/lib/refusal.ts';
import { contextOf } from '../kit.ts';
import { layouts } from './layouts.ts';
import { after, movesOf, seen, viewOf, yard } from './playing.ts';

const attempt = (layout, line) => stealth.apply(after(layout), 0, movesOf(line)[0], contextOf());

describe('refusals', () => {
  const boxed = { grid: ['.#.', 'AS<', '..G'] };
  const armed = { grid: ['S#...', '.....', '....G'], guards: [{ type: 'rotating', row: 2, col: 3 }], stones: 1 };

  test.each([
    ['off-board', { grid: yard() }, 'u', 'The board has no row -1, column 0.'],
    ['wall', boxed, 'u', 'There is a wall at row 0, column 1.'],
    ['door-locked', boxed, 'l', 'The door at row 1, column 0 needs the gold key (a).'],
    ['one-way', boxed, 'r', 'The one-way tile at row 1, column 2 can only be entered by moving left.'],
    ['no-stones', { ...armed, stones: 0 }, '2,1', 'You have no stones to throw.'],
    ['off-board', armed, '0,-1', 'The board has no row 0, column -1.'],
    ['wall', armed, '0,1', 'There is a wall at row 0, column 1.'],
    ['out-of-range', armed, '0,0', 'A stone flies 1 to 3 cells, and row 0, column 0 is 0 away.'],
    ['out-of-range', armed, '2,2', 'A stone flies 1 to 3 cells, and row 2, column 2 is 4 away.'],
    ['throw-blocked', armed, '0,3', "The wall at row 0, column 1 is in the stone's way."],
    ['nobody-hears', armed, '1,1', 'No rotating, patrolling or chaser guard is within 2 cells of row 1, column 1.'],
  ])('%s, case %#', (code, layout, line, detail) => {
    expect(attempt(layout, line)).toEqual({
      refused: true,
      code,
      detail,
      values: expect.any(Object),
      sentence: { catalogue: 'stealth', key: code },
    });
    expect(stealth.refusals).toHaveProperty(code);
  });

  // The thrower stands at 3,3. Each row gives a target and the only walls that stop the stone.
  test.each([
    ['3,6', '3,4 3,5'],
    ['0,3', '1,3 2,3'],
    ['2,2', ''],
    ['4,2', ''],
    ['5,4', '4,4'],
    ['5,2', '4,3'],
    ['1,4', '2,4'],
    ['1,2', '2,3'],
    ['4,5', '4,4'],
    ['2,5', '3,4'],
    ['4,1', '4,2'],
    ['2,1', '3,2'],
  ])('a stone for %s is stopped only by a wall at [%s]', (target, walls) => {
    const [[row, col]] = cells(target);
    const blocking = range(48).filter((index) => {
      if (index === 24 || index === row * 7 + col) return false;
      const grid = [...`${'.'.repeat(24)}S${'.'.repeat(23)}G`].with(index, '#').join('').match(/.{7}/g);
      return isRefusal(attempt({ grid, guards: [{ type: 'rotating', row, col }], stones: 1, par: 1 }, target));
    });
    expect(blocking.map((index) => `${Math.floor(index / 7)},${index % 7}`).join(' ')).toBe(walls);
  });
});

describe('notation', () => {
  test.each([
    ['  Move   UP ', { type: 'move', direction: 'up' }],
    ['throw 10, 2', { type: 'throw', row: 10, col: 2 }],
    ['THROW\t1 2', { type: 'throw', row: 1, col: 2 }],
  ])('%j is read', (notation, move) => expect(parse(notation)).toEqual(move));

  test.each(['', 'n', 'up up', 'throw 1', 'throw 12', 'throw 1 2 3', 'throw 1.5 2'])('%j is refused', (notation) => {
    expect(parse(notation)).toMatchObject({
      code: 'invalid-request',
      detail: expect.stringContaining('throw ROW COL'),
    });
  });
});

describe('a turn', () => {
  const lamp = (grid, more = {}) => ({
    grid,
    guards: [{ type: 'blinking', row: 2, col: 0, cells: [[0, 1]] }],
    ...more,
  });

  test('a key and its door leave floor, and a second key of the colour stays where it is', () => {
    const view = seen({ grid: ['SaAb', 'a...', '..BG'] }, 'rr');
    expect(view).toMatchObject({ grid: ['S..b', 'a...', '..BG'], keys: ['a'] });
  });

  test('nobody is caught at turn 0', () => {
    const view = seen({ grid: yard(), guards: [{ type: 'static', row: 0, col: 1 }] });
    expect(view).toMatchObject({ status: 'in-progress', lit: expect.arrayContaining([[0, 0]]), warm: [] });
  });

  test('a lit cell may be entered as it goes dark, unless it decays', () => {
    expect(seen(lamp(['S..', '...', '..G']), 'r').status).toBe('in-progress');
    const warm = { status: 'lost', caught: { cause: 'warm', guard: null }, lit: [], warm: [[0, 1]] };
    expect(seen(lamp(['S~.', '...', '..G']), 'r')).toMatchObject(warm);
    expect(seen(lamp(['Sa.', '...', '..G'], { decayAll: true }), 'r')).toMatchObject(warm);
  });

  test('a cell is warm for one turn only', () => {
    const layout = { grid: yard(), guards: [{ type: 'static', row: 3, col: 3, radius: 1 }], decayAll: true };
    expect(['w', 'ww', 'www'].map((line) => seen(layout, line).warm)).toEqual([cells('2,3 3,2 3,4 4,3'), [[3, 3]], []]);
  });

  test('a win leaves guards, light and warmth as they were, even with a patrol on the goal', () => {
    const patrol = { type: 'patrolling', path: cells('0,2 0,1') };
    const layout = { grid: ['.G.', 'S..', '...'], guards: [patrol], decayAll: true };
    const { guards, lit, warm } = seen(layout, 'r');
    expect(guards[0]).toMatchObject({ row: 0, col: 1 });
    expect(warm).not.toEqual([]);
    expect(seen(layout, 'ru')).toMatchObject({
      status: 'won',
      turn: 2,
      guards,
      lit,
      warm,
      preview: null,
      legalMoves: [],
    });
  });

  test("a walker's cell is deadly as it leaves, and a dark watcher's is not", () => {
    const patrol = { type: 'patrolling', path: cells('0,1 0,2') };
    expect(seen({ grid: yard(), guards: [patrol] }, 'r').caught).toEqual({ cause: 'contact', guard: 0 });
    expect(seen({ grid: yard(), guards: [{ type: 'suspicion', row: 0, col: 1 }] }, 'r').caught).toBeNull();
  });

  test('the wave starts at distance 4, and goes on growing when the player backs away', () => {
    const layout = { grid: ['S.....G', '#######', '.......'], princess: true };
    expect(['r', 'rr', 'rrl', 'rrll'].map((line) => seen(layout, line).wave)).toEqual([0, 1, 2, 3]);
    expect(seen(layout, 'rrll www')).toMatchObject({ wave: 6, caught: { cause: 'wave', guard: null } });
  });
});

describe('the preview', () => {
  test("is the light and warmth after every step and the wait, and the walkers' cells now", () => {
    const guards = [
      { type: 'patrolling', path: cells('4,0 4,1') },
      { type: 'blinking', row: 2, col: 4, cells: [[2, 4]] },
      { type: 'suspicion', row: 0, col: 2, range: 1 },
    ];
    const layout = { grid: ['S....', '.....', '....~', '.....', '....G'], guards };
    expect(seen(layout).preview).toEqual(cells('2,4 4,0 4,1 4,2'));
    expect(seen(layout, 'r').preview).toEqual(cells('0,1 0,2 0,3 1,2 2,4 3,0 4,0 4,1'));
  });

  test('leaves out the step into the goal, and is null where the level bars it', () => {
    const layout = { grid: ['SG.', '...', '...'], guards: [{ type: 'blinking', row: 2, col: 2 }] };
    expect(seen(layout).preview).toEqual([]);
    expect(seen({ ...layout, allowPreview: false }).preview).toBeNull();
  });
});

test('undo reaches back 50 moves where the level allows it, and such games still count', () => {
  expect([8, 9].map((level) => stealth.undo.depth(after(level)))).toEqual([50, 0]);
  expect(stealth.undo.counts).toBe(true);
  const viewer = { seat: 0, concealed: false, canUndo: true, canRedo: false };
  expect(stealth.view(after(1, 'r'), viewer)).toMatchObject({ canUndo: true, canRedo: false });
});

describe('in random games', () => {
  /** Calls `check` with each view of a game that avoids capture while it can. */
  function throughout(numRuns, check) {
    const property = fc.property(layouts(9, 6), ({ layout, random }) => {
      let state = after(layout);
      for (const _ of range(12)) {
        const view = viewOf(state);
        check(view);
        const nexts = view.legalMoves.map(({ move }) => play(state.position, move));
        const alive = nexts.filter(({ status }) => status === 'in-progress');
        if (alive.length === 0) return;
        state = { ...state, position: random.pick(alive) };
      }
    });
    fc.assert(property, { seed: 7, numRuns });
  }

  test('a step or a wait that ends outside the preview is safe', () => {
    let captures = 0;
    throughout(200, (view) => {
      for (const next of STEPS_AND_WAIT.map((move) => play(view, move))) {
        if (next.status !== 'lost') continue;
        captures++;
        expect(view.preview).toContainEqual(pairOf(next.player));
      }
    });
    expect(captures).toBeGreaterThan(500);
  });

  test('the legal moves are exactly those accepted', () => {
    const every = [...STEPS_AND_WAIT, ...range(CELL_COUNT).map((index) => ({ type: 'throw', ...cellAt(index) }))];
    throughout(40, (view) => {
      expect(view.legalMoves.map(({ move }) => move)).toEqual(every.filter((move) => !isRefusal(play(view, move))));
    });
  });

  test("the guards' order has no effect", () => {
    throughout(40, (view) => {
      for (const { move } of view.legalMoves) {
        const { status, warm, guards } = play(view, move);
        const mirrored = play({ ...view, guards: view.guards.toReversed() }, move);
        expect(mirrored).toMatchObject({ status, warm, guards: guards.toReversed() });
      }
    });
  });
});

import { describe, expect, test } from 'vitest';
import { cells } from '../../../src/games/stealth/campaign/stage.ts';
import { stealth } from '../../../src/games/stealth/index.ts';
import { starsFor } from '../../../src/games/stealth/par.ts';
import { solveTool } from '../../../src/games/stealth/solve-tool.ts';
import { range } from '../../../src/lib/lists.ts';
import { seen, setupOf, solved, yard } from './playing.ts';

const grid = ['S.#', '...', '..G'];
const guarded = (...guards) => ({ grid, guards });
const eye = (row, col) => ({ type: 'suspicion', row, col });
const patrol = (path) => ({ type: 'patrolling', path: cells(path) });

describe('a bad layout', () => {
  test.each([
    [{ grid: ['S..', '.x.', '..G'] }, 'grid.1', 'unknown tile, "x" at row 1, column 1'],
    [{ grid: ['S..', '.\u001b.', '..G'] }, 'grid.1', '"\ufffd" at row 1, column 1'],
    [{ grid: ['S..', '.🐈.', '..G'] }, 'grid.1', '"🐈" at row 1, column 1'],
    [{ grid: ['S..', '...', '...G'] }, 'grid.2', 'row 2 has 4 tiles and row 0 has 3'],
    [{ grid: ['...', '...', '..G'] }, 'grid', 'no start'],
    [{ grid: ['S..', '...', '...'] }, 'grid', 'no goal'],
    [{ grid: ['S..', '..S', '..G'] }, 'grid.1', 'second start (S) at row 1, column 2'],
    [{ grid: ['S..', '...', '.GG'] }, 'grid.2', 'second goal (G) at row 2, column 2'],
    [{ grid, princess: true }, 'princess', 'at least 5 cells from the goal, but at row 0, column 0 it is 4 away'],
    [guarded(eye(1, 1), eye(3, 0)), 'guards.1', 'Guard 1 (suspicion) starts off the board, at row 3, column 0'],
    [guarded(eye(0, -1)), 'guards.0', 'starts off the board, at row 0, column -1'],
    [guarded(eye(0, 2)), 'guards.0', 'starts on a wall, at row 0, column 2'],
    [guarded(eye(0, 0)), 'guards.0', "starts on the player's start"],
    [guarded(patrol('0,0 0,1')), 'guards.0', "Guard 0 (patrolling) starts on the player's start"],
    [guarded(patrol('1,1 1,2'), eye(1, 1)), 'guards.1', 'starts on the same cell as guard 0, at row 1, column 1'],
    [guarded(patrol('0,1 0,2')), 'guards.0.path.1', 'entry 1 of its path on a wall, at row 0, column 2'],
    [guarded(patrol('1,3 1,2')), 'guards.0.path.0', 'entry 0 of its path off the board'],
    [guarded(patrol('1,0 1,1 2,2')), 'guards.0.path.2', 'from row 1, column 1 to row 2, column 2 in one step'],
    [guarded(patrol('1,0 1,0')), 'guards.0.path.1', 'from row 1, column 0 to row 1, column 0 in one step'],
    [guarded({ type: 'blinking', row: 1, col: 1, cells: cells('1,1 0,2') }), 'guards.0.cells.1', 'on a wall'],
  ])('is refused at its fault, case %#', (layout, path, words) => {
    const refusal = stealth.configure(stealth.schemas.options.parse({ layout }), null);
    const errors = [{ path: `layout.${path}`, message: expect.stringContaining(words) }];
    expect(refusal).toMatchObject({ code: 'invalid-request', errors });
    expect(solveTool.run({ layout }, null)).toEqual(refusal);
  });

  test.each([
    [{ grid: ['S.G', '...'] }, 'grid'],
    [{ grid: [...yard(13), '.'.repeat(13)] }, 'grid'],
    [{ grid: ['S..', '..', '..G'] }, 'grid.1'],
    [{ grid, stones: 6 }, 'stones'],
    [{ grid, par: 0 }, 'par'],
    [{ grid, name: 'Mine' }, ''],
    [guarded(...range(11).map(() => eye(1, 1))), 'guards'],
    [guarded({ type: 'dragon', row: 1, col: 1 }), 'guards.0.type'],
    [guarded(eye(1.5, 1)), 'guards.0.row'],
    [guarded({ ...eye(1, 1), radius: 2 }), 'guards.0'],
    [guarded({ ...eye(1, 1), range: 0 }), 'guards.0.range'],
    [guarded({ type: 'static', row: 1, col: 1, radius: 7 }), 'guards.0.radius'],
    [guarded({ type: 'chaser', row: 1, col: 1, radius: 0 }), 'guards.0.radius'],
    [guarded({ type: 'sniper', row: 1, col: 1, cadence: 9 }), 'guards.0.cadence'],
    [guarded({ type: 'rotating', row: 1, col: 1, facing: 'north' }), 'guards.0.facing'],
    [guarded({ type: 'blinking', row: 1, col: 1, cells: [] }), 'guards.0.cells'],
    [guarded(patrol('1,1')), 'guards.0.path'],
    [guarded(patrol('1,1 1,2,3')), 'guards.0.path.1'],
  ])('that breaks a limit does not fit the schema, case %#', (layout, path) => {
    const { error } = stealth.schemas.options.safeParse({ layout });
    expect(error.issues.map((issue) => issue.path.slice(1).join('.'))).toEqual([path]);
  });

  test('beside a level is refused', () => {
    expect(stealth.configure({ level: 1, layout: { grid } }, null)).toMatchObject({ code: 'invalid-request' });
  });
});

describe('a posted layout', () => {
  test('may be unwinnable, with a keyless door, a guard on the goal and a path over the start', () => {
    const layout = { grid: ['S.A', '..#', '.#G'], guards: [eye(2, 2), patrol('1,0 0,0')] };
    expect(stealth.configure({ layout }, null)).toMatchObject({ variant: 'custom', setup: { layout: { par: null } } });
  });

  test('is stored with its defaults, in a form that can be posted again', () => {
    const setup = setupOf(guarded({ type: 'blinking', row: 0, col: 1 }));
    expect(setup.layout).toMatchObject({
      stones: 0,
      allowUndo: true,
      guards: [{ on: true, cells: cells('0,0 0,1 1,1') }],
    });
    expect(setupOf(setup.layout)).toEqual(setup);
  });

  test('earns 3 stars within par, 2 within par + 3, and then 1', () => {
    const stars = (waits) => seen({ grid, par: 5 }, `${'w'.repeat(waits)}ddrr`).stars;
    expect(range(6).map(stars)).toEqual([3, 3, 2, 2, 2, 1]);
    expect(seen({ grid }, 'ddr').stars).toBeNull();
  });

  test('with no par, gets one from the solver however large it is, and else any win earns 1 star', () => {
    const guards = [3, 6, 9].map((row) => ({ type: 'chaser', row, col: 12 - row, radius: 2 }));
    const layout = { grid: yard(13), guards, stones: 2 };
    const { moves } = solved(layout);
    expect(seen(layout, moves)).toMatchObject({ status: 'won', par: moves.length + 2, stars: 3 });
    expect(starsFor(1, null)).toBe(1);
  });
});

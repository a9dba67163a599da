// A layout while it is being drawn. The server says whether it is a sound one.
import {
  ahead,
  type Cell,
  CLOCKWISE,
  cellOf,
  DIRECTIONS,
  distance,
  isSameCell,
  pairOf,
} from '../../../src/games/stealth/cells.ts';
import type { Guard } from '../../../src/games/stealth/guard-schema.ts';
import { guardOf } from '../../../src/games/stealth/guards.ts';
import { FLOOR, GOAL, START, WALL } from '../../../src/games/stealth/signs.ts';
import { range } from '../../../src/lib/lists.ts';
import { recall, remember } from '../../frame/memory.ts';
import type { GuardType, Layout } from '../types.ts';

type Post = NonNullable<Layout['guards']>[number];

export type Tool = { readonly tile: string } | { readonly guard: GuardType };

const MEMORY = 'stealth layout';
const ARROWS = '>v<^';
const WIDEST_RANGE = 4;

const EXAMPLE: Layout = {
  grid: ['S..#...', '.#.#.#.', '.#...#.', '.###.#.', '.....#.', '.#.#.#.', '...#..G'],
  guards: [
    { type: 'rotating', row: 6, col: 4, facing: 'right' },
    { type: 'static', row: 0, col: 2, radius: 1 },
  ],
};

export function recalledDraft(): Layout {
  // Only `rememberDraft` writes it.
  return JSON.parse(recall(MEMORY) ?? 'null') ?? EXAMPLE;
}

export const rememberDraft = (layout: Layout): void => remember(MEMORY, JSON.stringify(layout));

/** The guard as it starts, with the API's defaults. */
export function guardAt(post: Post): Guard {
  switch (post.type) {
    case 'static':
      return guardOf({ radius: 2, ...post });
    case 'rotating':
      return guardOf({ facing: 'up', ...post });
    case 'blinking':
      return guardOf({ on: true, cells: [], ...post });
    case 'patrolling':
      return guardOf(post);
    case 'mirror':
      return guardOf({ turn: 'cw', ...post });
    case 'chaser':
      return guardOf({ radius: 3, ...post });
    case 'sniper':
      return guardOf({ facing: 'up', cadence: 2, ...post });
    case 'suspicion':
      return guardOf({ range: 3, ...post });
  }
}

export function startOf({ grid }: Layout): Cell | undefined {
  const row = grid.findIndex((line) => line.includes(START));
  return row < 0 ? undefined : { row, col: grid[row]?.indexOf(START) ?? 0 };
}

const isOpen = ({ grid }: Layout, { row, col }: Cell): boolean => (grid[row]?.[col] ?? WALL) !== WALL;

/** Without the guards that stand or walk where there is no floor now. */
function settled(layout: Layout): Layout {
  const guards = (layout.guards ?? []).filter((post) =>
    (post.type === 'patrolling' ? post.path.map(cellOf) : [post]).every((cell) => isOpen(layout, cell)),
  );
  return { ...layout, guards };
}

export function resized(layout: Layout, rows: number, cols: number): Layout {
  const grid = range(rows).map((row) => (layout.grid[row] ?? '').padEnd(cols, FLOOR).slice(0, cols));
  return settled({ ...layout, grid });
}

const without = ({ guards = [] }: Layout, cell: Cell): Post[] =>
  guards.filter((post) => !isSameCell(guardAt(post), cell));

function withTile(layout: Layout, cell: Cell, tile: string): Layout {
  const turns = ARROWS.includes(tile) ? ARROWS.indexOf(layout.grid[cell.row]?.[cell.col] ?? WALL) + 1 : null;
  const sign = turns === null ? tile : ARROWS.charAt(turns % ARROWS.length);
  const grid = layout.grid.map((before, row) => {
    const line = tile === START || tile === GOAL ? before.replace(tile, FLOOR) : before;
    return row === cell.row ? line.slice(0, cell.col) + sign + line.slice(cell.col + 1) : line;
  });
  const clears = tile === FLOOR || tile === START;
  return settled({ ...layout, grid, ...(clears && { guards: without(layout, cell) }) });
}

/** The same guard in its next setting. */
function adjusted(post: Post): Post {
  const guard = guardAt(post);
  const { row, col } = guard;
  const wider = (reach: number): number => (reach % WIDEST_RANGE) + 1;
  switch (guard.type) {
    case 'static':
    case 'chaser':
      return { type: guard.type, row, col, radius: wider(guard.radius) };
    case 'suspicion':
      return { type: guard.type, row, col, range: wider(guard.range) };
    case 'mirror':
      return { ...guard, turn: guard.turn === 'cw' ? 'ccw' : 'cw' };
    case 'rotating':
      return { ...guard, facing: CLOCKWISE[guard.facing] };
    case 'sniper':
      return { type: guard.type, row, col, cadence: guard.cadence, facing: CLOCKWISE[guard.facing] };
    default:
      return post;
  }
}

/** A cell beside the end of the latest patrol's path lengthens it. Any other starts a new patrol. */
function withPatrol(layout: Layout, cell: Cell): Post[] {
  const { guards = [] } = layout;
  const latest = guards.at(-1);
  if (latest?.type === 'patrolling') {
    const gap = distance(cellOf(latest.path.at(-1) ?? []), cell);
    if (gap === 0) return guards;
    if (gap === 1) return guards.with(-1, { ...latest, path: [...latest.path, pairOf(cell)] });
  }
  const second = DIRECTIONS.map((way) => ahead(cell, CLOCKWISE[way])).find((each) => isOpen(layout, each));
  return second ? [...without(layout, cell), { type: 'patrolling', path: [pairOf(cell), pairOf(second)] }] : guards;
}

export function painted(layout: Layout, tool: Tool, cell: Cell): Layout {
  if ('tile' in tool) return withTile(layout, cell, tool.tile);
  const floored = isOpen(layout, cell) ? layout : withTile(layout, cell, FLOOR);
  if (tool.guard === 'patrolling') return { ...floored, guards: withPatrol(floored, cell) };
  const guards = floored.guards ?? [];
  const same = guards.find((post) => post.type === tool.guard && isSameCell(guardAt(post), cell));
  if (same) return { ...floored, guards: guards.map((post) => (post === same ? adjusted(post) : post)) };
  return { ...floored, guards: [...without(floored, cell), { type: tool.guard, ...cell }] };
}

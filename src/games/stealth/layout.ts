import { itemAt } from '../../lib/lists.ts';
import { type Refusal, refuse } from '../../lib/refusal.ts';
import { quoted } from '../../text/safe-text.ts';
import { type Cell, cellOf, diamond, distance, isSameCell, type Pair, placeOf, sortedPairs } from './cells.ts';
import type { Layout, Post } from './layout-schema.ts';
import { WAKING_DISTANCE } from './princess.ts';
import { cellsOf, GOAL, type Grid, isOpen, onlyCellOf, START, TILES, tileAt, WALL } from './tiles.ts';

/** A layout with every default filled in. */
export interface Level extends Required<Omit<Layout, 'guards' | 'par'>> {
  readonly guards: Required<Post>[];
  /** Null if none is known. */
  readonly par: number | null;
}

export function levelOf(layout: Layout): Level {
  return {
    grid: layout.grid,
    guards: (layout.guards ?? []).map((post) => withDefaults(post, layout.grid)),
    stones: layout.stones ?? 0,
    allowUndo: layout.allowUndo ?? true,
    allowPreview: layout.allowPreview ?? true,
    decayAll: layout.decayAll ?? false,
    princess: layout.princess ?? false,
    par: layout.par ?? null,
  };
}

function withDefaults(post: Post, grid: Grid): Required<Post> {
  switch (post.type) {
    case 'static':
      return { ...post, radius: post.radius ?? 2 };
    case 'rotating':
      return { ...post, facing: post.facing ?? 'up' };
    case 'blinking': {
      const cells = post.cells?.map(cellOf) ?? diamond(post, 1).filter((cell) => isOpen(grid, cell));
      return { ...post, on: post.on ?? true, cells: sortedPairs(cells) };
    }
    case 'patrolling':
      return post;
    case 'mirror':
      return { ...post, turn: post.turn ?? 'cw' };
    case 'chaser':
      return { ...post, radius: post.radius ?? 3 };
    case 'sniper':
      return { ...post, facing: post.facing ?? 'up', cadence: post.cadence ?? 2 };
    case 'suspicion':
      return { ...post, range: post.range ?? 3 };
  }
}

/** The first fault that the schema cannot see, if any. Rows, columns and guards are counted from 0, as in paths. */
export function barsLayout({ grid, guards = [], princess }: Layout): Refusal | null {
  return (
    firstFault(grid, (line, row) => barsRow(line, row, itemAt(grid, 0).length)) ??
    barsLandmark(grid, START, 'start') ??
    barsLandmark(grid, GOAL, 'goal') ??
    (princess ? barsPrincess(grid) : null) ??
    firstFault(guards, (post, index) => barsPost(post, guards.slice(0, index), grid))
  );
}

function firstFault<Item>(items: readonly Item[], bars: (item: Item, index: number) => Refusal | null): Refusal | null {
  for (const [index, item] of items.entries()) {
    const refusal = bars(item, index);
    if (refusal !== null) return refusal;
  }
  return null;
}

function fault(path: string, detail: string): Refusal {
  return refuse('invalid-request', detail, `layout.${path}`);
}

function barsRow(line: string, row: number, width: number): Refusal | null {
  const tiles = [...line];
  const col = tiles.findIndex((tile) => !TILES.includes(tile));
  if (col >= 0) {
    const unknown = `${quoted(itemAt(tiles, col))} at ${placeOf({ row, col })}`;
    return fault(`grid.${row}`, `The grid has an unknown tile, ${unknown}. Use ${[...TILES].join(' ')}`);
  }
  if (line.length === width) return null;
  return fault(
    `grid.${row}`,
    `Rows must be of equal length: row ${row} has ${line.length} tiles and row 0 has ${width}.`,
  );
}

function barsLandmark(grid: Grid, tile: string, name: string): Refusal | null {
  const [first, second] = cellsOf(grid, tile);
  if (first === undefined) return fault('grid', `The grid has no ${name}: it needs one ${tile}.`);
  if (second === undefined) return null;
  return fault(`grid.${second.row}`, `The grid has a second ${name} (${tile}) at ${placeOf(second)}: it may have one.`);
}

function barsPrincess(grid: Grid): Refusal | null {
  const start = onlyCellOf(grid, START);
  const gap = distance(start, onlyCellOf(grid, GOAL));
  if (gap > WAKING_DISTANCE) return null;
  const rule = `With a princess the start must be at least ${WAKING_DISTANCE + 1} cells from the goal`;
  return fault('princess', `${rule}, but at ${placeOf(start)} it is ${gap} away.`);
}

function startOf(post: Post): Cell {
  return post.type === 'patrolling' ? cellOf(itemAt(post.path, 0)) : post;
}

/** "off the board" or "on a wall", for a cell that is not open. */
function misplaced(grid: Grid, cell: Cell): string {
  return `${tileAt(grid, cell) === WALL ? 'on a wall' : 'off the board'}, at ${placeOf(cell)}`;
}

function barsPost(post: Post, earlier: readonly Post[], grid: Grid): Refusal | null {
  const postFault = (field: string, problem: string): Refusal =>
    fault(`guards.${earlier.length}${field}`, `Guard ${earlier.length} (${post.type}) ${problem}.`);
  const barsList = (field: string, pairs: readonly Pair[]): Refusal | null =>
    firstFault(pairs.map(cellOf), (cell, index) =>
      isOpen(grid, cell)
        ? null
        : postFault(`.${field}.${index}`, `has entry ${index} of its ${field} ${misplaced(grid, cell)}`),
    );
  const barsLeap = (path: readonly Cell[]): Refusal | null =>
    firstFault(path.slice(1), (cell, index) => {
      const previous = itemAt(path, index);
      if (distance(previous, cell) === 1) return null;
      return postFault(`.path.${index + 1}`, `cannot go from ${placeOf(previous)} to ${placeOf(cell)} in one step`);
    });

  const listFault =
    post.type === 'patrolling'
      ? (barsList('path', post.path) ?? barsLeap(post.path.map(cellOf)))
      : barsList('cells', (post.type === 'blinking' && post.cells) || []);
  if (listFault !== null) return listFault;

  const start = startOf(post);
  if (!isOpen(grid, start)) return postFault('', `starts ${misplaced(grid, start)}`);
  if (tileAt(grid, start) === START) return postFault('', `starts on the player's start, at ${placeOf(start)}`);
  const other = earlier.findIndex((rival) => isSameCell(startOf(rival), start));
  return other < 0 ? null : postFault('', `starts on the same cell as guard ${other}, at ${placeOf(start)}`);
}

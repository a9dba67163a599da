import { itemAt } from '../../lib/lists.ts';
import type { Refusal } from '../../lib/refusal.ts';
import { excerpt } from '../../text/safe-text.ts';
import { type Cell, cellOf, diamond, distance, isSameCell, type Pair, placeOf, sortedPairs } from './cells.ts';
import type { Layout, Post } from './layout-schema.ts';
import { messages } from './messages/index.ts';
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

function barsRow(line: string, row: number, width: number): Refusal | null {
  const path = `layout.grid.${row}`;
  const tiles = [...line];
  const col = tiles.findIndex((tile) => !TILES.includes(tile));
  if (col >= 0) {
    const values = { row, col, tile: excerpt(itemAt(tiles, col)), tiles: [...TILES] };
    return messages.refuse('invalid-request:unknown-tile', values, path);
  }
  if (line.length === width) return null;
  return messages.refuse('invalid-request:ragged-row', { row, given: line.length, expected: width }, path);
}

function barsLandmark(grid: Grid, tile: string, landmark: 'start' | 'goal'): Refusal | null {
  const [first, second] = cellsOf(grid, tile);
  if (first === undefined) return messages.refuse('invalid-request:no-landmark', { landmark, tile }, 'layout.grid');
  if (second === undefined) return null;
  return messages.refuse('invalid-request:second-landmark', { ...second, landmark, tile }, `layout.grid.${second.row}`);
}

function barsPrincess(grid: Grid): Refusal | null {
  const start = onlyCellOf(grid, START);
  const gap = distance(start, onlyCellOf(grid, GOAL));
  if (gap > WAKING_DISTANCE) return null;
  const values = { ...start, least: WAKING_DISTANCE + 1, distance: gap };
  return messages.refuse('invalid-request:princess-too-near', values, 'layout.princess');
}

function startOf(post: Post): Cell {
  return post.type === 'patrolling' ? cellOf(itemAt(post.path, 0)) : post;
}

function barsPost(post: Post, earlier: readonly Post[], grid: Grid): Refusal | null {
  const guard = { guard: earlier.length, type: post.type };
  const field = `layout.guards.${earlier.length}`;
  const barsList = (list: 'path' | 'cells', pairs: readonly Pair[]): Refusal | null =>
    firstFault(pairs.map(cellOf), (cell, entry) => {
      if (isOpen(grid, cell)) return null;
      const values = { ...guard, ...cell, list, entry, wall: tileAt(grid, cell) === WALL };
      return messages.refuse('invalid-request:bad-entry', values, `${field}.${list}.${entry}`);
    });
  const barsLeap = (path: readonly Cell[]): Refusal | null =>
    firstFault(path.slice(1), (cell, index) => {
      const previous = itemAt(path, index);
      if (distance(previous, cell) === 1) return null;
      const values = { ...guard, ...cell, fromRow: previous.row, fromCol: previous.col };
      return messages.refuse('invalid-request:leap', values, `${field}.path.${index + 1}`);
    });

  const listFault =
    post.type === 'patrolling'
      ? (barsList('path', post.path) ?? barsLeap(post.path.map(cellOf)))
      : barsList('cells', (post.type === 'blinking' && post.cells) || []);
  if (listFault !== null) return listFault;

  const start = startOf(post);
  const values = { ...guard, ...placeOf(start) };
  const tile = tileAt(grid, start);
  if (!isOpen(grid, start))
    return messages.refuse('invalid-request:bad-post', { ...values, wall: tile === WALL }, field);
  if (tile === START) return messages.refuse('invalid-request:post-on-start', values, field);
  const other = earlier.findIndex((rival) => isSameCell(startOf(rival), start));
  return other < 0 ? null : messages.refuse('invalid-request:shared-post', { ...values, other }, field);
}

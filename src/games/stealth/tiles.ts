import { itemAt } from '../../lib/lists.ts';
import type { Refusal } from '../../lib/refusal.ts';
import { type Cell, type Direction, placeOf } from './cells.ts';
import { messages } from './messages/index.ts';
import { DECAY, FLOOR, WALL } from './signs.ts';

export { DECAY, FLOOR, GOAL, START, TILES, WALL } from './signs.ts';

/** A string for each row and a character for each tile. */
export type Grid = readonly string[];

export const KEYS = ['a', 'b', 'c'] as const;
export type Key = (typeof KEYS)[number];

const DOORS: Partial<Record<string, Key>> = { A: 'a', B: 'b', C: 'c' };
const ONE_WAYS: Partial<Record<string, Direction>> = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/** Undefined off the board. */
export function tileAt(grid: Grid, { row, col }: Cell): string | undefined {
  return grid[row]?.[col];
}

/** On the board and no wall: a cell that light, stones and guards can reach. */
export function isOpen(grid: Grid, cell: Cell): boolean {
  return (tileAt(grid, cell) ?? WALL) !== WALL;
}

export function cellsOf(grid: Grid, tile: string): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((line, row) => {
    for (let col = line.indexOf(tile); col >= 0; col = line.indexOf(tile, col + 1)) cells.push({ row, col });
  });
  return cells;
}

/** For `START` and `GOAL`, of which a checked grid has one each. */
export function onlyCellOf(grid: Grid, tile: string): Cell {
  return itemAt(cellsOf(grid, tile), 0);
}

export function keyAt(grid: Grid, cell: Cell): Key | undefined {
  const tile = tileAt(grid, cell);
  return KEYS.find((key) => key === tile);
}

/** The key that opens the door on this cell, if there is one. */
export function lockAt(grid: Grid, cell: Cell): Key | undefined {
  return DOORS[tileAt(grid, cell) ?? WALL];
}

export function isDecay(board: { readonly grid: Grid; readonly decayAll: boolean }, cell: Cell): boolean {
  return board.decayAll || tileAt(board.grid, cell) === DECAY;
}

/** Why nobody can step or throw there, if so. */
export function barsCell(grid: Grid, cell: Cell): Refusal | null {
  const tile = tileAt(grid, cell);
  if (tile === undefined) return messages.refuse('off-board', placeOf(cell));
  return tile === WALL ? messages.refuse('wall', placeOf(cell)) : null;
}

/** Why a player who holds `keys` cannot enter the cell by a step in this direction, if so. */
export function barsEntry(grid: Grid, cell: Cell, direction: Direction, keys: readonly Key[]): Refusal | null {
  const lock = lockAt(grid, cell);
  if (lock !== undefined && !keys.includes(lock)) {
    return messages.refuse('door-locked', { ...placeOf(cell), key: lock });
  }
  const arrow = ONE_WAYS[tileAt(grid, cell) ?? WALL];
  if (arrow !== undefined && arrow !== direction) {
    return messages.refuse('one-way', { ...placeOf(cell), direction: arrow });
  }
  return barsCell(grid, cell);
}

/** The grid once the player has entered the cell: a key is taken and a door stays open, so both leave floor. */
export function afterEntry(grid: Grid, cell: Cell): Grid {
  if (keyAt(grid, cell) === undefined && lockAt(grid, cell) === undefined) return grid;
  const line = itemAt(grid, cell.row);
  return grid.with(cell.row, line.slice(0, cell.col) + FLOOR + line.slice(cell.col + 1));
}

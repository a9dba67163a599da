import { itemAt } from '../../lib/lists.ts';

export const MAX_SIZE = 13;
/** One more than the highest `indexOf`. */
export const CELL_COUNT = MAX_SIZE * MAX_SIZE;

export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A cell as lists hold it: `[row, col]`. */
export type Pair = number[];

/** Clockwise, which is also the order in which a chaser prefers them. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const CLOCKWISE: Record<Direction, Direction> = { up: 'right', right: 'down', down: 'left', left: 'up' };
export const ANTICLOCKWISE: Record<Direction, Direction> = { up: 'left', left: 'down', down: 'right', right: 'up' };

export function ahead({ row, col }: Cell, direction: Direction): Cell {
  switch (direction) {
    case 'up':
      return { row: row - 1, col };
    case 'right':
      return { row, col: col + 1 };
    case 'down':
      return { row: row + 1, col };
    case 'left':
      return { row, col: col - 1 };
  }
}

/** Manhattan, straight through walls. */
export function distance(from: Cell, to: Cell): number {
  return Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.col === other.col;
}

/** Diagonal ties go vertical, and the cell itself counts as `down`. */
export function directionTo(from: Cell, to: Cell): Direction {
  const down = to.row - from.row;
  const right = to.col - from.col;
  if (Math.abs(down) >= Math.abs(right)) return down >= 0 ? 'down' : 'up';
  return right > 0 ? 'right' : 'left';
}

/** Every cell within `radius` of the centre, by row and then column, on the board or not. */
export function diamond({ row: middle, col: centre }: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let row = middle - radius; row <= middle + radius; row++) {
    const reach = radius - Math.abs(row - middle);
    for (let col = centre - reach; col <= centre + reach; col++) cells.push({ row, col });
  }
  return cells;
}

/** A number for a cell on the board, for sets and tables. It sorts by row, then column. */
export function indexOf({ row, col }: Cell): number {
  return row * MAX_SIZE + col;
}

export function cellAt(index: number): Cell {
  return { row: Math.floor(index / MAX_SIZE), col: index % MAX_SIZE };
}

export function cellOf(pair: Pair): Cell {
  return { row: itemAt(pair, 0), col: itemAt(pair, 1) };
}

export function pairOf({ row, col }: Cell): Pair {
  return [row, col];
}

/** Cells on the board as replies list them: by row, then column, each once. */
export function sortedPairs(cells: readonly Cell[]): Pair[] {
  return [...new Set(cells.map(indexOf))].sort((one, other) => one - other).map((index) => pairOf(cellAt(index)));
}

/** The cell alone, out of a move or a guard, for the values of a refusal. */
export function placeOf({ row, col }: Cell): { row: number; col: number } {
  return { row, col };
}

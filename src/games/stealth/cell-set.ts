import { type Cell, MAX_SIZE, type Pair } from './cells.ts';

/** Cells of the board: a number for each row, with a bit for each column. A replay makes two of these a turn. */
export type CellSet = number[];

export function emptySet(): CellSet {
  return new Array<number>(MAX_SIZE).fill(0);
}

/** Adds the cells of a row from one column to another. Those off the largest board are left out. */
export function addSpan(set: CellSet, row: number, from: number, to: number = from): void {
  if (row < 0 || row >= MAX_SIZE || to < 0 || from >= MAX_SIZE) return;
  set[row] = (set[row] ?? 0) | ((2 << Math.min(to, MAX_SIZE - 1)) - (1 << Math.max(from, 0)));
}

/** Adds every cell within `radius` of the centre. */
export function addDiamond(set: CellSet, { row, col }: Cell, radius: number): void {
  for (let down = -radius; down <= radius; down++) {
    const reach = radius - Math.abs(down);
    addSpan(set, row + down, col - reach, col + reach);
  }
}

export function hasCell(set: CellSet, { row, col }: Cell): boolean {
  return ((set[row] ?? 0) & (1 << col)) !== 0;
}

export function without(set: CellSet, other: CellSet): CellSet {
  return set.map((bits, row) => bits & ~(other[row] ?? 0));
}

/** The cells that pass a test, by row and then column. */
export function pairsIn(set: CellSet, passes: (cell: Cell) => boolean): Pair[] {
  const pairs: Pair[] = [];
  set.forEach((bits, row) => {
    for (let col = 0; bits >> col !== 0; col++) {
      if (bits & (1 << col) && passes({ row, col })) pairs.push([row, col]);
    }
  });
  return pairs;
}

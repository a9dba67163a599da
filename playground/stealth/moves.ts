import { ahead, type Cell, cellOf, isSameCell, type Pair } from '../../src/games/stealth/cells.ts';
import { GOAL, WALL } from '../../src/games/stealth/signs.ts';
import type { Move, View } from './types.ts';

/** Where the player, or the stone, ends up. */
export function destinationOf(from: Cell, move: Move): Cell {
  if (move.type === 'throw') return { row: move.row, col: move.col };
  return move.type === 'wait' ? from : ahead(from, move.direction);
}

/** A step into a wall or off the map needs no explaining, unlike one at a locked door. */
export function bumps({ grid, player }: View, move: Move): boolean {
  const { row, col } = destinationOf(player, move);
  return move.type === 'move' && (grid[row]?.[col] ?? WALL) === WALL;
}

/** The preview without the goal: reaching it wins before any light counts. */
export function unsafeCells({ grid, preview }: View): Pair[] {
  return (preview ?? []).filter((pair) => {
    const { row, col } = cellOf(pair);
    return grid[row]?.[col] !== GOAL;
  });
}

export const isUnsafe = (view: View, cell: Cell): boolean =>
  unsafeCells(view).some((pair) => isSameCell(cellOf(pair), cell));

import { ahead, type Cell, cellOf, isSameCell } from '../../src/games/stealth/cells.ts';
import { unsafeCells } from '../../src/games/stealth/picture/ground.ts';
import { WALL } from '../../src/games/stealth/signs.ts';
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

export const isUnsafe = (view: View, cell: Cell): boolean =>
  unsafeCells(view).some((pair) => isSameCell(cellOf(pair), cell));

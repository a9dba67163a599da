import { type Cell, diamond, distance } from './cells.ts';
import { GOAL, type Grid, isOpen, onlyCellOf } from './tiles.ts';

/** The princess's wave starts when the player comes this near the goal. */
export const WAKING_DISTANCE = 4;

export function nextWave(wave: number, player: Cell, goal: Cell): number {
  return wave > 0 || distance(player, goal) <= WAKING_DISTANCE ? wave + 1 : 0;
}

export function lightOfWave(wave: number, grid: Grid): Cell[] {
  return wave > 0 ? diamond(onlyCellOf(grid, GOAL), wave).filter((cell) => isOpen(grid, cell)) : [];
}

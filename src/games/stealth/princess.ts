import { type Cell, distance } from './cells.ts';

/** The princess's wave starts when the player comes this near the goal. */
export const WAKING_DISTANCE = 4;

export function nextWave(wave: number, player: Cell, goal: Cell): number {
  return wave > 0 || distance(player, goal) <= WAKING_DISTANCE ? wave + 1 : 0;
}

import { itemAt } from '../../lib/lists.ts';
import { ahead, CELL_COUNT, type Cell, DIRECTIONS, type Direction, indexOf } from './cells.ts';
import { type Grid, isOpen } from './tiles.ts';

/** The first step of a shortest walk round the walls, or null if there is none to take. */
export type Router = (from: Cell, to: Cell) => Direction | null;

/** A breadth-first search outwards from a target, taken only as far as anyone has asked. */
interface Flood {
  /** By `indexOf`: the steps to the target, or infinity where the flood has not been. */
  readonly steps: number[];
  readonly queue: Cell[];
  spread: number;
}

/** It remembers its floods, so a solver that asks again and again pays for each target once. */
export function routerOf(grid: Grid): Router {
  const floods = new Map<number, Flood>();
  return (from, to) => {
    const flood = floods.get(indexOf(to)) ?? floodFrom(to);
    floods.set(indexOf(to), flood);
    const steps = stepsFrom(from, flood, grid);
    if (!Number.isFinite(steps)) return null;
    const isNearer = (cell: Cell): boolean => isOpen(grid, cell) && flood.steps[indexOf(cell)] === steps - 1;
    return DIRECTIONS.find((direction) => isNearer(ahead(from, direction))) ?? null;
  };
}

function floodFrom(target: Cell): Flood {
  const steps = new Array<number>(CELL_COUNT).fill(Number.POSITIVE_INFINITY);
  steps[indexOf(target)] = 0;
  return { steps, queue: [target], spread: 0 };
}

function stepsFrom(from: Cell, flood: Flood, grid: Grid): number {
  const { steps, queue } = flood;
  while (!Number.isFinite(steps[indexOf(from)]) && flood.spread < queue.length) {
    const cell = itemAt(queue, flood.spread++);
    for (const direction of DIRECTIONS) {
      const next = ahead(cell, direction);
      if (!isOpen(grid, next) || Number.isFinite(steps[indexOf(next)])) continue;
      steps[indexOf(next)] = itemAt(steps, indexOf(cell)) + 1;
      queue.push(next);
    }
  }
  return itemAt(steps, indexOf(from));
}

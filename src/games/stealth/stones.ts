import type { Refusal } from '../../lib/refusal.ts';
import { type Cell, diamond, directionTo, distance, placeOf } from './cells.ts';
import type { Guard, GuardOf } from './guard-schema.ts';
import { messages } from './messages/index.ts';
import { barsCell, type Grid, isOpen } from './tiles.ts';

const THROW_RANGE = 3;
const EARSHOT = 2;

function listens(guard: Guard): guard is GuardOf<'rotating' | 'patrolling' | 'chaser'> {
  return guard.type === 'rotating' || guard.type === 'patrolling' || guard.type === 'chaser';
}

/** How near a stone must land for the guard to hear it, or -1 if it never does. */
export function earshotOf(guard: Guard): number {
  return listens(guard) ? EARSHOT : -1;
}

/** What a stone makes of the guard in place of its usual update, or null if it hears nothing. */
export function distracted(guard: Guard, target: Cell): Guard | null {
  return listens(guard) && distance(guard, target) <= EARSHOT ? { ...guard, facing: directionTo(guard, target) } : null;
}

/** The cells that a stone crosses. Where its line runs between two cells, it takes the larger row or column. */
function flightOf(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  const cells: Cell[] = [];
  for (let step = 1; step < length; step++) {
    const along = (start: number, end: number): number => start + Math.ceil(((end - start) * step) / length);
    cells.push({ row: along(from.row, to.row), col: along(from.col, to.col) });
  }
  return cells;
}

function wallBetween(grid: Grid, from: Cell, to: Cell): Cell | undefined {
  return flightOf(from, to).find((cell) => !isOpen(grid, cell));
}

/** Where a stone can land, by row and then column, whether or not a guard would hear it. */
export function targetsFrom(grid: Grid, from: Cell): Cell[] {
  return diamond(from, THROW_RANGE).filter(
    (target) => distance(from, target) > 0 && isOpen(grid, target) && wallBetween(grid, from, target) === undefined,
  );
}

export interface Thrower {
  readonly grid: Grid;
  readonly guards: readonly Guard[];
  readonly player: Cell;
  readonly stones: number;
}

export function barsThrow({ grid, guards, player, stones }: Thrower, target: Cell): Refusal | null {
  if (stones === 0) return messages.refuse('no-stones', {});
  const barred = barsCell(grid, target);
  if (barred !== null) return barred;
  const gap = distance(player, target);
  if (gap < 1 || gap > THROW_RANGE) {
    return messages.refuse('out-of-range', { ...placeOf(target), range: THROW_RANGE, distance: gap });
  }
  const wall = wallBetween(grid, player, target);
  if (wall !== undefined) return messages.refuse('throw-blocked', placeOf(wall));
  if (guards.some((guard) => distracted(guard, target) !== null)) return null;
  return messages.refuse('nobody-hears', { ...placeOf(target), earshot: EARSHOT });
}

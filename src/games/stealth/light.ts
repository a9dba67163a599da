import { itemAt } from '../../lib/lists.ts';
import { addDiamond, addSpan, type CellSet, emptySet, pairsIn } from './cell-set.ts';
import { ANTICLOCKWISE, ahead, type Cell, CLOCKWISE, cellOf, isSameCell } from './cells.ts';
import type { Guard, GuardOf } from './guard-schema.ts';
import { ALARM } from './guards.ts';
import { type Grid, isOpen } from './tiles.ts';

const ROTATING_REACH = 5;
const MAX_BENDS = 3;

/** What light falls on. Of the guards, only mirrors matter. */
export interface Scene {
  readonly grid: Grid;
  readonly guards: readonly Guard[];
}

/** The open cells that one guard lights. */
export function lightOf(guard: Guard, scene: Scene): Cell[] {
  const light = emptySet();
  addLight(light, guard, scene);
  return pairsIn(light, (cell) => isOpen(scene.grid, cell)).map(cellOf);
}

/** Adds what one guard lights, walls and all. */
export function addLight(light: CellSet, guard: Guard, scene: Scene): void {
  if (guard.type === 'static') {
    addDiamond(light, guard, guard.aura);
  } else if (guard.type === 'suspicion') {
    if (guard.tier === ALARM) addDiamond(light, guard, guard.range);
  } else if (guard.type === 'blinking') {
    if (guard.on) for (const pair of guard.cells) addSpan(light, itemAt(pair, 0), itemAt(pair, 1));
  } else {
    addSpan(light, guard.row, guard.col);
    for (const { row, col } of litAhead(guard, scene)) addSpan(light, row, col);
  }
}

function litAhead(guard: GuardOf<'rotating' | 'patrolling' | 'mirror' | 'chaser' | 'sniper'>, scene: Scene): Cell[] {
  switch (guard.type) {
    case 'rotating':
      return beamOf(guard, ROTATING_REACH, scene);
    case 'patrolling':
      return [ahead(guard, guard.facing), ahead(guard, CLOCKWISE[guard.facing])];
    case 'mirror':
      return [];
    case 'chaser':
      return [ahead(guard, guard.facing)];
    case 'sniper':
      return beamOf(guard, Number.POSITIVE_INFINITY, scene);
  }
}

function beamOf(source: GuardOf<'rotating' | 'sniper'>, reach: number, { grid, guards }: Scene): Cell[] {
  const mirrors = guards.filter((guard) => guard.type === 'mirror');
  const beam: Cell[] = [];
  let direction = source.facing;
  let left = reach;
  let bends = 0;
  for (let cell = ahead(source, direction); left > 0 && isOpen(grid, cell); cell = ahead(cell, direction)) {
    beam.push(cell);
    left--;
    const mirror = mirrors.find((candidate) => isSameCell(candidate, cell));
    if (mirror === undefined) continue;
    if (bends++ === MAX_BENDS) break;
    direction = (mirror.turn === 'cw' ? CLOCKWISE : ANTICLOCKWISE)[direction];
    left = reach;
  }
  return beam;
}

import { ANTICLOCKWISE, ahead, type Cell, CLOCKWISE, cellOf, diamond, isSameCell } from './cells.ts';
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

/** The open cells that one guard lights, in no order and perhaps more than once. */
export function lightOf(guard: Guard, scene: Scene): Cell[] {
  return glowOf(guard, scene).filter((cell) => isOpen(scene.grid, cell));
}

function glowOf(guard: Guard, scene: Scene): Cell[] {
  const own = { row: guard.row, col: guard.col };
  switch (guard.type) {
    case 'static':
      return diamond(own, guard.aura);
    case 'rotating':
      return [own, ...beamOf(guard, ROTATING_REACH, scene)];
    case 'blinking':
      return guard.on ? guard.cells.map(cellOf) : [];
    case 'patrolling':
      return [own, ahead(own, guard.facing), ahead(own, CLOCKWISE[guard.facing])];
    case 'mirror':
      return [own];
    case 'chaser':
      return [own, ahead(own, guard.facing)];
    case 'sniper':
      return [own, ...beamOf(guard, Number.POSITIVE_INFINITY, scene)];
    case 'suspicion':
      return guard.tier === ALARM ? diamond(own, guard.range) : [];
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

// What a level is made of, and how to take each part away.
import { isSameCell } from './cells.ts';
import type { Guard } from './guard-schema.ts';
import type { Level } from './layout.ts';
import { FLOOR, GOAL, WALL } from './tiles.ts';

type Removal = (level: Level) => Level;

function floored(tiles: RegExp): Removal {
  return (level) => ({ ...level, grid: level.grid.map((line) => line.replace(tiles, FLOOR)) });
}

function withoutAll(type: Guard['type']): Removal {
  return (level) => ({ ...level, guards: level.guards.filter((guard) => guard.type !== type) });
}

/** Stricter than removing the mirrors, which would also open their cells: only the bending of beams goes. */
function walledMirrors(level: Level): Level {
  const isMirror = (row: number, col: number): boolean =>
    level.guards.some((guard) => guard.type === 'mirror' && isSameCell(guard, { row, col }));
  const grid = level.grid.map((line, row) =>
    [...line].map((tile, col) => (tile !== GOAL && isMirror(row, col) ? WALL : tile)).join(''),
  );
  return withoutAll('mirror')({ ...level, grid });
}

const REMOVALS = {
  static: withoutAll('static'),
  rotating: withoutAll('rotating'),
  blinking: withoutAll('blinking'),
  patrolling: withoutAll('patrolling'),
  mirror: withoutAll('mirror'),
  chaser: withoutAll('chaser'),
  sniper: withoutAll('sniper'),
  suspicion: withoutAll('suspicion'),
  reflection: walledMirrors,
  doors: floored(/[ABC]/g),
  'one-way': floored(/[<>^v]/g),
  decay: (level) => ({ ...floored(/~/g)(level), decayAll: false }),
  stones: (level) => ({ ...level, stones: 0 }),
  // With one stone this would repeat `stones`.
  'last-stone': (level) => (level.stones > 1 ? { ...level, stones: level.stones - 1 } : level),
  princess: (level) => ({ ...level, princess: false }),
} satisfies Record<string, Removal>;

export type Mechanic = keyof typeof REMOVALS;
// `Object.keys` forgets the keys' type.
export const MECHANICS = Object.keys(REMOVALS) as Mechanic[];

export function without(level: Level, mechanic: Mechanic): Level {
  return REMOVALS[mechanic](level);
}

/** Those whose removal would change the level. */
export function mechanicsOf(level: Level): Mechanic[] {
  return MECHANICS.filter((mechanic) => JSON.stringify(without(level, mechanic)) !== JSON.stringify(level));
}

import type { Level } from './layout.ts';
import { openingOf } from './position.ts';
import { solve } from './solver/search.ts';

const PAR_SLACK = 2;
const TWO_STAR_SLACK = 3;

export function parOf(shortest: number): number {
  return shortest + PAR_SLACK;
}

/** For a level that sets no par: null unless the solver finds its shortest win. */
export function defaultPar(level: Level): number | null {
  const { moves } = solve(openingOf(level));
  return moves === null ? null : parOf(moves.length);
}

export function starsFor(turns: number, par: number | null): number {
  if (par === null || turns > par + TWO_STAR_SLACK) return 1;
  return turns <= par ? 3 : 2;
}

import type { Puzzle } from '../presets.ts';
import { ratingCount } from './keys.ts';

// The cost of a set of secrets is the guesses that it takes to find each of them, added up.

/** Added for each secret that is not found in time, so that winning comes before winning soon. */
export const LOSS = 1e6;

/** The cost when only one guess is left. */
export function lastGuessCost(secrets: number): number {
  return secrets === 0 ? 0 : secrets + (secrets - 1) * LOSS;
}

/** No play costs less: one secret is found by the first guess, at most one for each rating by the second, and so on. */
export function leastCost(secrets: number, puzzle: Puzzle): number {
  const branches = ratingCount(puzzle) - 1;
  let cost = 0;
  for (let unfound = secrets, found = 1; unfound > 0; unfound -= found, found *= branches) cost += unfound;
  return cost;
}

/** A curve fitted to what good play costs. Its first terms are the cost if one guess told all secrets apart. */
export function likelyCost(secrets: number, puzzle: Puzzle): number {
  if (secrets === 0) return 0;
  return 2 * secrets - 1 + 0.35 * secrets * (Math.log(secrets) / Math.log(ratingCount(puzzle))) ** 2;
}

/** Sums of costs that differ by less than this are equal but for rounding. */
export const ROUNDING = 1e-7;

/** A cost for each size up to `largest`. */
export function costTable(largest: number, costOf: (size: number) => number): Float64Array {
  const table = new Float64Array(largest + 1);
  for (let size = 1; size <= largest; size++) table[size] = costOf(size);
  return table;
}

export function sumOver(table: Float64Array, sizes: Int32Array, parts: number): number {
  let total = 0;
  for (let part = 0; part < parts; part++) total += table[sizes[part] ?? 0] ?? 0;
  return total;
}

// A small neural network that says how promising it is to leave a room in a given way.
// Each input is a row of weights. The rows present are summed, so the deck's share is worked out once for all exits.
import { itemAt } from '../../../lib/lists.ts';
import { FULL_REACH, MAX_HEALTH } from '../dungeon.ts';
import {
  avoids,
  deckAfter,
  type Exit,
  exitsOf,
  FACES,
  FIRST_POTION,
  FIRST_WEAPON,
  faceValue,
  type Position,
} from './position.ts';

export const UNITS = 48;

/** A card in the deck is unseen, or known and about to be dealt, or known and early, midway or late among those. */
const ZONES = 5;
const DECK_SIZES = 45;
const WEAPON_VALUES = 11;

const CARD_ROWS = 0;
const SIZE_ROWS = CARD_ROWS + ZONES * FACES;
const UNSEEN_ROWS = SIZE_ROWS + DECK_SIZES;
const BEST_WEAPON_ROWS = UNSEEN_ROWS + DECK_SIZES;
const RULE_ROWS = BEST_WEAPON_ROWS + WEAPON_VALUES;
const HEALTH_ROWS = RULE_ROWS + 2;
const WEAPON_ROWS = HEALTH_ROWS + MAX_HEALTH + 1;
const CARRIED_ROWS = WEAPON_ROWS + WEAPON_VALUES * (FULL_REACH + 1);
/** The weights from the units to the output. */
export const OUTPUT_ROW = CARRIED_ROWS + FACES + 1;
export const ROWS = OUTPUT_ROW + 1;

/** `ROWS` rows of `UNITS` weights. */
export type Weights = Float32Array;

/** The inputs that describe the deck behind an exit. They hold nothing of the order of unseen cards. */
export function deckRows(position: Position, exit: Exit): number[] {
  const deck = deckAfter(position, exit);
  const { unseen } = position;
  const rows = [SIZE_ROWS + deck.length, UNSEEN_ROWS + unseen, RULE_ROWS + (position.rule === 'weaker' ? 0 : 1)];
  let bestWeapon = 0;
  let depth = 0;
  for (const face of deck) {
    let zone = 0;
    if (depth >= unseen) zone = depth < 4 ? 1 : Math.min(ZONES - 1, 2 + ((depth - unseen) >> 3));
    rows.push(CARD_ROWS + zone * FACES + face);
    if (face >= FIRST_WEAPON && face < FIRST_POTION) bestWeapon = Math.max(bestWeapon, faceValue(face));
    depth++;
  }
  rows.push(BEST_WEAPON_ROWS + bestWeapon);
  return rows;
}

export const healthRow = (exit: Exit): number => HEALTH_ROWS + exit.health;
export const weaponRow = (exit: Exit): number => WEAPON_ROWS + exit.weapon * (FULL_REACH + 1) + exit.reach;
export const carriedRow = (exit: Exit): number => CARRIED_ROWS + exit.carried + 1;

export function sumRows(weights: Weights, rows: readonly number[], sums: Float64Array): void {
  // Four units at a time, so that each row is looked up a quarter as often.
  for (let unit = 0; unit < UNITS; unit += 4) {
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let index = 0; index < rows.length; index++) {
      const at = (rows[index] ?? 0) * UNITS + unit;
      a += weights[at] ?? 0;
      b += weights[at + 1] ?? 0;
      c += weights[at + 2] ?? 0;
      d += weights[at + 3] ?? 0;
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}

/** What an ending is worth, from 0 to 1. Winning is nearly everything; the score settles the rest. */
export function worthOfScore(score: number): number {
  return score > 0 ? 0.94 + score * 0.002 : 0.1 * Math.max(0, 1 + score / 200);
}

export function squash(total: number): number {
  return 1 / (1 + Math.exp(-total));
}

const deckSums = new Float64Array(UNITS);

/** The worth to be expected after each exit. An avoidance must come last, as `exitsOf` puts it. */
export function appraise(weights: Weights, position: Position, exits: readonly Exit[]): number[] {
  const worths: number[] = [];
  for (const exit of exits) {
    if (exit.score !== null) {
      worths.push(worthOfScore(exit.score));
      continue;
    }
    if (worths.length === 0 || avoids(exit)) sumRows(weights, deckRows(position, exit), deckSums);
    const health = healthRow(exit) * UNITS;
    const weapon = weaponRow(exit) * UNITS;
    const carried = carriedRow(exit) * UNITS;
    let total = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const own = (weights[health + unit] ?? 0) + (weights[weapon + unit] ?? 0) + (weights[carried + unit] ?? 0);
      const input = (deckSums[unit] ?? 0) + own;
      // Twice max(0, input), without a branch that the processor would guess wrong half the time.
      total += (input + Math.abs(input)) * (weights[OUTPUT_ROW * UNITS + unit] ?? 0);
    }
    worths.push(squash(total / 2));
  }
  return worths;
}

export interface Choice {
  readonly exit: Exit;
  readonly worth: number;
}

/** The exit that looks best, with no search. */
export function favourite(weights: Weights, position: Position): Choice {
  const exits = exitsOf(position);
  const worths = appraise(weights, position, exits);
  const worth = Math.max(...worths);
  return { exit: itemAt(exits, worths.indexOf(worth)), worth };
}

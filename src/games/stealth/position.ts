import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import { addDiamond, type CellSet, emptySet, hasCell, pairsIn, without } from './cell-set.ts';
import { ahead, type Cell, cellOf, isSameCell, type Pair, sortedPairs } from './cells.ts';
import type { Guard } from './guard-schema.ts';
import { guardOf, updated, walks } from './guards.ts';
import type { Level } from './layout.ts';
import { addLight, lightOf } from './light.ts';
import { type Move, STEPS_AND_WAIT } from './moves.ts';
import { nextWave } from './princess.ts';
import { routerOf } from './route.ts';
import { barsThrow, distracted, targetsFrom } from './stones.ts';
import {
  afterEntry,
  barsEntry,
  GOAL,
  type Grid,
  isDecay,
  isOpen,
  KEYS,
  type Key,
  keyAt,
  onlyCellOf,
  START,
  tileAt,
} from './tiles.ts';

export const STATUSES = ['in-progress', 'won', 'lost'] as const;
export const CAUSES = ['light', 'wave', 'warm', 'contact'] as const;

export interface Capture {
  readonly cause: (typeof CAUSES)[number];
  /** The index of the guard whose light or cell it was. */
  readonly guard: number | null;
}

/** All that decides what happens next. A view holds every field, so it is a position too. */
export interface Position {
  /** Keys that were taken and doors that were opened are floor. */
  readonly grid: Grid;
  readonly decayAll: boolean;
  readonly princess: boolean;
  readonly turn: number;
  readonly status: (typeof STATUSES)[number];
  /** Null unless the player was caught: a forfeit loses without it. */
  readonly caught: Capture | null;
  readonly player: Cell;
  readonly keys: readonly Key[];
  readonly stones: number;
  readonly guards: readonly Guard[];
  readonly wave: number;
  readonly warm: readonly Pair[];
}

export function openingOf({ grid, decayAll, princess, stones, guards }: Level): Position {
  return {
    grid,
    decayAll,
    princess,
    turn: 0,
    status: 'in-progress',
    caught: null,
    player: onlyCellOf(grid, START),
    keys: [],
    stones,
    guards: guards.map(guardOf),
    wave: 0,
    warm: [],
  };
}

function lightIn(position: Position): CellSet {
  const light = emptySet();
  if (position.wave > 0) addDiamond(light, onlyCellOf(position.grid, GOAL), position.wave);
  for (const guard of position.guards) addLight(light, guard, position);
  return light;
}

/** By row and then column. A win moves neither guards nor wave, so it leaves the light as it was. */
export function litCells(position: Position): Pair[] {
  return pairsIn(lightIn(position), (cell) => isOpen(position.grid, cell));
}

function barsMove(position: Position, move: Move): Refusal | null {
  if (move.type === 'wait') return null;
  if (move.type === 'throw') return barsThrow(position, move);
  return barsEntry(position.grid, ahead(position.player, move.direction), move.direction, position.keys);
}

/** Up, down, left, right, wait, then throws by row and column. Light never makes a move illegal. */
export function legalMoves(position: Position): Move[] {
  if (position.status !== 'in-progress') return [];
  const targets = position.stones > 0 ? targetsFrom(position.grid, position.player) : [];
  const throws = targets.map((target): Move => ({ type: 'throw', ...target }));
  return [...STEPS_AND_WAIT, ...throws].filter((move) => barsMove(position, move) === null);
}

/** One turn: the player acts, then the guards, and only then does the light count. */
export function play(before: Position, move: Move): Position | Refusal {
  const refusal = barsMove(before, move);
  if (refusal !== null) return refusal;
  const acted = { ...before, ...playerAfter(before, move), turn: before.turn + 1 };
  const { grid, player } = acted;
  if (tileAt(grid, player) === GOAL) return { ...acted, status: 'won' };

  const route = routerOf(grid);
  const after = {
    ...acted,
    guards: before.guards.map(
      (guard) => (move.type === 'throw' && distracted(guard, move)) || updated(guard, player, route),
    ),
    wave: before.princess ? nextWave(before.wave, player, onlyCellOf(grid, GOAL)) : 0,
  };
  const light = lightIn(after);
  const warm = pairsIn(without(lightIn(before), light), (cell) => isDecay(before, cell) && isOpen(grid, cell));
  const caught = hasCell(light, player) ? seenIn(after) : caughtInTheDark(player, warm, before.guards);
  return { ...after, warm, caught, status: caught === null ? 'in-progress' : 'lost' };
}

function playerAfter({ grid, player, keys, stones }: Position, move: Move): Partial<Position> {
  if (move.type === 'wait') return {};
  if (move.type === 'throw') return { stones: stones - 1 };
  const cell = ahead(player, move.direction);
  const found = keyAt(grid, cell);
  return {
    player: cell,
    grid: afterEntry(grid, cell),
    keys: KEYS.filter((key) => key === found || keys.includes(key)),
  };
}

function seenIn(position: Position): Capture {
  const guard = position.guards.findIndex((candidate) =>
    lightOf(candidate, position).some((cell) => isSameCell(cell, position.player)),
  );
  return guard < 0 ? { cause: 'wave', guard: null } : { cause: 'light', guard };
}

function caughtInTheDark(player: Cell, warm: readonly Pair[], guardsBefore: readonly Guard[]): Capture | null {
  const guard = guardsBefore.findIndex((candidate) => walks(candidate) && isSameCell(candidate, player));
  if (guard >= 0) return { cause: 'contact', guard };
  return warm.some((pair) => isSameCell(cellOf(pair), player)) ? { cause: 'warm', guard: null } : null;
}

/** Every cell that may be deadly after a step or a wait. Any other is safe to end the turn on. */
export function previewOf(position: Position): Pair[] {
  const outcomes = STEPS_AND_WAIT.map((move) => {
    const after = play(position, move);
    return isRefusal(after) || after.status === 'won' ? [] : litCells(after).concat(after.warm).map(cellOf);
  });
  const walkers: Cell[] = position.guards.filter(walks);
  return sortedPairs(walkers.concat(...outcomes));
}

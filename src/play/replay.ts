import { setImmediate } from 'node:timers/promises';
import type { Game } from '../db/schema.ts';
import type { Line } from '../games/rules.ts';
import { itemAt } from '../lib/lists.ts';
import { advance, open, type Step } from './apply-entry.ts';
import type { Table } from './loaded-rules.ts';
import type { LedgerLine } from './store/game-store.ts';

const STEPS_BETWEEN_PAUSES = 50;

/** Plays a game's ledger again from its seed, pausing now and then so that a long game holds up nobody. */
export async function replayed(table: Table, game: Game, lines: readonly LedgerLine[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (const { entry, at } of lines) {
    const before = steps.at(-1)?.game ?? game;
    steps.push(entry.type === 'create' ? open(table, game, entry) : advance(table, before, entry, at));
    if (steps.length % STEPS_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return steps;
}

/** The moves that stand once every undo and redo is taken into account. */
export function standingMoves(steps: readonly Step[]): { seat: number; move: object; game: Game }[] {
  const standing: ReturnType<typeof standingMoves> = [];
  const undone: typeof standing = [];
  for (const { entry, game } of steps) {
    if (entry.type === 'move') standing.push({ seat: entry.seat, move: entry.move, game });
    if (entry.type === 'undo') undone.push(...standing.splice(-1));
    if (entry.type === 'redo') standing.push(...undone.splice(-1));
  }
  return standing;
}

export function lineOf(steps: readonly Step[]): Line<object, object> {
  const standing = standingMoves(steps);
  return {
    states: [itemAt(steps, 0).game.state, ...standing.map(({ game }) => game.state)],
    moves: standing.map(({ move }) => move),
    final: itemAt(steps, steps.length - 1).game.state,
  };
}

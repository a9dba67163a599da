import { setImmediate } from 'node:timers/promises';
import { CHANGING_FIELDS, type Game } from '../db/schema.ts';
import type { Line } from '../games/rules.ts';
import { itemAt } from '../lib/lists.ts';
import { omit } from '../lib/objects.ts';
import { type AppliedEntry, applyEntry, startGame } from './apply-entry.ts';
import type { LoadRules } from './loaded-rules.ts';
import type { GameStore } from './store/game-store.ts';

/** How long a replay may keep other requests waiting. */
const SLICE_MS = 5;

/** Plays ledgers again from their seeds. */
export class Replayer {
  readonly #store: GameStore;
  readonly #loadRules: LoadRules;

  constructor(store: GameStore, loadRules: LoadRules) {
    this.#store = store;
    this.#loadRules = loadRules;
  }

  /** Each entry is applied only when it is asked for. */
  async *entries(stored: Game, version = stored.version): AsyncGenerator<AppliedEntry> {
    const rules = await this.#loadRules(stored);
    const rows = await this.#store.ledger(stored.id, version);
    let game = stored;
    let sliceEnd = performance.now() + SLICE_MS;
    for (const { entry, at } of rows) {
      const applied =
        entry.type === 'create'
          ? startGame(rules, omit(stored, CHANGING_FIELDS), entry)
          : applyEntry(rules, game, entry, at);
      game = applied.game;
      yield applied;
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }

  async all(game: Game, version = game.version): Promise<AppliedEntry[]> {
    const entries: AppliedEntry[] = [];
    for await (const applied of this.entries(game, version)) entries.push(applied);
    return entries;
  }

  /** The game as it stood at a version. */
  async gameAt(stored: Game, version: number): Promise<Game> {
    let game = stored;
    if (version !== stored.version) for await (const applied of this.entries(stored, version)) game = applied.game;
    return game;
  }
}

/** The moves that stand once every undo and redo is taken into account. */
export function standingMoves(
  entries: readonly AppliedEntry[],
): { seat: number; move: object; game: Game; at: Date }[] {
  const standing: ReturnType<typeof standingMoves> = [];
  const undone: typeof standing = [];
  for (const { entry, game, at } of entries) {
    if (entry.type === 'move') standing.push({ seat: entry.seat, move: entry.move, game, at });
    if (entry.type === 'undo') undone.push(...standing.splice(-1));
    if (entry.type === 'redo') standing.push(...undone.splice(-1));
  }
  return standing;
}

export function lineOf(entries: readonly AppliedEntry[]): Line<object, object> {
  const standing = standingMoves(entries);
  return {
    states: [itemAt(entries, 0).game.state, ...standing.map(({ game }) => game.state)],
    moves: standing.map(({ move }) => move),
    final: itemAt(entries, entries.length - 1).game.state,
  };
}

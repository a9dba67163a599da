import { type Caller, isGuest } from '../accounts/caller.ts';
import type { Extra } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { digest } from '../lib/ids.ts';
import { Problem, problem } from '../messages/problem.ts';
import type { Replayer } from './replay.ts';
import type { GameStore } from './store/game-store.ts';

/** Names a request that must take effect once, however often it is sent. */
export interface IdempotencyKey {
  readonly appId: string;
  /** A hash of the header and its owner. */
  readonly key: string;
  /** A hash of what was asked. */
  readonly request: string;
}

/** The game after a request, and whatever else its reply holds. */
export interface ActionResult {
  readonly game: Game;
  readonly extra: Extra | null;
  /** About how much the request added to the database. A repeat adds nothing. */
  readonly storedBytes?: number;
}

/** 132 bits of a hash: enough that two never collide, and half the index. */
const shortHash = (value: unknown): string => digest(JSON.stringify(value)).slice(0, 22);

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(Reflect.get(value, key));
  return sorted;
}

/**
 * A key belongs to its player. A guest's belongs to the game, so it means nothing where there is no game yet.
 * `request` is everything that was asked. Both hashes are stored, so how they are made must not change.
 */
export function idempotencyKeyOf(
  caller: Caller,
  header: string | undefined,
  gameId: string | null,
  request: unknown,
): IdempotencyKey | null {
  const owner = isGuest(caller) ? gameId : (caller.player?.number ?? 'app');
  if (header === undefined || owner === null) return null;
  return { appId: caller.app.id, key: shortHash([owner, header]), request: shortHash(withSortedKeys(request)) };
}

/**
 * Answers a repeated request with its first result. The store refuses every write under a used key, so a repeat cannot
 * take effect, and the key need be looked up only after a refusal. That saves each new request a query.
 */
export class Idempotency {
  readonly #store: GameStore;
  readonly #replayer: Replayer;

  constructor(store: GameStore, replayer: Replayer) {
    this.#store = store;
    this.#replayer = replayer;
  }

  once(caller: Caller, key: IdempotencyKey | null, work: () => Promise<ActionResult>): Promise<ActionResult> {
    return orFirst(work, () => this.firstResult(caller, key));
  }

  /** The same for a request about a round. `work` gives the round's id, and keeps it in the receipt. */
  idOnce(key: IdempotencyKey | null, work: () => Promise<string>): Promise<string> {
    return orFirst(work, async () => (await this.#receipt(key))?.gameId ?? null);
  }

  /** Null for a new request. Ask before work that is costly, or that stores more than the game. */
  async firstResult(caller: Caller, key: IdempotencyKey | null): Promise<ActionResult | null> {
    const receipt = await this.#receipt(key);
    if (receipt === undefined) return null;
    const game = await this.#store.read(receipt.gameId);
    return { game: await this.#replayer.gameAt(caller, game, receipt.version), extra: receipt.extra };
  }

  async #receipt(key: IdempotencyKey | null): ReturnType<GameStore['receipt']> {
    const receipt = key === null ? undefined : await this.#store.receipt(key.appId, key.key);
    if (receipt !== undefined && receipt.request !== key?.request) throw problem('idempotency-key-reused', {});
    return receipt;
  }
}

/** Any refusal may come from the request's own first try, as `game-over` does after a win. */
async function orFirst<Result>(work: () => Promise<Result>, first: () => Promise<Result | null>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const found = error instanceof Problem ? await first() : null;
    if (found === null) throw error;
    return found;
  }
}

import { LRUCache } from 'lru-cache';
import { KeyedQueue } from '../lib/keyed-queue.ts';

/** A request that is still going after this is waiting for something, so the next need not wait for it. */
const TURN_MS = 10;
/** After a large reply its caller waits as if it were sent at 10 MB a second, which is about a tenth of our speed. */
const BYTES_A_MS = 10_000;
const LONGEST_QUEUE = 10_000;

/**
 * Lets each caller's requests begin one at a time. A burst then cannot take the thread for long, and what each request
 * cost has been charged before the next is counted.
 */
export class Pacer {
  readonly #queue = new KeyedQueue(LONGEST_QUEUE);
  readonly #restingUntil = new LRUCache<string, number>({ max: 10_000 });

  /** Waits for the caller's turn, and gives the function that ends it. It also ends by itself. */
  async turn(spender: string): Promise<() => void> {
    const release = await this.#queue.acquire(spender);
    const rest = (this.#restingUntil.get(spender) ?? 0) - performance.now();
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    const timer = setTimeout(release, TURN_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }

  restAfter(spender: string, bytes: number): void {
    const from = Math.max(performance.now(), this.#restingUntil.get(spender) ?? 0);
    this.#restingUntil.set(spender, from + bytes / BYTES_A_MS);
  }
}

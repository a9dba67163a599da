import { Problem } from '../lib/problem.ts';
import { isOutage } from './errors.ts';

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** For a query that is dear however little it holds. */
export interface Pace {
  /** A batch goes as soon as it has this many. Fewer go at the end of the turn. */
  readonly enough: number;
  /** How many such batches may be under way, so that the database finds the next one waiting. The default is one. */
  readonly depth?: number;
  /** Fewer who find themselves behind a batch wait for more, at most twice as long as that batch took. */
  readonly rests?: boolean;
}

const LARGEST_BATCH = 200;
const LONGEST_QUEUE = 20_000;
/** A batch this slow is waiting for a lock, so the next one does not wait for it. */
export const PATIENCE_MS = 100;
const LONGEST_REST_MS = 10;

/**
 * Turns concurrent calls into one query. Calls gather only behind an earlier batch or within one turn of the event
 * loop, so a lone call waits for nothing. `run` gives a result for each item, in order.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  pace?: Pace,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let underWay = 0;
  /** Calls off the plan to send what has gathered. */
  let cancel: (() => void) | null = null;

  /** `onAnswer` is called once the database has answered. */
  async function settle(batch: Waiting<Item, Result>[], onAnswer = (): void => {}): Promise<void> {
    try {
      const results = await run(batch.map(({ item }) => item));
      onAnswer();
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      onAnswer();
      if (batch.length === 1 || isOutage(error)) for (const waiting of batch) waiting.reject(error);
      // One bad item must not fail its neighbours, so each is tried alone.
      else for (const waiting of batch) void settle([waiting]);
    }
  }

  function send(): void {
    cancel?.();
    cancel = null;
    underWay++;
    const sent = performance.now();
    let handedOver = false;
    const handOver = (): void => {
      if (handedOver) return;
      handedOver = true;
      clearTimeout(timer);
      underWay--;
      sendIfEnough();
      if (underWay > 0 || queue.length === 0) return;
      if (pace?.rests) rest(Math.min(2 * (performance.now() - sent), LONGEST_REST_MS));
      else sendAfterThisTurn();
    };
    const timer = setTimeout(handOver, PATIENCE_MS);
    void settle(queue.splice(0, LARGEST_BATCH), handOver);
  }

  function sendIfEnough(): void {
    if (queue.length >= (pace?.enough ?? 1) && underWay < (pace?.depth ?? 1)) send();
  }

  function rest(ms: number): void {
    const timer = setTimeout(send, ms);
    cancel = () => clearTimeout(timer);
  }

  function sendAfterThisTurn(): void {
    const immediate = setImmediate(send);
    cancel = () => clearImmediate(immediate);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (queue.length >= LONGEST_QUEUE) throw new Problem('unavailable', 'The server is overloaded. Try again.');
      queue.push({ item, resolve, reject });
      // Requests pass each stage together, so the rest of these are only a tick behind.
      if (queue.length === pace?.enough) process.nextTick(sendIfEnough);
      else if (underWay === 0 && cancel === null) sendAfterThisTurn();
    });
}

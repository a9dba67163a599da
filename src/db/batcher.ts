import { setImmediate as nextTurn } from 'node:timers/promises';
import { Problem } from '../common/problem.ts';
import { isOutage } from './errors.ts';

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 200;
const LONGEST_QUEUE = 20_000;
/** A batch this slow is waiting for a lock, so the next one does not wait for it. */
const PATIENCE_MS = 100;
const LONGEST_REST_MS = 10;

/**
 * Turns concurrent calls into one query. Calls gather only behind an earlier batch or within one turn of the event
 * loop, so a lone call waits for nothing. `run` gives a result for each item, in order.
 *
 * Where a query is dear however little it holds, `enough` is the size at which it pays. A batch goes as soon as it has
 * that many. Fewer who find themselves behind a batch wait for more, at most as long again as that batch took.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  enough?: number,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let underWay = false;
  /** Calls off the plan to send what has gathered. */
  let cancel: (() => void) | null = null;

  /** `onAnswer` is called once the database has answered, and says whether that started another batch. */
  async function settle(batch: Waiting<Item, Result>[], onAnswer = (): boolean => false): Promise<void> {
    try {
      const results = await run(batch.map(({ item }) => item));
      // The next batch goes out first, so that the database works on it while this one's replies are made.
      if (onAnswer()) await nextTurn();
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
    underWay = true;
    const sent = performance.now();
    let handedOver = false;
    const handOver = (): boolean => {
      if (handedOver) return false;
      handedOver = true;
      clearTimeout(timer);
      underWay = false;
      if (queue.length >= (enough ?? 1)) send();
      else if (queue.length > 0) rest(Math.min(performance.now() - sent, LONGEST_REST_MS));
      return underWay;
    };
    const timer = setTimeout(handOver, PATIENCE_MS);
    void settle(queue.splice(0, LARGEST_BATCH), handOver);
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
      if (underWay) return;
      if (queue.length === enough) send();
      else if (cancel === null) sendAfterThisTurn();
    });
}

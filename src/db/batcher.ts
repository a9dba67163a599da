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

/**
 * Turns concurrent calls into one query. Calls gather only while an earlier batch is under way or within one turn of
 * the event loop, so a lone call waits for nothing. `run` gives a result for each item, in order.
 */
export function batched<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let busy = false;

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

  function flush(): boolean {
    busy = queue.length > 0;
    if (!busy) return false;
    let handedOver = false;
    const handOver = (): boolean => {
      if (handedOver) return false;
      handedOver = true;
      clearTimeout(timer);
      return flush();
    };
    const timer = setTimeout(handOver, PATIENCE_MS);
    void settle(queue.splice(0, LARGEST_BATCH), handOver);
    return true;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (queue.length >= LONGEST_QUEUE) throw new Problem('unavailable', 'The server is overloaded. Try again.');
      queue.push({ item, resolve, reject });
      if (!busy) setImmediate(flush);
      busy = true;
    });
}

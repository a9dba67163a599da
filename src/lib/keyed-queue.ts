import { Problem } from './problem.ts';

const LONGEST_QUEUE = 1000;

/** Runs the tasks of each key one after another, so that racing requests take turns instead of conflicting. */
export class KeyedQueue {
  readonly #waiting = new Map<string, (() => void)[]>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const queue = this.#waiting.get(key);
    if (queue === undefined) this.#waiting.set(key, []);
    else if (queue.length >= LONGEST_QUEUE) throw new Problem('unavailable', 'Too many requests await this game.');
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await task();
    } finally {
      const next = this.#waiting.get(key)?.shift();
      if (next === undefined) this.#waiting.delete(key);
      else next();
    }
  }
}

import { LRUCache } from 'lru-cache';
import type { Spender } from '../accounts/caller.ts';
import { Problem } from '../lib/problem.ts';
import type { TimeBudget } from './time-budget.ts';

interface Waiting {
  readonly spender: Spender;
  start(): void;
  refuse(problem: Problem): void;
}

type Level = keyof Spender;

const busy = (): Problem => new Problem('unavailable', 'Every solver is busy. Try again shortly.', { retryAfter: 2 });

/**
 * Shares a few places for slow work between callers. Tenants take turns, and so do the members of each. When the queue
 * is full, whoever has most in it loses their newest job, so no caller can keep another out.
 */
export class FairQueue {
  readonly #places: number;
  readonly #longest: number;
  readonly #budget: TimeBudget;
  readonly #waiting: Waiting[] = [];
  /** For each tenant and member, the number of their latest start. */
  readonly #started = new LRUCache<string, number>({ max: 10_000 });
  #starts = 0;
  #running = 0;

  constructor(places: number, longest: number, budget: TimeBudget) {
    this.#places = places;
    this.#longest = longest;
    this.#budget = budget;
  }

  /** Running and waiting. */
  get size(): number {
    return this.#running + this.#waiting.length;
  }

  /** The time that `work` takes is charged to the member. */
  async run<Result>(spender: Spender, work: () => Promise<Result>): Promise<Result> {
    await this.#budget.requireLeft(spender.member);
    await new Promise<void>((start, refuse) => {
      this.#waiting.push({ spender, start, refuse });
      this.#startNext();
      if (this.#waiting.length > this.#longest) this.#dropOne();
    });
    const began = performance.now();
    try {
      // Their earlier jobs may have used it up meanwhile.
      await this.#budget.requireLeft(spender.member);
      return await work();
    } finally {
      await this.#budget.charge(spender.member, performance.now() - began);
      this.#running--;
      this.#startNext();
    }
  }

  #startNext(): void {
    if (this.#running === this.#places) return;
    const next = this.#take(
      this.#waiting,
      (level, { spender }) => this.#started.get(`${level} ${spender[level]}`) ?? 0,
    );
    if (next === undefined) return;
    this.#running++;
    this.#starts++;
    for (const [level, name] of Object.entries(next.spender)) this.#started.set(`${level} ${name}`, this.#starts);
    next.start();
  }

  #dropOne(): void {
    const counts = new Map<string, number>();
    for (const key of this.#waiting.flatMap(({ spender }) => [`tenant ${spender.tenant}`, `member ${spender.member}`]))
      counts.set(key, (counts.get(key) ?? 0) + 1);
    const mostFirst = (level: Level, { spender }: Waiting): number => -(counts.get(`${level} ${spender[level]}`) ?? 0);
    this.#take(this.#waiting.toReversed(), mostFirst)?.refuse(busy());
  }

  /** Takes out the first of the jobs whose tenant scores lowest, and among those whose member does. */
  #take(jobs: readonly Waiting[], score: (level: Level, job: Waiting) => number): Waiting | undefined {
    const [job] = jobs.toSorted(
      (one, other) => score('tenant', one) - score('tenant', other) || score('member', one) - score('member', other),
    );
    if (job !== undefined) this.#waiting.splice(this.#waiting.indexOf(job), 1);
    return job;
  }
}

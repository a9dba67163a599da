import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Caller } from '../accounts/caller.ts';
import { Problem } from '../lib/problem.ts';

const MINUTE = 60;
const HOUR = 3600;

/** Published in docs/errors-and-limits.md. `duration` is in seconds. */
export const BUCKETS = {
  requests: { points: 600, duration: MINUTE, of: 'requests' },
  appRequests: { points: 6000, duration: MINUTE, of: 'requests' },
  games: { points: 60, duration: MINUTE, of: 'new games' },
  solving: { points: 60, duration: MINUTE, of: 'requests for the solver or for replays' },
  apps: { points: 10, duration: HOUR, of: 'new apps' },
  players: { points: 60, duration: HOUR, of: 'new players and names' },
  appPlayers: { points: 1000, duration: MINUTE, of: 'new players, names and tokens' },
  dictionaries: { points: 30, duration: HOUR, of: 'new dictionaries' },
  wrongCodes: { points: 10, duration: MINUTE, of: 'wrong codes' },
  failedLogins: { points: 60, duration: MINUTE, of: 'requests with a bad key or token' },
} as const;
export type Bucket = keyof typeof BUCKETS;

type SetHeader = (name: string, value: string) => void;

export const MOST_WAITERS = { inAll: 20_000, forOne: 50 } as const;

/** Rate limits, kept in memory: each instance counts for itself. */
export class RateLimits {
  readonly #on: boolean;
  readonly #limiters = new Map<Bucket, RateLimiterMemory>();
  readonly #waiting = new Map<string, number>();
  #waitingInAll = 0;

  constructor(on: boolean) {
    this.#on = on;
  }

  /** Counts a request, and sets its RateLimit headers. Members behind one key count apart. */
  count(bucket: Bucket, caller: Caller, address: string, setHeader: SetHeader): Promise<void> {
    if (bucket === 'players')
      return this.spend(caller.hasKey ? 'appPlayers' : bucket, caller.hasKey ? caller.app.id : address, setHeader);
    const isApp = caller.hasKey && caller.player === null;
    return this.spend(bucket === 'requests' && isApp ? 'appRequests' : bucket, spenderOf(caller, address), setHeader);
  }

  async spend(bucket: Bucket, spender: string, setHeader: SetHeader = () => {}): Promise<void> {
    if (!this.#on) return;
    const { points, duration, of } = BUCKETS[bucket];
    const { remainingPoints, consumedPoints, msBeforeNext } = await this.#limiter(bucket)
      .consume(spender)
      .catch((over: unknown) => (over instanceof RateLimiterRes ? over : Promise.reject(over)));
    const retryAfter = Math.max(1, Math.ceil(msBeforeNext / 1000));
    setHeader('ratelimit-policy', `${points};w=${duration}`);
    setHeader('ratelimit-limit', String(points));
    setHeader('ratelimit-remaining', String(remainingPoints));
    setHeader('ratelimit-reset', String(retryAfter));
    if (consumedPoints <= points) return;
    const limit = `${points} ${of} ${duration === HOUR ? 'an hour' : 'a minute'}`;
    throw new Problem('rate-limited', `The limit is ${limit}. Try again in ${retryAfter} s.`, { retryAfter });
  }

  /** Charges a try at a code or a token before it is made, so that a burst cannot outrun the count, and refunds a right one. */
  async chargeUnlessRight<Found>(
    bucket: Bucket,
    spenders: readonly string[],
    attempt: () => Promise<Found>,
  ): Promise<Found> {
    for (const spender of spenders) await this.spend(bucket, spender);
    const found = await attempt();
    if (this.#on) for (const spender of spenders) await this.#limiter(bucket).reward(spender);
    return found;
  }

  tryCode<Joined>(caller: Caller, address: string, join: () => Promise<Joined>): Promise<Joined> {
    // Anyone can register more players, so those without a key also share their address's allowance.
    return this.chargeUnlessRight(
      'wrongCodes',
      [spenderOf(caller, address), ...(caller.hasKey ? [] : [address])],
      join,
    );
  }

  /** Holds one of the places for long polls and streams while `wait` runs. */
  async whileWaiting<Seen>(caller: Caller, address: string, wait: () => Promise<Seen>): Promise<Seen> {
    const spender = spenderOf(caller, address);
    const held = this.#waiting.get(spender) ?? 0;
    if (this.#waitingInAll >= MOST_WAITERS.inAll)
      throw new Problem('unavailable', 'Too many readers are waiting.', { retryAfter: 5 });
    if (this.#on && held >= MOST_WAITERS.forOne) {
      throw new Problem('rate-limited', `The limit is ${MOST_WAITERS.forOne} long polls and streams at once.`, {
        retryAfter: 5,
      });
    }
    this.#waiting.set(spender, held + 1);
    this.#waitingInAll++;
    try {
      return await wait();
    } finally {
      this.#waitingInAll--;
      const left = (this.#waiting.get(spender) ?? 1) - 1;
      if (left === 0) this.#waiting.delete(spender);
      else this.#waiting.set(spender, left);
    }
  }

  #limiter(bucket: Bucket): RateLimiterMemory {
    const limiter = this.#limiters.get(bucket) ?? new RateLimiterMemory(BUCKETS[bucket]);
    this.#limiters.set(bucket, limiter);
    return limiter;
  }
}

function spenderOf({ player, hasKey, app }: Caller, address: string): string {
  if (player !== null) return `player ${player.number}`;
  return hasKey ? `app ${app.id}` : address;
}

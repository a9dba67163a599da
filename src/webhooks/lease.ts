import { setMaxListeners } from 'node:events';
import { eq, lt, sql } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { webhookLeases } from '../db/schema.ts';
import { randomId } from '../lib/ids.ts';
import { repeat } from '../lib/repeat.ts';

const LEASE_SECONDS = 10;
/** The holder stops this long before the database would let another take over. */
const MARGIN_MS = 2000;
const RENEW_MS = 2000;
const UNTIL = sql`now() + ${sql.raw(String(LEASE_SECONDS))} * interval '1 second'`;

/**
 * An instance's right to deliver to the webhooks that bear its id. It is one row, however many they are, and holds no
 * lock or connection. Once lost it is never regained: the instance takes another.
 */
export class Lease {
  readonly id = randomId();
  readonly #orm: Orm;
  readonly #lost = new AbortController();
  #heldUntil = 0;
  #expiry: NodeJS.Timeout | undefined;
  #stopRenewing = async (): Promise<void> => {};

  private constructor(orm: Orm) {
    this.#orm = orm;
    setMaxListeners(0, this.#lost.signal);
  }

  static async take(orm: Orm, onError: (error: unknown) => void): Promise<Lease> {
    const lease = new Lease(orm);
    await orm.delete(webhookLeases).where(lt(webhookLeases.until, sql`now()`));
    await lease.#renew();
    lease.#stopRenewing = repeat(RENEW_MS, () => lease.#renew(), onError);
    return lease;
  }

  /** Aborts when the lease is lost. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  /** The clock is read too, since a process that was suspended may get here before its timers run. */
  get isHeld(): boolean {
    if (performance.now() >= this.#heldUntil) this.drop();
    return !this.signal.aborted;
  }

  /** Stops all work under it. The row is left to expire. */
  drop(): void {
    this.#lost.abort();
    clearTimeout(this.#expiry);
    void this.#stopRenewing();
  }

  /** Lets another instance take over at once. */
  async release(): Promise<void> {
    this.drop();
    await this.#stopRenewing();
    await this.#orm.delete(webhookLeases).where(eq(webhookLeases.id, this.id));
  }

  async #renew(): Promise<void> {
    const heldUntil = performance.now() + LEASE_SECONDS * 1000 - MARGIN_MS;
    await this.#orm
      .insert(webhookLeases)
      .values({ id: this.id, until: UNTIL })
      .onConflictDoUpdate({ target: webhookLeases.id, set: { until: UNTIL } });
    if (this.#heldUntil > 0 && !this.isHeld) return;
    this.#heldUntil = heldUntil;
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => this.drop(), heldUntil - performance.now()).unref();
  }
}

import { setTimeout } from 'node:timers/promises';
import { isOutage } from './errors.ts';

/** A database that answers within this is only busy, not down. */
const GRACE_MS = 250;
const PROBE_PACE_MS = 100;

/** Is open while the database is down, so that requests can be refused at once instead of each waiting for its timeout. */
export class CircuitBreaker {
  readonly #ping: () => Promise<unknown>;
  /** When the probe under way began. */
  #since: number | null = null;
  #closed = false;

  constructor(ping: () => Promise<unknown>) {
    this.#ping = ping;
  }

  get isOpen(): boolean {
    return this.#since !== null && performance.now() - this.#since > GRACE_MS;
  }

  /** A failure that looks like an outage starts a probe, which goes on until the database answers. */
  notice(error: unknown): void {
    if (this.#since === null && isOutage(error)) void this.#probe();
  }

  close(): void {
    this.#closed = true;
  }

  async #probe(): Promise<void> {
    this.#since = performance.now();
    const isOut = (): Promise<boolean> => this.#ping().then(() => false, isOutage);
    while (!this.#closed && (await isOut())) await setTimeout(PROBE_PACE_MS, null, { ref: false });
    this.#since = null;
  }
}

import { afterAll, beforeAll } from 'vitest';
import type { Extras } from '../../src/create-services.ts';
import { kinds } from '../../src/games/kinds.ts';
import { type Running, startServer } from '../../src/server.ts';
import { readSettings } from '../../src/settings.ts';
import { builtInContract, callerOf } from './caller.ts';
import { contractOf } from './contract.ts';
import { freshStorage } from './storage.ts';

/** A clock that stands still until it is moved. */
export function testClock(start = '2026-06-10T12:00:00Z') {
  let time = new Date(start);
  return {
    now: () => time,
    set(to: string) {
      time = new Date(to);
    },
    pass(seconds: number) {
      time = new Date(time.getTime() + seconds * 1000);
    },
  };
}

/** Fuzzed and documented URLs must never be called, so a test has real webhooks only if it sets WEBHOOK_ALLOW. */
const NO_NETWORK = {
  send: async () => ({ failure: { reason: 'connection', status: null, cause: 'ENETUNREACH' } }),
  close() {},
};

/** A server in this process, on a free port, with rate limits off unless `env` says otherwise. */
export function startTestServer(env: Record<string, string>, extras?: Extras): Promise<Running> {
  return startServer(readSettings({ PORT: '0', RATE_LIMITS: 'off', LOG_LEVEL: 'error', ...env }), {
    ...extras,
    webhookTransport: env.WEBHOOK_ALLOW ? undefined : NO_NETWORK,
  });
}

/** One server, on storage of its own, for the tests of a file or a `describe`. */
export function useServer(env: Record<string, string> = {}, extras: Extras = {}) {
  let storage: Awaited<ReturnType<typeof freshStorage>>;
  let running: Running;
  const others: Running[] = [];
  const own = extras.kinds && contractOf([...kinds, ...extras.kinds]);
  const guestOf = (url: () => string) => callerOf(url, {}, own ? () => own : builtInContract);
  const start = (more = {}) => startTestServer({ ...storage.env, ...env, ...more }, extras);

  beforeAll(async () => {
    storage = await freshStorage();
    running = await start();
  });
  afterAll(async () => {
    await Promise.all([running, ...others].map((server) => server.stop()));
    await storage.remove();
  });

  return {
    guest: guestOf(() => running.url),
    get running() {
      return running;
    },
    get storage() {
      return storage.env;
    },
    /** `meanwhile` runs while the server is down. */
    async restart(meanwhile = (): unknown => undefined) {
      await running.stop();
      await meanwhile();
      running = await start();
    },
    /** Another instance on the same Postgres, as its guest. */
    async another(more: Record<string, string> = {}) {
      const other = await start(more);
      others.push(other);
      return guestOf(() => other.url);
    },
  };
}

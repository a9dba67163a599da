import type { WebhookFailure } from '../db/records.ts';
import { DAY_MS } from '../lib/calendar.ts';

const FIRST_PAUSE_MS = 100;
const GROWTH = 4;
const LONGEST_PAUSE_MS = 3_600_000;
/** So that endpoints which failed together are not tried together. */
const JITTER = 0.2;
const LONGEST_RETRY_AFTER_MS = DAY_MS;
export const GIVE_UP_DAYS = 3;
/** Time alone is not enough: it may be this server that was down. */
const FEWEST_TRIES = 5;

/** How long to wait after this many failures in a row, and no less than the receiver asked for. */
export function pauseAfter(failures: number, retryAfterMs = 0): number {
  const usual = Math.min(FIRST_PAUSE_MS * GROWTH ** (failures - 1), LONGEST_PAUSE_MS);
  return Math.ceil(Math.max(usual * (1 + JITTER * Math.random()), Math.min(retryAfterMs, LONGEST_RETRY_AFTER_MS)));
}

export function reasonToDisable(
  failure: WebhookFailure,
  failures: number,
  failingMs: number,
): 'gone' | 'failing' | null {
  if (failure.status === 410) return 'gone';
  return failures >= FEWEST_TRIES && failingMs >= GIVE_UP_DAYS * DAY_MS ? 'failing' : null;
}

/** A Retry-After header, in seconds or as a date. One that cannot be read asks for nothing. */
export function retryAfterMs(header = '', now = Date.now()): number {
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Math.max(ms || 0, 0);
}

// Requests as whoever is playing, in their language. One that gets no answer is sent again until it gets one.
import { createClient, type UmpireClient, UmpireError, unwrap } from '../../src/client/index.ts';
import { pause } from '../../src/client/retry.ts';
import { language } from './language.ts';
import { BASE_URL } from './memory.ts';
import { words } from './messages/index.ts';
import { player } from './player.ts';
import { loggedFetch } from './request-log.ts';
import { Store } from './store.ts';

/** Makes exactly one request, since all its tries share one Idempotency-Key. */
export type Call<Data> = (api: UmpireClient) => Promise<{ data?: Data; error?: unknown; response: Response }>;

export interface RequestOptions {
  readonly signal?: AbortSignal | undefined;
  /** In place of the player's. Null asks as a guest. */
  readonly token?: string | null;
  /** Keeps it out of the curl panel, because it holds a secret. */
  readonly unlogged?: boolean;
  /** Nobody is waiting for it, so no wait is shown. */
  readonly background?: boolean;
  /** Told of each try that got no answer. */
  readonly onOutage?: () => void;
}

const TIMEOUT_MS = 15_000;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 8000;
const GATEWAY_FAULTS = [502, 503, 504];

/** How many requests someone is waiting for. */
export const awaited = new Store(0);
/** How many requests have failed and are being tried again. */
export const stalled = new Store(0);

let retrying = new AbortController();

/** Ends every pause between tries. */
export function retryNow(): void {
  retrying.abort();
  retrying = new AbortController();
}

addEventListener('online', retryNow);

function clientOf({ signal, token = player.value?.token, unlogged }: RequestOptions): UmpireClient {
  let firstKey: string | null = null;
  return createClient({
    baseUrl: BASE_URL,
    token: token ?? undefined,
    language: language.value,
    retries: 0,
    timeoutMs: TIMEOUT_MS,
    fetch(made) {
      firstKey ??= made.headers.get('idempotency-key');
      if (firstKey !== null) made.headers.set('idempotency-key', firstKey);
      const sent = signal ? new Request(made, { signal: AbortSignal.any([signal, made.signal]) }) : made;
      return unlogged ? fetch(sent) : loggedFetch(sent);
    },
  });
}

/** Gives the reply's data. Throws an `UmpireError` if it is refused, and the signal's reason if it is aborted. */
export async function request<Data>(call: Call<Data>, options: RequestOptions = {}): Promise<Data> {
  const { signal, background, onOutage } = options;
  const api = clientOf(options);
  let failures = 0;
  if (!background) awaited.set(awaited.value + 1);
  try {
    for (;;) {
      try {
        const data = await unwrap(call(api));
        signal?.throwIfAborted();
        return data;
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof UmpireError && !GATEWAY_FAULTS.includes(error.status)) throw error;
      }
      if (failures++ === 0) stalled.set(stalled.value + 1);
      onOutage?.();
      const ms = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
      await pause(ms, AbortSignal.any(signal ? [signal, retrying.signal] : [retrying.signal]));
    }
  } finally {
    if (failures > 0) stalled.set(stalled.value - 1);
    if (!background) awaited.set(awaited.value - 1);
  }
}

export function isRefusal(error: unknown, code: string): error is UmpireError {
  return error instanceof UmpireError && error.code === code;
}

export function sentenceOf(error: unknown): string {
  if (error instanceof UmpireError && error.code !== 'unknown') return error.message;
  return words().network.fault;
}

/** The parameters that name a game. */
export function at({ id }: { id: string }): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

/** The same for the routes under `/v1/{kind}`. */
export function atKind({ kind, id }: { kind: string; id: string }): { params: { path: { kind: string; id: string } } } {
  return { params: { path: { kind, id } } };
}

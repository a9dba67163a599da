import http from 'node:http';
import https from 'node:https';
import { codeOf } from '../db/errors.ts';
import type { WebhookFailure } from '../db/records.ts';
import { VERSION } from '../lib/version.ts';
import { addressIn, type MayCall } from './addresses.ts';
import { guardedLookup, hostResolver, RefusedAddress } from './lookup.ts';
import { retryAfterMs } from './retries.ts';
import type { SignedRequest } from './signing.ts';

export const TRY_SECONDS = 10;
const MOST_REPLY_BYTES = 16_384;
const IDLE_SOCKET_MS = 4000;

/** The end of one try. */
export interface Outcome {
  /** Null if the receiver took it. */
  readonly failure: WebhookFailure | null;
  readonly retryAfterMs?: number;
}

export interface Transport {
  /** It never rejects. */
  send(request: SignedRequest, signal: AbortSignal): Promise<Outcome>;
  close(): void;
}

const failed = (reason: WebhookFailure['reason'], cause: string | null = null): Outcome => ({
  failure: { reason, status: null, cause },
});

function outcomeOf({ statusCode: status = 0, headers }: http.IncomingMessage): Outcome {
  if (status >= 200 && status < 300) return { failure: null };
  const reason = status >= 300 && status < 400 ? 'redirect' : 'status';
  return { failure: { reason, status, cause: null }, retryAfterMs: retryAfterMs(headers['retry-after']) };
}

/** On `node:http`, which follows no redirect and, unlike `fetch`, lets us choose the addresses. */
export function httpTransport(
  mayCall: MayCall,
  { tryMs = TRY_SECONDS * 1000, resolve = hostResolver() } = {},
): Transport {
  const options = { keepAlive: true, timeout: IDLE_SOCKET_MS, lookup: guardedLookup(mayCall, resolve) };
  const [plain, secure] = [new http.Agent(options), new https.Agent(options)];

  /** Null if a connection that was kept open turned out to have been closed. */
  function post(url: URL, { headers, body }: SignedRequest, signal: AbortSignal, ms: number): Promise<Outcome | null> {
    const [protocol, agent] = url.protocol === 'https:' ? [https, secure] : [http, plain];
    const request = protocol.request(url, {
      method: 'POST',
      agent,
      signal,
      headers: { ...headers, 'content-type': 'application/json', 'user-agent': `Umpire/${VERSION}` },
    });
    return new Promise((resolve) => {
      let outcome: Outcome | null | undefined;
      const timer = setTimeout(() => {
        outcome ??= failed('timeout');
        request.destroy();
      }, ms);
      request.on('response', (response) => {
        outcome = outcomeOf(response);
        // The status has decided. The body is read only so that the connection can be used again.
        let bytes = 0;
        response.on('data', ({ length }: Buffer) => {
          bytes += length;
          if (bytes > MOST_REPLY_BYTES) request.destroy();
        });
      });
      request.on('error', (error) => {
        if (outcome !== undefined) return;
        if (error instanceof RefusedAddress) outcome = failed('address');
        else if (request.reusedSocket && codeOf(error) === 'ECONNRESET') outcome = null;
        else outcome = failed('connection', codeOf(error) || null);
      });
      request.on('close', () => {
        clearTimeout(timer);
        resolve(outcome === undefined ? failed('connection') : outcome);
      });
      request.end(body);
    });
  }

  return {
    async send(request, signal) {
      const url = new URL(request.url);
      // No lookup is made for a host that is an address.
      const address = addressIn(url);
      if (address !== null && !mayCall(address)) return failed('address');
      const end = performance.now() + tryMs;
      const once = (): Promise<Outcome | null> => post(url, request, signal, Math.max(0, end - performance.now()));
      return (await once()) ?? (await once()) ?? failed('connection', 'ECONNRESET');
    },
    close() {
      plain.destroy();
      secure.destroy();
    },
  };
}

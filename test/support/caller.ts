import { kinds } from '../../src/games/kinds.ts';
import { contractOf } from './contract.ts';

let builtIn: ReturnType<typeof contractOf> | undefined;

export function builtInContract() {
  builtIn ??= contractOf(kinds);
  return builtIn;
}

/**
 * Calls a server with fixed headers, and checks every reply against the OpenAPI document.
 * An object is sent as JSON, and a string or bytes as they are.
 */
export function callerOf(url: () => string, headers: Record<string, string> = {}, contract = builtInContract) {
  async function send(method: string, path: string, sent?: unknown, more: Record<string, string> = {}) {
    const isRaw = sent === undefined || typeof sent === 'string' || sent instanceof Uint8Array;
    const response = await fetch(url() + path, {
      method,
      headers: { ...headers, ...more },
      body: isRaw ? sent : JSON.stringify(sent),
    });
    const text = await response.text();
    const type = response.headers.get('content-type')?.split(';')[0] ?? '';
    const body = type.includes('json') && text !== '' ? JSON.parse(text) : undefined;
    contract().check(method, path.split('?')[0], response.status, type, body);
    return { status: response.status, headers: response.headers, text, body };
  }

  /** The body of a reply that must be a success. */
  async function ok(method: string, path: string, sent?: unknown, more?: Record<string, string>) {
    const reply = await send(method, path, sent, more);
    if (reply.status >= 300) throw new Error(`${method} ${path} gave ${reply.status}: ${reply.text}`);
    return reply.body ?? reply.text;
  }

  return {
    headers,
    send,
    get: (path: string) => ok('GET', path),
    post: (path: string, sent?: unknown) => ok('POST', path, sent),
    put: (path: string, sent?: unknown) => ok('PUT', path, sent),
    delete: (path: string) => ok('DELETE', path),
    text: (path: string) => ok('GET', path, undefined, { accept: 'text/plain' }),
    /** A reply that should be a refusal, as in "409 game-over". */
    async refusal(method: string, path: string, sent?: unknown) {
      const { status, body } = await send(method, path, sent);
      return status < 400 ? `${status} accepted` : `${status} ${body?.code}`;
    },
    with: (more: Record<string, string>) => callerOf(url, { ...headers, ...more }, contract),
  };
}
export type TestCaller = ReturnType<typeof callerOf>;

/** Creates an app. `as` acts for one of its players. */
export async function newApp(guest: TestCaller, fields = {}) {
  const { key } = await guest.post('/v1/apps', { name: 'Test', ...fields });
  const app = guest.with({ authorization: `Bearer ${key}` });
  return { ...app, key, as: (player: string) => app.with({ 'x-player': player }) };
}

/** Registers a player in the public app. */
export async function newPlayer(guest: TestCaller, name = 'Ada') {
  const { id, token } = await guest.post('/v1/players', { name });
  return { ...guest.with({ authorization: `Bearer ${token}` }), id, token };
}

export const pathOf = (game: { kind: string; id: string }) => `/v1/${game.kind}/games/${game.id}`;

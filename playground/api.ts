// The typed client, as whoever is playing.
import { type components, createClient, type UmpireClient, UmpireError } from '../src/client/index.ts';
import { BASE_URL, recall, remember } from './memory.ts';
import { loggedFetch } from './requests.ts';

export { UmpireError, unwrap } from '../src/client/index.ts';

export type Schemas = components['schemas'];
export type Player = Schemas['PlayerWithToken'];

/** It gives up sooner than a bot would, since a person is waiting to hear. */
export function clientFor(token?: string): UmpireClient {
  // The page is in English, whatever languages the browser asks for.
  return createClient({
    baseUrl: BASE_URL,
    token,
    language: 'en',
    fetch: loggedFetch,
    retries: 2,
    longestPauseMs: 3000,
  });
}

function recalledPlayer(): Player | null {
  const [id, name, token] = [recall('player id'), recall('player name'), recall('player token')];
  return id && name && token ? { id, name, token } : null;
}

/** Null for a guest. */
export let player = recalledPlayer();
export let api = clientFor(player?.token);

export function playAs(next: Player | null): void {
  player = next;
  api = clientFor(next?.token);
  for (const field of ['id', 'name', 'token'] as const) remember(`player ${field}`, next?.[field] ?? null);
}

/** The parameters that name a game. */
export function at({ id }: { id: string }): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

/** The same, with the step that was on the screen, so that a move meant for an older position is refused. */
export function atStep({ id, step }: { id: string; step: number }): {
  params: { path: { id: string }; query: { step: number } };
} {
  return { params: { path: { id }, query: { step } } };
}

export function isRefusal(error: unknown, code: string): error is UmpireError {
  return error instanceof UmpireError && error.code === code;
}

export function sentenceOf(error: unknown): string {
  return error instanceof UmpireError
    ? error.message
    : 'The server did not answer. Check the connection and try again.';
}

import { pause } from '../../src/client/retry.ts';
import { request } from './request.ts';

// Below the idle timeout of most proxies.
const WAIT_SECONDS = 25;
export const PAUSE_AFTER_REFUSAL_MS = 5000;

/**
 * Calls `onNews` whenever something may have happened in one game, or in any of the player's, until `signal` aborts.
 * Unlike the client's `events`, it also outlasts refusals, such as an expired cursor or a rate limit.
 */
export async function follow(game: string | undefined, signal: AbortSignal, onNews: () => void): Promise<void> {
  let after = 'now';
  while (!signal.aborted) {
    const isFirst = after === 'now';
    const query = { game, after, wait: isFirst ? 0 : WAIT_SECONDS };
    try {
      const events = await request((api) => api.GET('/v1/events', { params: { query } }), { signal, background: true });
      after = events.next;
      // Something may have happened between the caller's own read and the first cursor.
      if (isFirst || events.items.length > 0) onNews();
    } catch {
      after = 'now';
      await pause(PAUSE_AFTER_REFUSAL_MS, signal);
    }
  }
}

import { type Caller, isGuest } from '../accounts/caller.ts';
import { digest } from '../lib/ids.ts';
import type { Ticket } from './commit-loop.ts';

/** 132 bits of a hash: enough that two never collide, and half the index. */
const short = (text: string): string => digest(text).slice(0, 22);

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(Reflect.get(value, key));
  return sorted;
}

/**
 * A key belongs to its player. A guest's belongs to the game, so it means nothing where there is no game yet.
 * `request` is everything that was asked.
 */
export function ticketOf(
  caller: Caller,
  key: string | undefined,
  gameId: string | null,
  request: unknown,
): Ticket | null {
  const owner = isGuest(caller) ? gameId : (caller.player?.number ?? 'app');
  if (key === undefined || owner === null) return null;
  return {
    appId: caller.app.id,
    key: short(JSON.stringify([owner, key])),
    request: short(JSON.stringify(withSortedKeys(request))),
  };
}

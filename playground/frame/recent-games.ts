// The games that were opened in this browser. The server lists no games for a guest, so this is a guest's way back.
import { recall, remember } from './memory.ts';
import { player } from './player.ts';
import type { Summary } from './types.ts';

const KEPT_FOR_GUESTS = 20;

const latestName = (kind: string): string => `${kind} game of ${player.value?.id ?? 'a guest'}`;

export const latestGameId = (kind: string): string | null => recall(latestName(kind));

/** Newest first. */
export function guestGames(): { kind: string; id: string }[] {
  return (recall('guest games') ?? '').split(' ').flatMap((entry) => {
    const [kind, id] = entry.split('/');
    return kind && id ? [{ kind, id }] : [];
  });
}

export function noteGame({ kind, id, seats, step, dailyDate }: Summary): void {
  // A daily has its own page, and the kind's link leads to free play.
  if (dailyDate === null) remember(latestName(kind), id);
  if (step === 0 || !seats.some(({ type }) => type === 'guest')) return;
  const games = [{ kind, id }, ...guestGames().filter((other) => other.id !== id)].slice(0, KEPT_FOR_GUESTS);
  remember('guest games', games.map((game) => `${game.kind}/${game.id}`).join(' '));
}

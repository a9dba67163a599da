import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pause } from '../../src/client/retry.ts';
import { words } from './messages/index.ts';
import { openGame } from './open-game.ts';
import { atKind, type Call, request } from './request.ts';
import type { AnyGame, Summary } from './types.ts';
import { Button } from './widgets.tsx';

const POLL_MS = 2000;
const MOST_POLLS = 300;

/** A finished game has no more events, so it is read now and then for a while. The button works without this. */
async function awaitOffer(game: Summary, signal: AbortSignal): Promise<boolean> {
  const read: Call<AnyGame> = (api) => api.GET('/v1/{kind}/games/{id}', atKind(game));
  for (let polls = 0; polls < MOST_POLLS && !signal.aborted; polls++) {
    await pause(POLL_MS, signal);
    if (document.hidden) continue;
    const now = await request(read, { signal, background: true, unlogged: true }).catch(() => null);
    if (now?.rematchId) return true;
  }
  return false;
}

/** Whoever presses it, and in whichever order, they all come to the same game. */
export function Rematch({ game }: { game: Summary }): VNode {
  const [isOffered, setOffered] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    if (game.rematchId === null) awaitOffer(game, leaving.signal).then((found) => found && setOffered(true));
    return () => leaving.abort();
  }, [game.id]);
  const said = words().game;
  return (
    <Button
      class="primary"
      aria-live="polite"
      action={() => openGame((api) => api.POST('/v1/{kind}/games/{id}/rematch', atKind(game)))}
    >
      {isOffered || game.rematchId !== null ? said.joinRematch : said.rematch}
    </Button>
  );
}

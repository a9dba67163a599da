import type { EventFilter } from '../db/records.ts';

/** Whose events: all of an app's, one player's, or one game's. */
export type Topic = { readonly appId: string; readonly filter?: EventFilter } & (
  | { readonly of: 'app' }
  | { readonly of: 'player'; readonly player: number }
  | { readonly of: 'game'; readonly gameId: string }
);

/** It names whose events they are, whatever the filter. */
export function keyOf(topic: Topic): string {
  if (topic.of === 'app') return `app ${topic.appId}`;
  return topic.of === 'player' ? `player ${topic.player}` : `game ${topic.gameId}`;
}

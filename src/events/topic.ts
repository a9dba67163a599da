/** Whose events: all of an app's, one player's, or one game's. */
export type Audience = { readonly appId: string } & (
  | { readonly of: 'app' }
  | { readonly of: 'player'; readonly player: number }
  | { readonly of: 'game'; readonly gameId: string }
);

export function topicOf(audience: Audience): string {
  if (audience.of === 'app') return `app ${audience.appId}`;
  return audience.of === 'player' ? `player ${audience.player}` : `game ${audience.gameId}`;
}

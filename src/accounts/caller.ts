import { Problem } from '../lib/problem.ts';

/** The built-in app of guests and of players who registered themselves. */
export const PUBLIC_APP = 'public';

export interface App {
  readonly id: string;
  readonly name: string;
  readonly timeZone: string;
}

export interface Player {
  /** Ours alone. Games and tallies hold only this, so that deleting the player's row leaves nothing personal in them. */
  readonly number: number;
  /** What the app calls them. */
  readonly id: string;
  readonly name: string;
}

export interface Caller {
  readonly app: App;
  /** Null for a guest, and for an app that acts for nobody. */
  readonly player: Player | null;
  readonly hasKey: boolean;
  /** The groups for which a player's token was minted. */
  readonly groups: readonly string[];
}

export function isGuest(caller: Caller): boolean {
  return caller.player === null && !caller.hasKey;
}

/** `purpose` begins the refusal, as in "A daily". */
export function playerOf(caller: Caller, purpose: string): Player {
  if (caller.player !== null) return caller.player;
  const remedy = caller.hasKey
    ? 'Name one in the X-Player header.'
    : 'Register with POST /v1/players, and send the token as "Authorization: Bearer TOKEN".';
  throw new Problem('player-required', `${purpose} needs a player. ${remedy}`);
}

export function requireKey(caller: Caller, purpose: string): void {
  if (!caller.hasKey) throw new Problem('forbidden', `${purpose} needs an app's key.`);
}

export function requireGroup(caller: Caller, group: string): void {
  if (caller.hasKey || caller.groups.includes(group)) return;
  throw new Problem('forbidden', `The group "${group}" needs the app's key, or a token minted for that group.`);
}

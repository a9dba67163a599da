import type { Orm } from '../db/orm.ts';
import { digest } from '../lib/ids.ts';
import { badField, Problem } from '../lib/problem.ts';
import { PUBLIC } from './apps.ts';
import type { App, Identity } from './caller.ts';
import { credentialFinder } from './credential-lookup.ts';
import { promoteKey } from './credentials.ts';
import { savePlayer } from './players.ts';

export interface Claim {
  /** A key or a token. */
  readonly secret: string | undefined;
  /** The player for whom an app acts. */
  readonly player: string | undefined;
}

/** `admitPlayer` may refuse an app the new player that its request would create. */
export type Authenticate = (claim: Claim, admitPlayer: (app: App) => Promise<void>) => Promise<Identity>;

export const GUEST: Identity = { app: PUBLIC, player: null, hasKey: false, groups: [] };

export function authenticator(orm: Orm, publicPlay: boolean): Authenticate {
  const findCredential = credentialFinder(orm);

  return async ({ secret, player: named }, admitPlayer) => {
    if (secret === undefined) {
      if (named !== undefined) throw new Problem('unauthorized', "X-Player needs an app's key beside it.");
      if (!publicPlay) throw new Problem('unauthorized', 'This server is closed to guests. Send a key or a token.');
      return GUEST;
    }
    const credential = await findCredential(digest(secret), named);
    if (credential === null) throw new Problem('unauthorized', 'That key or token is unknown, or has been revoked.');
    const { app, player, groups } = credential;

    if (!credential.isKey) {
      if (app.id === PUBLIC.id && !publicPlay)
        throw new Problem('unauthorized', 'Public play is closed on this server.');
      if (named !== undefined && named !== player?.id) {
        throw new Problem('forbidden', "A player's token cannot act for anyone else. Leave out X-Player.");
      }
      return { app, player, hasKey: false, groups };
    }

    if (credential.successor) await promoteKey(orm, app.id, secret);
    if (named === undefined || player !== null) return { app, player, hasKey: true, groups };
    if (named === 'me') throw badField('X-Player', 'The id "me" is reserved for the calling player.');
    await admitPlayer(app);
    return { app, player: await savePlayer(orm, app.id, named), hasKey: true, groups };
  };
}

// An instance trusts an app's key for 100 ms, and whatever could make that wrong waits as long before it replies. So a
// busy key costs few queries, and a revocation still holds on every instance at once.
import { setTimeout } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type Orm, shortTransaction } from '../db/orm.ts';
import { apps } from '../db/schema.ts';
import type { Player } from './caller.ts';
import type { Credential, FindCredential } from './credential-lookup.ts';

const TRUSTED_MS = 100;
/** A timer can fire a little early by the clock that the cache uses. */
const MARGIN_MS = 5;

export function cachingKeys(find: FindCredential): FindCredential {
  const keys = new LRUCache<string, { credential: Credential; until: number }>({ max: 1000 });
  /** An app's players, good for as long as its revision stands. */
  const players = new LRUCache<string, Player>({ max: 20_000 });
  const playerKey = ({ app, revision }: Credential, id: string): string => `${app.id} ${revision} ${id}`;

  return async (hash, named) => {
    const [cached, now] = [keys.get(hash), performance.now()];
    if (cached !== undefined && now < cached.until) {
      const player = named === undefined ? null : players.get(playerKey(cached.credential, named));
      if (player !== undefined) return { ...cached.credential, player };
    }
    const credential = await find(hash, named);
    // A token is one player's, and so never busy enough to be worth caching.
    if (credential?.isKey && !credential.successor) {
      keys.set(hash, { credential, until: now + TRUSTED_MS });
      if (credential.player !== null) players.set(playerKey(credential, credential.player.id), credential.player);
    }
    return credential;
  };
}

/** Changes an app's keys or players. Such changes take turns, so that two at once cannot leave it with no key. */
export async function changeCredentials<Result>(
  orm: Orm,
  appId: string,
  change: (tx: Orm) => Promise<Result>,
): Promise<Result> {
  const result = await shortTransaction(orm, async (tx) => {
    await tx
      .update(apps)
      .set({ revision: sql`${apps.revision} + 1` })
      .where(eq(apps.id, appId));
    return change(tx);
  });
  await setTimeout(TRUSTED_MS + MARGIN_MS);
  return result;
}

import { and, eq, isNull, ne } from 'drizzle-orm';
import { type Orm, shortTransaction } from '../db/orm.ts';
import { apps, credentials } from '../db/schema.ts';
import { digest, randomId } from '../lib/ids.ts';
import type { Player } from './caller.ts';

// A secret is 256 random bits, so a fast hash is enough: there is nothing to guess from.
const newSecret = (prefix: string): string => `${prefix}_${randomId()}${randomId()}`;

export async function issueKey(orm: Orm, appId: string, successor: boolean): Promise<string> {
  const key = newSecret('key');
  await orm.insert(credentials).values({ hash: digest(key), appId, groups: [], successor });
  return key;
}

export async function issueToken(orm: Orm, appId: string, player: Player, groups: string[]): Promise<string> {
  const token = newSecret('tok');
  await orm.insert(credentials).values({ hash: digest(token), appId, player: player.number, groups, successor: false });
  return token;
}

const keysOf = (appId: string): ReturnType<typeof and> => and(eq(credentials.appId, appId), isNull(credentials.player));

/** Changes to an app's keys take turns, so that two at once cannot leave it with none. */
function changeKeys<Result>(orm: Orm, appId: string, change: (tx: Orm) => Promise<Result>): Promise<Result> {
  return shortTransaction(orm, async (tx) => {
    await tx.select({ id: apps.id }).from(apps).where(eq(apps.id, appId)).for('no key update');
    return change(tx);
  });
}

/** The key in use works until the new one is first used, so a lost reply locks nobody out. */
export function rotateKey(orm: Orm, appId: string): Promise<string> {
  return changeKeys(orm, appId, async (tx) => {
    await tx.delete(credentials).where(and(keysOf(appId), eq(credentials.successor, true)));
    return issueKey(tx, appId, true);
  });
}

export function promoteKey(orm: Orm, appId: string, key: string): Promise<void> {
  const hash = digest(key);
  return changeKeys(orm, appId, async (tx) => {
    const promoted = await tx
      .update(credentials)
      .set({ successor: false })
      .where(and(eq(credentials.hash, hash), eq(credentials.successor, true)))
      .returning({ hash: credentials.hash });
    if (promoted.length > 0) await tx.delete(credentials).where(and(keysOf(appId), ne(credentials.hash, hash)));
  });
}

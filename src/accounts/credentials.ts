import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { App, Player } from '../common/caller.ts';
import { digest, randomId } from '../common/ids.ts';
import { batched } from '../db/batcher.ts';
import type { Orm } from '../db/database.ts';
import { apps, credentials, players } from '../db/schema.ts';
import { statement } from '../db/statements.ts';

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

/** Changes to an app's keys take turns, or two at once could leave it with none. */
function withKeys<Result>(orm: Orm, appId: string, change: (tx: Orm) => Promise<Result>): Promise<Result> {
  return orm.transaction(async (tx) => {
    await tx.select({ id: apps.id }).from(apps).where(eq(apps.id, appId)).for('no key update');
    return change(tx);
  });
}

/** The key in use works until the new one is first used, so a lost reply locks nobody out. */
export function rotateKey(orm: Orm, appId: string): Promise<string> {
  return withKeys(orm, appId, async (tx) => {
    await tx.delete(credentials).where(and(keysOf(appId), eq(credentials.successor, true)));
    return issueKey(tx, appId, true);
  });
}

export function promoteKey(orm: Orm, appId: string, key: string): Promise<void> {
  const hash = digest(key);
  return withKeys(orm, appId, async (tx) => {
    const promoted = await tx
      .update(credentials)
      .set({ successor: false })
      .where(and(eq(credentials.hash, hash), eq(credentials.successor, true)))
      .returning({ hash: credentials.hash });
    if (promoted.length > 0) await tx.delete(credentials).where(and(keysOf(appId), ne(credentials.hash, hash)));
  });
}

export interface Holder {
  readonly app: App;
  /** A token's player, or the one named beside a key if they exist. */
  readonly player: Player | null;
  readonly isKey: boolean;
  readonly successor: boolean;
  readonly groups: string[];
}

const findHolders = statement<{ asked: string }, { holder: Holder | null }>(
  'find_holders',
  sql`select (
      select json_build_object(
        'app', (select json_build_object('id', id, 'name', name, 'timeZone', time_zone) from ${apps} where id = c.app_id),
        'player', case when c.player is null
          then (select to_json(p) from (select number, id, name from ${players} where app_id = c.app_id and id = asked.player) p)
          else (select to_json(p) from (select number, id, name from ${players} where number = c.player) p) end,
        'isKey', c.player is null, 'successor', c.successor, 'groups', c.groups)
      from ${credentials} c where c.hash = asked.hash
    ) as holder
    from rows from (json_to_recordset(${sql.placeholder('asked')}::json) as (hash text, player text)) with ordinality as asked
    order by ordinality`,
);

/** Asks the database on every request, so that a revoked secret stops working at once on every instance. */
export function holderFinder(orm: Orm): (secret: string, player: string | undefined) => Promise<Holder | null> {
  const find = batched(async (asked: { hash: string; player: string | undefined }[]) => {
    const rows = await findHolders(orm, { asked: JSON.stringify(asked) });
    return rows.map(({ holder }) => holder);
  });
  return (secret, player) => find({ hash: digest(secret), player });
}

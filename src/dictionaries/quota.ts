// How much of the database an app's and a player's dictionaries may take.
import { and, count, eq, gt, isNull, type SQL, sql } from 'drizzle-orm';
import type { Caller } from '../accounts/caller.ts';
import type { Orm } from '../db/orm.ts';
import { dictionaries } from '../db/schema.ts';
import { itemAt } from '../lib/lists.ts';
import { Problem } from '../lib/problem.ts';

export interface Quotas {
  readonly appDictionaryMb: number;
  readonly playerDictionaryMb: number;
}

const MOST_FOR_AN_OWNER = 100;
/** As stored, which Postgres knows without reading the words. */
const WORDS_SIZE = sql`pg_column_size(${dictionaries.shelves})`;
const EMPTY_SIZE = 8;

/** Refuses an upload once its owner or its app has reached a quota. Retired dictionaries count while games need them. */
export async function requireQuota(orm: Orm, { app, player }: Caller, quotas: Quotas): Promise<void> {
  const isOwn = player === null ? isNull(dictionaries.owner) : eq(dictionaries.owner, player.number);
  const megabytes = (filter: SQL): SQL<number> =>
    sql`coalesce(sum(${WORDS_SIZE} + pg_column_size(${dictionaries.summary})) filter (where ${filter}), 0) / 2 ^ 20`.mapWith(
      Number,
    );
  const rows = await orm
    .select({
      inUse: count(sql`case when ${isOwn} and not ${dictionaries.retired} then true end`),
      own: megabytes(isOwn),
      all: megabytes(sql`true`),
    })
    .from(dictionaries)
    .where(eq(dictionaries.appId, app.id));
  const { inUse, own, all } = itemAt(rows, 0);
  const remedy = 'Retire one that no game has used, or ask the operator for more.';
  if (inUse >= MOST_FOR_AN_OWNER)
    throw new Problem('forbidden', `You have ${MOST_FOR_AN_OWNER} dictionaries. Retire one first.`);
  if (player !== null && own >= quotas.playerDictionaryMb)
    throw new Problem('forbidden', `Your dictionaries fill your quota of ${quotas.playerDictionaryMb} MB. ${remedy}`);
  if (all >= quotas.appDictionaryMb)
    throw new Problem('forbidden', `This app's dictionaries fill its quota of ${quotas.appDictionaryMb} MB. ${remedy}`);
}

/** Drops the words of retired dictionaries that no game has used: of one, or of all. Their names and counts stay. */
export async function freeUnusedWords(orm: Orm, id?: string): Promise<void> {
  const isUnneeded = and(eq(dictionaries.retired, true), eq(dictionaries.used, false), gt(WORDS_SIZE, EMPTY_SIZE));
  await orm
    .update(dictionaries)
    .set({ shelves: {} })
    .where(and(isUnneeded, id === undefined ? undefined : eq(dictionaries.id, id)));
}

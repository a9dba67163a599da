import { and, desc, eq, inArray, isNotNull, isNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { Orm } from '../../db/orm.ts';
import { type FixedFields, type Game, games, ledger, participants } from '../../db/schema.ts';

export async function unfinishedGameIds(orm: Orm, player: number, only?: SQL): Promise<string[]> {
  const rows = await orm
    .select({ id: games.id })
    .from(participants)
    .innerJoin(games, eq(games.number, participants.game))
    .where(and(eq(participants.player, player), isNull(participants.endedAt), only));
  return rows.map(({ id }) => id);
}

/** Those of the player's unfinished games that are ranked, and of the same variant as this one. */
export function rankedAlike(orm: Orm, player: number, { kind, variant }: Game): Promise<string[]> {
  return unfinishedGameIds(orm, player, and(eq(games.kind, kind), eq(games.variant, variant), eq(games.ranked, true)));
}

export function hintsGiven(orm: Orm, id: string, seat: number): Promise<number> {
  const number = orm.select({ number: games.number }).from(games).where(eq(games.id, id));
  const isTheirHint = sql`${ledger.entry}::jsonb @> ${JSON.stringify({ type: 'hint', seat })}::jsonb`;
  return orm.$count(ledger, and(eq(ledger.game, number), isTheirHint));
}

async function idWhere(orm: Orm, ...conditions: SQL[]): Promise<string | undefined> {
  const [found] = await orm
    .select({ id: games.id })
    .from(games)
    .where(and(...conditions));
  return found?.id;
}

export function gameIdByCode(orm: Orm, appId: string, kind: string, code: string): Promise<string | undefined> {
  return idWhere(orm, eq(games.appId, appId), eq(games.code, code), isNull(games.finishedAt), eq(games.kind, kind));
}

/** The group's newest team game, which is the unfinished one if there is one. */
export async function teamGameId(
  orm: Orm,
  { appId, groupId, kind }: Pick<FixedFields, 'appId' | 'groupId' | 'kind'>,
): Promise<string | undefined> {
  const [found] = await orm
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.appId, appId), eq(games.groupId, groupId ?? ''), eq(games.kind, kind), isNotNull(games.movers)))
    .orderBy(desc(games.number))
    .limit(1);
  return found?.id;
}

export function rematchId(orm: Orm, lastId: string): Promise<string | undefined> {
  return idWhere(orm, eq(games.rematchOf, lastId));
}

/** The attempt that this game's maker already has at the same daily. */
export function dailyAttemptId(
  orm: Orm,
  { maker, dailyDate, kind, variant, groupId }: FixedFields,
): Promise<string | undefined> {
  return idWhere(
    orm,
    sql`(${games.maker}, ${games.dailyDate}, ${games.kind}, ${games.variant}) = (${maker}, ${dailyDate}, ${kind}, ${variant})`,
    sql`coalesce(${games.groupId}, '') = ${groupId ?? ''}`,
  );
}

/** Games whose clock has run out, or that have been idle since before `idleSince`. */
export async function overdueGameIds(
  orm: Orm,
  kinds: string[],
  due: { now: Date } | { idleSince: Date },
  except: readonly string[],
  limit: number,
): Promise<string[]> {
  const overdue =
    'now' in due
      ? lte(games.deadline, due.now)
      : and(
          isNull(games.finishedAt),
          isNull(games.deadline),
          lt(games.createdAt, due.idleSince),
          lt(games.activeAt, due.idleSince),
        );
  // Rows that another instance is ending right now are left to it.
  const rows = await orm
    .select({ id: games.id })
    .from(games)
    .where(and(overdue, inArray(games.kind, kinds), sql`${games.id} <> all(${`{${except.join()}}`}::text[])`))
    .limit(limit)
    .for('no key update', { skipLocked: true });
  return rows.map(({ id }) => id);
}

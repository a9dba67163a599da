import { and, eq, isNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { Orm } from '../../db/orm.ts';
import { type Game, games, participants } from '../../db/schema.ts';
import type { Terms } from '../draft.ts';
import { GAME_COLUMNS } from '../writes.ts';

export function unfinishedGamesOf(
  orm: Orm,
  player: number,
  filter?: { kind: string; group: string | undefined },
): Promise<Game[]> {
  return orm
    .select(GAME_COLUMNS)
    .from(participants)
    .innerJoin(games, eq(games.number, participants.game))
    .where(ongoing(player, filter));
}

function ongoing(player: number, filter?: { kind: string; group: string | undefined }): SQL | undefined {
  return and(
    eq(participants.player, player),
    isNull(participants.endedAt),
    filter && eq(games.kind, filter.kind),
    filter?.group === undefined ? undefined : eq(games.groupId, filter.group),
  );
}

/**
 * The player's newest unfinished game. One that they play comes before one that they are only invited to or watch, so
 * that nobody can divert their next move with an invitation; `answering` puts invitations first.
 */
export async function currentGameId(
  orm: Orm,
  player: number,
  filter: { kind: string; group: string | undefined; answering: boolean },
): Promise<string | undefined> {
  const role = sql`${games.seats} -> ${participants.seat} ->> 'type'`;
  const [found] = await orm
    .select({ id: games.id })
    .from(participants)
    .innerJoin(games, eq(games.number, participants.game))
    .where(ongoing(player, filter))
    .orderBy(sql`${role} = ${filter.answering ? 'invited' : 'player'} desc nulls last`, sql`${participants.game} desc`)
    .limit(1);
  return found?.id;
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

/** The attempt that this game's maker already has at the same daily. */
export function attemptId(orm: Orm, { maker, dailyDate, kind, variant, groupId }: Terms): Promise<string | undefined> {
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
    .where(and(overdue, sql`${games.kind} in ${kinds}`))
    .limit(limit)
    .for('no key update', { skipLocked: true });
  return rows.map(({ id }) => id);
}

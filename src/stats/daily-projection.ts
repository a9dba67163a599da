// Keeps `daily_results` and `daily_totals`. Each change is one statement, so the two always agree.
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { JsonRows, selectInto } from '../db/json-rows.ts';
import type { Orm } from '../db/orm.ts';
import { dailies, dailyResults, dailyTotals, games, participants, players } from '../db/schema.ts';
import type { Rules } from '../games/rules.ts';
import { resultKey } from './daily-scores.ts';
import type { FinishedGame, Projection } from './projection.ts';

const { gameId, daily, result, finishOrder, banned } = dailyResults;
const ended = new JsonRows('ended', { gameId, daily, result, finishOrder, player: games.maker });
const CHANGED = { daily, result, banned };

export function dailyProjection(kinds: ReadonlyMap<string, Rules>): Projection {
  async function count(tx: Orm, finished: readonly FinishedGame[]): Promise<void> {
    const rows = finished.flatMap(({ id, kind, dailyId, state, counted, maker, finishOrder }) => {
      const rules = kinds.get(kind);
      const outcome = dailyId !== null && counted ? rules?.outcomes(state)?.[0] : undefined;
      if (dailyId === null || rules === undefined || outcome === undefined) return [];
      const result = resultKey({ outcome, score: rules.scoring.score(state, 0) });
      return { gameId: id, daily: dailyId, result, finishOrder, player: maker };
    });
    if (rows.length === 0) return;
    const isBanned = sql`coalesce((select ${players.banned} from ${players} where ${eq(players.number, ended.fields.player)}), false)`;
    const added = tx
      .insert(dailyResults)
      .select(selectInto(dailyResults, { ...ended.fields, banned: isBanned }, ended.source))
      .returning(CHANGED);
    await withTotals(tx, added.getSQL(), sql`(not banned)::int`).prepare('count_dailies').execute(ended.values(rows));
  }

  return {
    count,
    async uncount(tx, game) {
      if (game.dailyId === null) return;
      const removed = tx.delete(dailyResults).where(eq(gameId, game.id)).returning(CHANGED);
      await withTotals(tx, removed.getSQL(), sql`-(not banned)::int`).execute();
    },
    async setBanned(tx, _appId, player, isBanned) {
      const theirs = tx
        .select({ id: games.id })
        .from(participants)
        .innerJoin(games, eq(games.number, participants.game))
        .where(eq(participants.player, player));
      const marked = tx
        .update(dailyResults)
        .set({ banned: isBanned })
        .where(and(sql`${gameId} = any(array(${theirs}))`, eq(banned, !isBanned)))
        .returning(CHANGED);
      await withTotals(tx, marked.getSQL(), isBanned ? sql`-1` : sql`1`).execute();
    },
    async recount(tx, appId) {
      const ofApp = tx
        .select({ id: dailies.id })
        .from(dailies)
        .where(and(eq(dailies.appId, appId), inArray(dailies.kind, [...kinds.keys()])));
      await tx.delete(dailyResults).where(inArray(daily, ofApp));
      await tx.delete(dailyTotals).where(inArray(dailyTotals.daily, ofApp));
      return { add: (finished) => count(tx, finished) };
    },
  };
}

interface Statement {
  execute(): Promise<unknown>;
  prepare(name: string): { execute(values: Record<string, string>): Promise<unknown> };
}

/** Runs a change to the results, and adds `step` to the totals for each row that it returns. */
function withTotals(tx: Orm, change: SQL, step: SQL): Statement {
  return (
    tx
      .with(tx.$with('changed', {}).as(change))
      .insert(dailyTotals)
      // In order, so that two transactions lock the rows that they share in one order.
      .select(sql`select daily, result, sum(${step}) from changed group by daily, result order by daily, result`)
      .onConflictDoUpdate({
        target: [dailyTotals.daily, dailyTotals.result],
        set: { attempts: sql`${dailyTotals.attempts} + excluded.attempts` },
      })
  );
}

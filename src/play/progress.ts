import { and, eq, sql } from 'drizzle-orm';
import { unlessRefused } from '../common/problem.ts';
import type { Orm } from '../db/database.ts';
import { lockBooks } from '../db/locks.ts';
import { players, progress } from '../db/schema.ts';
import type { Campaign, Rules } from '../games/rules.ts';
import { playerIn } from './seats.ts';
import type { Bookkeeper } from './store.ts';

export async function progressOf(orm: Orm, rules: Rules, player: number): Promise<object> {
  const [row] = await orm
    .select({ data: progress.data })
    .from(progress)
    .where(and(eq(progress.player, player), eq(progress.kind, rules.name)));
  return row?.data ?? rules.campaign?.initial ?? {};
}

/** The caller holds the player's lock. A player who has been deleted meanwhile gets nothing. */
async function saveProgress(tx: Orm, rules: Rules, player: number, data: object): Promise<void> {
  await tx.execute(sql`
    insert into ${progress} (player, kind, data)
    select number, ${rules.name}, ${JSON.stringify(data)}::json from ${players} where number = ${player}
    on conflict (player, kind) do update set data = excluded.data`);
}

export function skipLevel(
  orm: Orm,
  rules: Rules,
  campaign: Campaign<object, object, object>,
  player: number,
  level: number,
): Promise<object> {
  return orm.transaction(async (tx) => {
    await lockBooks(tx, [], [player]);
    const skipped = unlessRefused(campaign.skip(await progressOf(tx, rules, player), level)).progress;
    await saveProgress(tx, rules, player, skipped);
    return skipped;
  });
}

export function progressKeeper(kinds: ReadonlyMap<string, Rules>): Bookkeeper {
  return async (tx) => async (ended) => {
    for (const game of ended) {
      const rules = kinds.get(game.kind);
      const player = playerIn(game.seats[0]);
      // A challenge is at its maker's level, which the player may not have opened.
      if (rules?.campaign === undefined || player === undefined || player !== game.maker) continue;
      await saveProgress(tx, rules, player, rules.campaign.afterGame(await progressOf(tx, rules, player), game.state));
    }
  };
}

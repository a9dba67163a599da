import { and, eq, sql } from 'drizzle-orm';
import type { Caller } from '../../accounts/caller.ts';
import { selectInto } from '../../db/json-rows.ts';
import { lockPlayers } from '../../db/locks.ts';
import { type Orm, shortTransaction } from '../../db/orm.ts';
import { players, progress } from '../../db/schema.ts';
import type { Campaign, Rules } from '../../games/rules.ts';
import { unlessRefused } from '../../messages/problem.ts';

export async function progressOf(orm: Orm, rules: Rules, player: number): Promise<object> {
  const [row] = await orm
    .select({ data: progress.data })
    .from(progress)
    .where(and(eq(progress.player, player), eq(progress.kind, rules.name)));
  return row?.data ?? rules.campaign?.initial ?? {};
}

/** The caller holds the player's lock. A player who has been deleted gets no row. */
export async function saveProgress(tx: Orm, rules: Rules, player: number, data: object): Promise<void> {
  const row = { player: players.number, kind: sql`${rules.name}`, data: sql`${sql.param(data, progress.data)}::json` };
  await tx
    .insert(progress)
    .select(selectInto(progress, row, sql`${players} where ${eq(players.number, player)}`))
    .onConflictDoUpdate({ target: [progress.player, progress.kind], set: { data } });
}

/** Refuses a level that is locked for the caller, and says whether a hint has spoiled it for them. */
export async function checkLevel(
  orm: Orm,
  { player }: Caller,
  rules: Rules,
  setup: object,
): Promise<{ isSpoiled: boolean }> {
  const { campaign } = rules;
  if (campaign === undefined || player === null) return { isSpoiled: false };
  const reached = await progressOf(orm, rules, player.number);
  unlessRefused(campaign.barsGame(reached, setup));
  return { isSpoiled: campaign.spoilers?.isSpoiled(reached, setup) ?? false };
}

/** For a change that no game's end brings. */
export function changeProgress(
  orm: Orm,
  rules: Rules,
  player: number,
  change: (before: object) => object,
): Promise<object> {
  return shortTransaction(orm, async (tx) => {
    await lockPlayers(tx, [], [player]);
    const after = change(await progressOf(tx, rules, player));
    await saveProgress(tx, rules, player, after);
    return after;
  });
}

export function skipLevel(
  orm: Orm,
  rules: Rules,
  campaign: Campaign<object, object, object>,
  player: number,
  level: number,
): Promise<object> {
  return changeProgress(orm, rules, player, (before) => unlessRefused(campaign.skip(before, level)).progress);
}

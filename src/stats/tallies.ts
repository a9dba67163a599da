import { and, eq, getTableColumns, like, notLike, or, sql } from 'drizzle-orm';
import { JsonRows, selectInto } from '../db/json-rows.ts';
import { lockShard } from '../db/locks.ts';
import type { Orm } from '../db/orm.ts';
import { type Game, players, tallies } from '../db/schema.ts';
import type { Rules } from '../games/rules.ts';
import { Accumulator, finishOf, type TallyRow } from './accumulator.ts';
import { NO_COUNTS } from './counts.ts';
import type { Projection } from './projection.ts';
import { TOTALS } from './scope-keys.ts';

const ROWS_AT_ONCE = 2000;

const KEY = { appId: tallies.appId, scopeKey: tallies.scopeKey, holder: tallies.holder };
const wanted = new JsonRows('wanted', KEY);
const changed = new JsonRows('changed', getTableColumns(tallies));

/** Adds games that have just ended to the tallies. The caller holds their players' locks. */
async function countGames(tx: Orm, kinds: ReadonlyMap<string, Rules>, ended: readonly Game[]): Promise<void> {
  const finishes = ended.flatMap((game) => finishOf(game, kinds.get(game.kind)) ?? []);
  if (finishes.length === 0) return;
  const shard = await lockShard(tx);
  const accumulator = new Accumulator();
  for (const finish of finishes) accumulator.expect(finish, shard);
  await loadCounts(tx, accumulator.rows());
  for (const finish of finishes) accumulator.add(finish, shard);
  await save(tx, accumulator.changed());
}

/** Gives each row the counts that are stored for it. */
async function loadCounts(tx: Orm, rows: readonly TallyRow[]): Promise<void> {
  const { appId, scopeKey, holder } = wanted.fields;
  const stored = tx
    .select({ counts: tallies.counts })
    .from(tallies)
    .where(and(eq(tallies.appId, appId), eq(tallies.scopeKey, scopeKey), eq(tallies.holder, holder)))
    .limit(1)
    .as('stored');
  const found = await tx
    .select({ counts: stored.counts })
    .from(wanted.source)
    .leftJoinLateral(stored, sql`true`)
    .orderBy(wanted.ordinal)
    .prepare('read_tallies')
    .execute(wanted.values(rows.map(({ appId, scopeKey, holder }) => ({ appId, scopeKey, holder }))));
  for (const [index, row] of rows.entries()) row.counts = found[index]?.counts ?? NO_COUNTS;
}

async function save(tx: Orm, rows: readonly TallyRow[]): Promise<void> {
  const { scopeKey, holder } = changed.fields;
  // A deleted player's games still count for the app and for rivals, but get no rows of their own.
  const isKept = or(
    like(scopeKey, `%${TOTALS}`),
    sql`(select true from ${players} where ${eq(players.number, holder)})`,
  );
  await tx
    .insert(tallies)
    .select(selectInto(tallies, changed.fields, sql`${changed.source} where ${isKept}`))
    .onConflictDoUpdate({
      target: Object.values(KEY),
      set: { counts: sql`excluded.counts`, first: sql`excluded.first`, second: sql`excluded.second` },
    })
    .prepare('write_tallies')
    .execute(changed.values(rows));
}

/** A player's number is unique across apps, and `tallies_by_player` finds their rows by it. */
export async function forgetPlayer(tx: Orm, player: number): Promise<void> {
  await tx.delete(tallies).where(and(eq(tallies.holder, player), notLike(tallies.scopeKey, `%${TOTALS}`)));
}

export function tallyProjection(kinds: ReadonlyMap<string, Rules>): Projection {
  return {
    count: (tx, ended) => countGames(tx, kinds, ended),
    uncount: () => Promise.reject(new Error('Nothing voids a game yet')),
    async recount(tx, appId) {
      const names = [...kinds.keys()];
      await tx
        .delete(tallies)
        .where(and(eq(tallies.appId, appId), sql`split_part(${tallies.scopeKey}, '/', 1) in ${names}`));
      const accumulator = new Accumulator();
      return {
        add(batch) {
          for (const finish of batch.flatMap((game) => finishOf(game, kinds.get(game.kind)) ?? []))
            accumulator.add(finish, 0);
        },
        async finish() {
          const rows = accumulator.changed();
          for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
            await save(tx, rows.slice(start, start + ROWS_AT_ONCE));
        },
      };
    },
  };
}

import { and, eq, inArray, isNotNull, notLike, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { lockAllBooks } from '../db/locks.ts';
import type { Counts } from '../db/records.ts';
import { apps, type Game, games, players, tallies } from '../db/schema.ts';
import { fieldsOf, statement } from '../db/statements.ts';
import type { Rules } from '../games/rules.ts';
import { Book, finishOf, keysOf, nameOfKey, type TallyKey, type TallyRow } from './book.ts';
import { TOTALS } from './sheets.ts';

const ROWS_AT_ONCE = 2000;

const key = fieldsOf(tallies, ['appId', 'sheet', 'holder']);
const whole = fieldsOf(tallies, ['appId', 'sheet', 'holder', 'counts', 'first', 'second']);

const read = statement<{ keys: string }, { counts: Counts | null }>(
  'read_tallies',
  sql`select (select counts from ${tallies} where (${key.columns}) = (${key.of('row')}))
    from rows from (json_to_recordset(${sql.placeholder('keys')}::json) as (${key.declared})) with ordinality as row
    order by ordinality`,
);

// A deleted player's games still count for the app and for rivals, but get no rows of their own.
const write = statement<{ rows: string }>(
  'write_tallies',
  sql`insert into ${tallies} (${whole.columns})
    select ${whole.of('row')} from json_to_recordset(${sql.placeholder('rows')}::json) as row(${whole.declared})
    where row.sheet like ${`%${TOTALS}`} or (select true from ${players} where number = row.holder)
    on conflict (${key.columns}) do update set counts = excluded.counts, first = excluded.first, second = excluded.second`,
);

async function save(tx: Orm, rows: TallyRow[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await write(tx, { rows: JSON.stringify(rows.slice(start, start + ROWS_AT_ONCE)) });
  }
}

/** Reads the tallies of games that may end, and gives the function that enters those that did. Needs their locks. */
export async function openTallies(
  kinds: ReadonlyMap<string, Rules>,
  tx: Orm,
  ending: readonly Game[],
  shard: number,
): Promise<(ended: readonly Game[]) => Promise<void>> {
  const finishes = new Map(ending.map((game) => [game, finishOf(game, kinds.get(game.kind))]));
  const all = [...finishes.values()].flatMap((finish) => (finish === null ? [] : keysOf(finish, shard)));
  const keys: TallyKey[] = [...new Map(all.map((one) => [nameOfKey(one), one])).values()];
  const found = await read(tx, { keys: JSON.stringify(keys) });
  const book = new Book(
    keys.flatMap((one, index) => {
      const counts = found[index]?.counts;
      return counts ? [{ ...one, counts }] : [];
    }),
  );
  return (ended) => {
    for (const game of ended) {
      const finish = finishes.get(game);
      if (finish) book.enter(finish, shard);
    }
    return save(tx, book.changed());
  };
}

export async function forgetPlayer(tx: Orm, appId: string, player: number): Promise<void> {
  await tx
    .delete(tallies)
    .where(and(eq(tallies.appId, appId), eq(tallies.holder, player), notLike(tallies.sheet, `%${TOTALS}`)));
}

/**
 * Recounts every tally of these kinds from the games, an app at a time, and gives the number of games counted.
 * Servers may stay up: a request that would end a game of the app being counted gets a 503.
 */
export async function rebuildTallies(orm: Orm, kinds: ReadonlyMap<string, Rules>): Promise<number> {
  let counted = 0;
  for (const { id } of await orm.select({ id: apps.id }).from(apps)) {
    counted += await orm.transaction((tx) => rebuildApp(tx, kinds, id));
  }
  return counted;
}

async function rebuildApp(tx: Orm, kinds: ReadonlyMap<string, Rules>, appId: string): Promise<number> {
  await lockAllBooks(tx, appId);
  const names = [...kinds.keys()];
  const finished = await tx
    .select({ number: games.number })
    .from(games)
    .where(
      and(eq(games.appId, appId), inArray(games.kind, names), isNotNull(games.finishedAt), eq(games.counted, true)),
    )
    .orderBy(games.finishOrder);
  const book = new Book();
  for (let start = 0; start < finished.length; start += ROWS_AT_ONCE) {
    const numbers = finished.slice(start, start + ROWS_AT_ONCE).map(({ number }) => number);
    for (const game of await tx.select().from(games).where(inArray(games.number, numbers)).orderBy(games.finishOrder)) {
      const finish = finishOf(game, kinds.get(game.kind));
      if (finish !== null) book.enter(finish, 0);
    }
  }
  await tx.delete(tallies).where(and(eq(tallies.appId, appId), sql`split_part(${tallies.sheet}, '/', 1) in ${names}`));
  await save(tx, book.changed());
  return finished.length;
}

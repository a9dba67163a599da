import { and, eq, inArray, isNotNull, notLike, sql } from 'drizzle-orm';
import type { Bookkeeper } from '../db/bookkeeper.ts';
import { fieldsOf, rowsFrom } from '../db/lines.ts';
import { lockAllBooks } from '../db/locks.ts';
import type { Orm } from '../db/orm.ts';
import type { Counts } from '../db/records.ts';
import { apps, games, players, tallies } from '../db/schema.ts';
import { type Query, statement } from '../db/statements.ts';
import type { Rules } from '../games/rules.ts';
import { Book, finishOf, type TallyRow } from './accumulator.ts';
import { NO_COUNTS } from './counts.ts';
import { TOTALS } from './scope-keys.ts';

const ROWS_AT_ONCE = 2000;

const key = fieldsOf(tallies, ['appId', 'sheet', 'holder']);
const whole = fieldsOf(tallies, ['appId', 'sheet', 'holder', 'counts', 'first', 'second']);

const read = statement<{ keys: string }, { counts: Counts | null }>(
  'read_tallies',
  sql`select (select counts from ${tallies} where (${key.columns}) = (${key.of('row')}))
    from (${rowsFrom('keys', key)}) as row order by line`,
);

// A deleted player's games still count for the app and for rivals, but get no rows of their own.
const write = statement<{ rows: string }>(
  'write_tallies',
  sql`insert into ${tallies} (${whole.columns})
    select ${whole.of('row')} from (${rowsFrom('rows', whole)}) as row
    where row.sheet like ${`%${TOTALS}`} or (select true from ${players} where number = row.holder)
    on conflict (${key.columns}) do update set counts = excluded.counts, first = excluded.first, second = excluded.second`,
);

function saving(rows: readonly TallyRow[]): Query {
  return write({ rows: rows.map((row) => whole.write(row)).join('\n') });
}

export function tallyKeeper(kinds: ReadonlyMap<string, Rules>): Bookkeeper {
  return (ending, shard) => {
    const finishes = new Map(ending.map((game) => [game, finishOf(game, kinds.get(game.kind))]));
    const book = new Book();
    for (const finish of finishes.values()) if (finish !== null) book.expect(finish, shard);
    const rows = book.rows();
    if (rows.length === 0) return null;
    const found = read({ keys: rows.map((row) => key.write(row)).join('\n') });
    return {
      read: found,
      close(ended) {
        for (const [index, row] of rows.entries()) row.counts = found.rows[index]?.counts ?? NO_COUNTS;
        for (const game of ended) {
          const finish = finishes.get(game);
          if (finish) book.enter(finish, shard);
        }
        return saving(book.changed());
      },
    };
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
  const rows = book.changed();
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE)
    await saving(rows.slice(start, start + ROWS_AT_ONCE)).run(tx);
  return finished.length;
}

import { and, eq, sql } from 'drizzle-orm';
import type { Bookkeeper } from '../../db/bookkeeper.ts';
import { fieldsOf, rowsFrom } from '../../db/lines.ts';
import { lockBooks } from '../../db/locks.ts';
import type { Orm } from '../../db/orm.ts';
import { type Game, players, progress } from '../../db/schema.ts';
import { statement } from '../../db/statements.ts';
import type { Campaign, Rules } from '../../games/rules.ts';
import { unlessRefused } from '../../lib/problem.ts';
import { playerIn } from '../seats.ts';

const holder = fieldsOf(progress, ['player', 'kind']);
const whole = fieldsOf(progress, ['player', 'kind', 'data']);

const read = statement<{ holders: string }, { data: object | null }>(
  'read_progress',
  sql`select (select data from ${progress} where (${holder.columns}) = (${holder.of('row')}))
    from (${rowsFrom('holders', holder)}) as row order by line`,
);

// The writer holds the player's lock. A player who has been deleted meanwhile gets nothing.
const write = statement<{ rows: string }>(
  'write_progress',
  sql`insert into ${progress} (${whole.columns})
    select ${whole.of('row')} from (${rowsFrom('rows', whole)}) as row
    where (select true from ${players} where number = row.player)
    on conflict (${holder.columns}) do update set data = excluded.data`,
);

export async function progressOf(orm: Orm, rules: Rules, player: number): Promise<object> {
  const [row] = await orm
    .select({ data: progress.data })
    .from(progress)
    .where(and(eq(progress.player, player), eq(progress.kind, rules.name)));
  return row?.data ?? rules.campaign?.initial ?? {};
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
    await write({ rows: whole.write({ player, kind: rules.name, data: skipped }) }).run(tx);
    return skipped;
  });
}

export function progressKeeper(kinds: ReadonlyMap<string, Rules>): Bookkeeper {
  // A challenge is at its maker's level, which the player may not have opened.
  const advances = ({ kind, seats, maker }: Game): boolean =>
    kinds.get(kind)?.campaign !== undefined && playerIn(seats[0]) === maker;
  const holderOf = ({ maker, kind }: Game): string => holder.write({ player: maker, kind });

  return (ending) => {
    const holders = ending.filter(advances).map(holderOf);
    if (holders.length === 0) return null;
    const found = read({ holders: holders.join('\n') });
    return {
      read: found,
      close(ended) {
        const before = new Map(holders.map((key, index) => [key, found.rows[index]?.data]));
        const rows = new Map<string, string>();
        for (const game of ended.filter(advances)) {
          const [key, campaign] = [holderOf(game), kinds.get(game.kind)?.campaign];
          const data = campaign?.afterGame(before.get(key) ?? campaign.initial, game.state);
          before.set(key, data);
          rows.set(key, whole.write({ player: game.maker, kind: game.kind, data }));
        }
        return write({ rows: [...rows.values()].join('\n') });
      },
    };
  };
}

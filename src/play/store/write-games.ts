import { type SQL, sql } from 'drizzle-orm';
import { rowsFrom } from '../../db/lines.ts';
import { feed, games, ledger, participants, receipts } from '../../db/schema.ts';
import { type Query, statement } from '../../db/statements.ts';
import {
  changing,
  entered,
  guard,
  NEEDS,
  named,
  noted,
  seated,
  seldomChanging,
  standing,
  type Write,
  whole,
} from '../writes.ts';

// A repeated request is left out here, since a duplicate key would fail its whole batch.
const firstTime = (rows: SQL): SQL => sql`select * from (${rows}) as row
  where (select true from ${receipts} where app_id = row."appId" and key = row.key) is null`;
const orderIfEnded = sql`case when row."finishedAt" is not null then nextval('finish_order') end`;

const STORED = sql.raw(`games.id, games.number, games.app_id, games.finish_order,
  games.active_at, games.version, games.step, games.status, games.waiting_on`);
const CARRIED = sql.raw('entry, events, key, request, extra, at');

const CREATE = sql`new_rows as materialized (${firstTime(rowsFrom('created', whole, entered, noted))}
  ), created as (
    insert into ${games} (${whole.columns}, finish_order)
    select ${whole.of('row')}, ${orderIfEnded} from new_rows as row
    on conflict do nothing
    returning ${STORED}
  ),`;
const CREATED = sql`union all select created.*, ${CARRIED} from created join new_rows using (id)`;

const EARLIER = sql`union all
  select number, app_id, position, "activeAt", row.version, row.step, row.status, "waitingOn", ${entered.of('row')}
  from (${rowsFrom('earlier', standing, entered)}) as row join written using (id)`;

const SEAT = sql`, seating as (
    select player, number, seat, leaves, case when finish_order is not null then position end as ended_at
    from (${rowsFrom('participants', seated)}) as row join written using (id)
  ), seated as (
    insert into ${participants} (player, game, seat, ended_at)
    select player, number, seat, ended_at from seating where not leaves
    on conflict (player, game) do update set ended_at = excluded.ended_at
  )`;
const UNSEAT = sql`, unseated as (
    delete from ${participants}
    where player = any(array(select player from seating where leaves)) and ended_at is null
      and (player, game) in (select player, number from seating where leaves)
  )`;

type Lists = Record<'created' | 'changed' | 'earlier' | 'participants', string>;
type Written = Query<{ ids: string | null }>;

/** The games that were written: those that ended come in the order of their ending. */
export function idsIn({ rows }: Written): string[] {
  return rows[0]?.ids?.split(',') ?? [];
}

function statementFor(needs: number): (lists: Lists) => Written {
  const part = (need: number, query: SQL): SQL => (needs & need ? query : sql``);
  // `= any` can be joined only row by row, so that no plan made while the table was small reads all of it.
  return statement(
    `write_games_${needs}`,
    sql`with ${part(NEEDS.create, CREATE)}
      changed as (
        update ${games} set (${changing.columns}) = (${changing.of('row')}),
          (${seldomChanging.columns}) = (${seldomChanging.orStored('row', 'games')}),
          finish_order = coalesce(finish_order, ${orderIfEnded})
        from (${firstTime(rowsFrom('changed', named, changing, seldomChanging, guard, entered, noted))} offset 0) as row
        where games.id = any(array[row.id]) and games.version = row.was
        returning ${STORED}, ${CARRIED}
      ), written as (
        select *, pg_current_xact_id()::text::bigint + (select shift from ${feed}) as position
        from (table changed ${part(NEEDS.create, CREATED)}) as either
      ), entered as (
        insert into ${ledger} (game, app_id, position, at, version, step, status, waiting_on, ${entered.columns})
        select number, app_id, position, active_at, version, step, status, waiting_on, entry, events
        from written where entry is not null ${part(NEEDS.earlier, EARLIER)}
      ), receipted as (
        insert into ${receipts} (app_id, key, request, game_id, version, extra, created_at)
        select app_id, key, request, id, version, extra, at from written where key is not null
      ) ${part(NEEDS.seat, SEAT)} ${part(NEEDS.unseat, UNSEAT)}
      select string_agg(id, ',' order by finish_order) as ids from written`,
  );
}

const lockOf = ({ needs, game }: Write): string => (needs & NEEDS.create ? '' : game.id);
const byText = (one: string, other: string): number => Number(one > other) - Number(one < other);

const statements: ReturnType<typeof statementFor>[] = [];

/**
 * Writes any number of changes, to different games, in one statement. A change is left out if its game has moved on,
 * its receipt exists, or its new game would be a second daily or reuse a code.
 */
export function writeAll(writes: readonly Write[]): Written {
  const lines: Record<keyof Lists, string[]> = { created: [], changed: [], earlier: [], participants: [] };
  let needs = 0;
  // Stored games go by id, so that two instances lock those that they share in one order. New ones keep their order.
  for (const write of writes.toSorted((one, other) => byText(lockOf(one), lockOf(other)))) {
    needs |= write.needs;
    (write.needs & NEEDS.create ? lines.created : lines.changed).push(write.row);
    lines.earlier.push(...write.earlier);
    lines.participants.push(...write.participants);
  }
  const write = statements[needs] ?? statementFor(needs);
  statements[needs] = write;
  return write({
    created: lines.created.join('\n'),
    changed: lines.changed.join('\n'),
    earlier: lines.earlier.join('\n'),
    participants: lines.participants.join('\n'),
  });
}

import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import { Fields, fieldsOf, rowsFrom } from '../db/lines.ts';
import { feed, type Game, games, ledger, participants, receipts } from '../db/schema.ts';
import { type Query, statement } from '../db/statements.ts';
import type { Step } from './advance.ts';
import { CHANGING } from './draft.ts';
import { participantsOf } from './seats.ts';

export interface Receipt {
  readonly key: string;
  readonly request: string;
  readonly extra: object | null;
}

/** All that one request does to one game. It commits whole or not at all. */
export interface Change {
  readonly game: Game;
  /** The steps that led to it. The game's version before them guards the write. */
  readonly steps: readonly Step[];
  readonly receipt: Receipt | null;
  readonly at: Date;
}

const { number: _number, finishOrder: _finishOrder, ...columns } = getTableColumns(games);
export const GAME_COLUMNS = columns;

const whole = new Fields<Game>(GAME_COLUMNS);
const named = fieldsOf(games, ['id', 'appId']);
const changing = fieldsOf(games, CHANGING);
const guard = new Fields<{ was: number }>({ was: games.version });
const noted = new Fields<Partial<Receipt> & { at: Date }>({
  key: receipts.key,
  request: receipts.key,
  extra: receipts.extra,
  at: receipts.createdAt,
});
const standing = fieldsOf(games, ['id', 'activeAt', 'version', 'step', 'status', 'waitingOn']);
const entered = fieldsOf(ledger, ['entry', 'events']);
const seated = new Fields<{ id: string; player: number; seat: number | null; leaves: boolean }>({
  id: games.id,
  player: participants.player,
  seat: participants.seat,
  leaves: games.moved,
});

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

/** What a batch may need beyond changing games. Postgres sets up every part of a statement, even one with no rows. */
const NEEDS = { create: 1, seat: 2, unseat: 4, earlier: 8 } as const;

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
          finish_order = coalesce(finish_order, ${orderIfEnded})
        from (${firstTime(rowsFrom('changed', named, changing, guard, entered, noted))} offset 0) as row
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

const statements: ReturnType<typeof statementFor>[] = [];

export function isEnding({ game, steps }: Change): boolean {
  return game.finishedAt !== null && steps.length > 0;
}

/** A change as the lines that the statement reads. */
export interface Write {
  readonly game: Game;
  readonly needs: number;
  /** The game, with its latest ledger entry and its receipt. */
  readonly row: string;
  /** The entries before that one, which there are only when bots have answered. */
  readonly earlier: readonly string[];
  readonly participants: readonly string[];
}

function entryOf(step: Step | undefined): string {
  return entered.write({ entry: step?.entry, events: step?.events.length ? step.events : null });
}

export function writeOf(change: Change): Write {
  const { game, steps, receipt, at } = change;
  const { id } = game;
  const was = game.version - steps.length;
  const row = was === 0 ? whole.write(game) : named.write(game) + changing.write(game) + guard.write({ was });
  const earlier = steps.slice(0, -1).map((step) => standing.write(step.game) + entryOf(step));
  const participants: string[] = [];
  let needs = (was === 0 ? NEEDS.create : 0) | (earlier.length > 0 ? NEEDS.earlier : 0);
  let reseated = was === 0 || isEnding(change);
  for (const { entry, unseated } of steps) {
    reseated ||= entry.type === 'sit';
    if (unseated === undefined) continue;
    participants.push(seated.write({ id, player: unseated, seat: null, leaves: true }));
    needs |= NEEDS.unseat;
  }
  for (const { player, seat } of reseated ? participantsOf(game) : [])
    participants.push(seated.write({ id, player, seat, leaves: false }));
  return {
    game,
    needs: participants.length > 0 ? needs | NEEDS.seat : needs,
    row:
      row +
      entryOf(steps.at(-1)) +
      noted.write({ key: receipt?.key, request: receipt?.request, extra: receipt?.extra, at }),
    earlier,
    participants,
  };
}

/**
 * Writes any number of changes, to different games, in one statement. A change is left out if its game has moved on,
 * its receipt exists, or its new game would be a second daily or reuse a code.
 */
export function writeAll(writes: readonly Write[]): Written {
  const lines: Record<keyof Lists, string[]> = { created: [], changed: [], earlier: [], participants: [] };
  let needs = 0;
  for (const write of writes) {
    needs |= write.needs;
    (write.needs & NEEDS.create ? lines.created : lines.changed).push(write.row);
    lines.earlier.push(...write.earlier);
    lines.participants.push(...write.participants);
  }
  const write = statements[needs] ?? statementFor(needs);
  statements[needs] = write;
  return write({
    created: lines.created.join('\n'),
    // By id, so that two instances lock the games that they share in one order.
    changed: lines.changed.sort().join('\n'),
    earlier: lines.earlier.join('\n'),
    participants: lines.participants.join('\n'),
  });
}

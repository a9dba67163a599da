import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Orm } from '../db/database.ts';
import { feed, type Game, games, ledger, participants, receipts } from '../db/schema.ts';
import { fieldsOf, statement } from '../db/statements.ts';
import { CHANGING, type Step } from './advance.ts';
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

// `Object.keys` forgets the keys' type.
const whole = fieldsOf(games, Object.keys(GAME_COLUMNS) as (keyof Game)[]);
const changing = fieldsOf(games, CHANGING);
const entry = fieldsOf(ledger, ['at', 'version', 'step', 'status', 'waitingOn', 'entry', 'events']);

const rows = (name: keyof Lists): SQL => sql`json_to_recordset(${sql.placeholder(name)}::json)`;
const RECEIPT = sql.raw('key text, request text, extra json, at timestamptz');
// A repeated request is left out here, since a duplicate key would fail its whole batch.
const isFirstTime = sql`(select true from ${receipts} where app_id = row."appId" and key = row.key) is null`;
const orderIfEnded = sql`case when row."finishedAt" is not null then nextval('finish_order') end`;

type Lists = Record<'created' | 'changed' | 'ids' | 'entries' | 'participants', string>;

const write = statement<Lists, { id: string; order: number | null }>(
  'write_games',
  sql`with new_rows as materialized (
      select * from ${rows('created')} as row(${whole.declared}, ${RECEIPT}) where ${isFirstTime}
    ), changed_rows as materialized (
      select * from ${rows('changed')} as row(${changing.declared}, id text, "appId" text, was int, ${RECEIPT})
      where ${isFirstTime}
    ), created as (
      insert into ${games} (${whole.columns}, finish_order)
      select ${whole.of('row')}, ${orderIfEnded} from new_rows as row
      on conflict do nothing
      returning id, number, app_id, version, finish_order
    ), changed as (
      update ${games} set (${changing.columns}) = (${changing.of('row')}),
        finish_order = coalesce(finish_order, ${orderIfEnded})
      from changed_rows as row
      where games.id = any(${sql.placeholder('ids')}::text[]) and games.id = row.id and games.version = row.was
      returning games.id, number, app_id, games.version, finish_order, key, request, extra, at
    ), written as (
      select *, pg_current_xact_id()::text::bigint + (select shift from ${feed}) as position
      from (table changed union all select created.*, key, request, extra, at from created join new_rows using (id)) as either
    ), entered as (
      insert into ${ledger} (game, app_id, position, ${entry.columns})
      select number, app_id, position, ${entry.of('row')}
      from ${rows('entries')} as row(${entry.declared}, id text) join written using (id)
    ), seating as (
      select player, number, seat, leaves, case when finish_order is not null then position end as ended_at
      from ${rows('participants')} as row(id text, player bigint, seat int, leaves boolean) join written using (id)
    ), seated as (
      insert into ${participants} (player, game, seat, ended_at)
      select player, number, seat, ended_at from seating where leaves is null
      on conflict (player, game) do update set ended_at = excluded.ended_at
    ), unseated as (
      delete from ${participants}
      where player = any(array(select player from seating where leaves)) and ended_at is null
        and (player, game) in (select player, number from seating where leaves)
    ), receipted as (
      insert into ${receipts} (app_id, key, request, game_id, version, extra, created_at)
      select app_id, key, request, id, version, extra, at from written where key is not null
    )
    select id, finish_order::float8 as "order" from written order by finish_order`,
);

export function isEnding({ game, steps }: Change): boolean {
  return game.finishedAt !== null && steps.length > 0;
}

/** A change as the rows of JSON that the statement reads. */
export interface Write {
  readonly game: Game;
  readonly isNew: boolean;
  readonly row: string;
  readonly entries: readonly string[];
  readonly participants: readonly string[];
}

/** Serialising is the dearest thing that a move does here, so it gets plain literals with no dates and few nulls. */
export function writeOf(change: Change): Write {
  const { game, steps, receipt } = change;
  const { id } = game;
  const at = change.at.toISOString();
  const timeOf = (time: Date): string => (time === change.at ? at : time.toISOString());
  const was = game.version - steps.length;
  const changed = {
    id,
    appId: game.appId,
    was,
    version: game.version,
    step: game.step,
    turn: game.turn,
    status: game.status,
    seats: game.seats,
    waitingOn: game.waitingOn,
    state: game.state,
    trail: game.trail ?? undefined,
    ranked: game.ranked,
    counted: game.counted,
    moved: game.moved,
    hintsUsed: game.hintsUsed,
    winners: game.winners,
    endReason: game.endReason ?? undefined,
    deadline: game.deadline?.toISOString(),
    activeAt: timeOf(game.activeAt),
    finishedAt: game.finishedAt?.toISOString(),
    key: receipt?.key,
    request: receipt?.request,
    extra: receipt?.extra ?? undefined,
    at,
  } satisfies Record<(typeof CHANGING)[number], unknown> & Record<string, unknown>;

  const entries = steps.map(({ entry, events, game: { version, step, status, waitingOn, activeAt } }) =>
    JSON.stringify({
      id,
      at: timeOf(activeAt),
      version,
      step,
      status,
      waitingOn,
      entry,
      events: events.length > 0 ? events : undefined,
    }),
  );
  const reseated = was === 0 || isEnding(change) || steps.some((step) => step.entry.type === 'sit');
  const leavers = steps.flatMap(({ unseated }) => (unseated === undefined ? [] : [{ player: unseated, leaves: true }]));
  return {
    game,
    isNew: was === 0,
    row: JSON.stringify(was === 0 ? { ...game, ...changed } : changed),
    entries,
    participants: reseated ? [...participantsOf(game), ...leavers].map((one) => JSON.stringify({ id, ...one })) : [],
  };
}

/**
 * Writes any number of changes, to different games, in one statement. It gives the ids of the games written, those
 * that ended in the order of their ending. A change is left out if its game has moved on, its receipt exists, or its
 * new game would be a second daily or reuse a code.
 */
export async function writeAll(orm: Orm, writes: readonly Write[]): Promise<string[]> {
  const changed = writes.filter(({ isNew }) => !isNew);
  const written = await write(orm, {
    created: `[${writes.flatMap(({ isNew, row }) => (isNew ? row : [])).join()}]`,
    changed: `[${changed.map(({ row }) => row).join()}]`,
    ids: `{${changed.map(({ game }) => game.id).join()}}`,
    entries: `[${writes.flatMap(({ entries }) => entries).join()}]`,
    participants: `[${writes.flatMap(({ participants }) => participants).join()}]`,
  });
  return written.map(({ id }) => id);
}

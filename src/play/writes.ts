import { getTableColumns, sql } from 'drizzle-orm';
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
const receipt = fieldsOf(receipts, ['appId', 'key', 'request', 'gameId', 'version', 'extra', 'createdAt']);

const rows = (name: string): ReturnType<typeof sql> => sql`json_to_recordset(${sql.placeholder(name)}::json)`;
// A repeated request is left out here, since a duplicate key would fail its whole batch.
const isFirstTime = sql`(select true from ${receipts} where app_id = row."appId" and key = row.key) is null`;

type Lists = Record<'created' | 'changed' | 'ids' | 'entries' | 'participants' | 'receipts', string>;

const write = statement<Lists, { id: string; order: number | null }>(
  'write_games',
  sql`with created as (
      insert into ${games} (${whole.columns}, finish_order)
      select ${whole.of('row')}, case when row."finishedAt" is not null then nextval('finish_order') end
      from ${rows('created')} as row(${whole.declared}, key text)
      where ${isFirstTime}
      on conflict do nothing
      returning id, number, app_id, finish_order
    ), changed as (
      update ${games} set (${changing.columns}) = (${changing.of('row')}),
        finish_order = coalesce(finish_order, case when row."finishedAt" is not null then nextval('finish_order') end)
      from ${rows('changed')} as row(${changing.declared}, id text, "appId" text, key text, was int)
      where games.id = any(${sql.placeholder('ids')}::text[]) and games.id = row.id and games.version = row.was
        and ${isFirstTime}
      returning games.id, number, app_id, finish_order
    ), written as (
      select *, pg_current_xact_id()::text::bigint + (select shift from ${feed}) as position
      from (table created union all table changed) as either
    ), entered as (
      insert into ${ledger} (game, app_id, position, ${entry.columns})
      select number, app_id, position, ${entry.of('row')}
      from ${rows('entries')} as row(${entry.declared}, id text) join written using (id)
    ), seated as (
      insert into ${participants} (player, game, seat, ended_at)
      select player, number, seat, case when finish_order is not null then position end
      from ${rows('participants')} as row(id text, player bigint, seat int) join written using (id)
      on conflict (player, game) do update set ended_at = excluded.ended_at
    ), receipted as (
      insert into ${receipts} (${receipt.columns})
      select ${receipt.of('row')}
      from ${rows('receipts')} as row(${receipt.declared}) join written on written.id = row."gameId"
    )
    select id, finish_order::float8 as "order" from written order by finish_order`,
);

export function isEnding({ game, steps }: Change): boolean {
  return game.finishedAt !== null && steps.length > 0;
}

/**
 * Writes any number of changes, to different games, in one statement. It gives the ids of the games written, those
 * that ended in the order of their ending. A change is left out if its game has moved on, its receipt exists, or its
 * new game would be a second daily or reuse a code.
 */
export async function writeChanges(orm: Orm, changes: readonly Change[]): Promise<string[]> {
  const created: object[] = [];
  const changed: object[] = [];
  const ids: string[] = [];
  const entries: object[] = [];
  const seated: object[] = [];
  const receipted: object[] = [];

  for (const change of changes) {
    const { game, steps, receipt } = change;
    const { id, appId } = game;
    const was = game.version - steps.length;
    if (was === 0) created.push({ ...game, key: receipt?.key });
    else {
      const row: Record<string, unknown> = { id, appId, key: receipt?.key, was };
      for (const field of CHANGING) row[field] = game[field];
      changed.push(row);
      ids.push(id);
    }
    for (const {
      entry,
      events,
      game: { version, step, status, waitingOn, activeAt },
    } of steps) {
      entries.push({
        id,
        at: activeAt,
        version,
        step,
        status,
        waitingOn,
        entry,
        events: events.length > 0 ? events : null,
      });
    }
    if (was === 0 || isEnding(change) || steps.some((step) => step.entry.type === 'sit')) {
      for (const participant of participantsOf(game)) seated.push({ id, ...participant });
    }
    if (receipt !== null)
      receipted.push({ ...receipt, appId, gameId: id, version: game.version, createdAt: change.at });
  }

  const written = await write(orm, {
    created: JSON.stringify(created),
    changed: JSON.stringify(changed),
    ids: `{${ids.join()}}`,
    entries: JSON.stringify(entries),
    participants: JSON.stringify(seated),
    receipts: JSON.stringify(receipted),
  });
  return written.map(({ id }) => id);
}

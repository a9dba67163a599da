import { and, eq, isNull, type SQL, sql, type WithSubquery } from 'drizzle-orm';
import { inSchema } from '../../db/dialect.ts';
import { selectInto } from '../../db/json-rows.ts';
import type { Orm } from '../../db/orm.ts';
import { statement } from '../../db/raw-sql.ts';
import {
  CHANGING_FIELDS,
  dailies,
  feed,
  games,
  ledger,
  participants,
  players,
  receipts,
  umpire,
} from '../../db/schema.ts';
import { pick } from '../../lib/objects.ts';
import { countBegun } from '../dailies/projection.ts';
import type { Change } from './change.ts';
import {
  changedGames,
  newcomers,
  newEntries,
  newGames,
  newReceipts,
  seated,
  storedVersions,
  unseated,
  valuesOf,
} from './change-rows.ts';

export interface Written {
  readonly id: string;
  /** Null while the game goes on. */
  readonly finishOrder: number | null;
  readonly firstDaily: boolean | null;
  /** Of its JSON columns that can be large, in bytes. */
  readonly size: number;
}

const RETURNED = {
  id: games.id,
  number: games.number,
  rematchOf: games.rematchOf,
  dailyId: games.dailyId,
  finishOrder: games.finishOrder,
  firstDaily: games.firstDaily,
  size: sql<number>`octet_length(concat(${games.options}, ${games.state}, ${games.undo}))`.as('size'),
};

/**
 * The one statement that writes any number of changes, to different games. It leaves a change out if its game has moved
 * on, it is `REFUSED`, or its new game would be a second daily or rematch, or reuse a code or a `rankedNumber`.
 */
export function writeGames(orm: Orm, changes: readonly Change[]): Promise<Written[]> {
  return write(orm, valuesOf(changes));
}

const write = statement<Written>('write_games', (orm) => {
  const step = (name: string, query: SQL): WithSubquery => orm.$with(name, {}).as(query);
  const written = orm.$with('written', RETURNED).as(sql`table inserted union all table updated`);
  const finishOrder = sql`${written.finishOrder}::float8`.as('finishOrder');
  return orm
    .with(
      step('refused', REFUSED),
      step('inserted', insertGames(orm)),
      step('updated', updateGames(orm)),
      written,
      step('rematches_linked', linkRematches(orm)),
      step('dailies_begun', countBegun(orm, sql`inserted`)),
      step('entries', insertEntries(orm)),
      step('receipts_kept', insertReceipts(orm)),
      step('participants_kept', upsertParticipants(orm)),
      step('participants_gone', deleteParticipants(orm)),
    )
    .select({
      id: written.id,
      finishOrder,
      firstDaily: sql`${written.firstDaily}`.as('firstDaily'),
      size: written.size,
    })
    .from(written);
});

/**
 * The ids of games whose Idempotency-Key has been used, that would seat a deleted player, or whose round has just
 * closed. The receipt's primary key would refuse the first too, but that would fail the whole batch.
 */
const REFUSED = sql`
  select ${newReceipts.fields.gameId} from ${newReceipts.source}
  where ${inSchema('has_receipt')}(${newReceipts.fields.appId}, ${newReceipts.fields.key})
  union all
  select ${newcomers.fields.gameId} from ${newcomers.source}
  where (select true from ${players} where ${eq(players.number, newcomers.fields.player)} for key share) is null
  union all
  select ${newGames.fields.id} from ${newGames.source}
  where ${newGames.fields.roundId} is not null and (
    select unannounced and closes_at = ${newGames.fields.closesAt} and closes_at > ${newGames.fields.createdAt}
    from ${dailies} where id = ${newGames.fields.dailyId} for share) is not true`;

const isAllowed = (id: SQL): SQL => sql`${id} not in (table refused)`;
const orderIfEnded = (finishedAt: SQL): SQL =>
  sql`case when ${finishedAt} is not null then nextval('${umpire}.finish_order') end`;

function insertGames(orm: Orm): SQL {
  const { fields, source } = newGames;
  const number = sql`nextval(pg_get_serial_sequence('${games}', 'number'))`;
  // Of two that are begun at once, `games_first_daily` refuses one, which is then tried again.
  const firstDaily = sql`case when ${fields.dailyDate} is not null then (
    select true from ${games} as earlier where earlier.first_daily and (earlier.maker, earlier.daily_date, earlier.kind, earlier.variant)
      = (${fields.maker}, ${fields.dailyDate}, ${fields.kind}, ${fields.variant})) is null end`;
  const row = { number, finishOrder: orderIfEnded(fields.finishedAt), firstDaily, ...fields };
  return orm
    .insert(games)
    .select(selectInto(games, row, sql`${source} where ${isAllowed(fields.id)}`))
    .onConflictDoNothing()
    .returning(RETURNED)
    .getSQL();
}

function updateGames(orm: Orm): SQL {
  const [{ fields, source }, stored] = [changedGames, storedVersions.fields];
  const finishOrder = sql`coalesce(${games.finishOrder}, ${orderIfEnded(fields.finishedAt)})`;
  // `= any` can be joined only row by row. With `=`, a plan made while the table was small would go on reading all of it.
  const isUnchanged = sql`${games.id} = any(array[${fields.id}]) and ${games.version} = any(array[${stored.version}])`;
  // Closing a round early changes its attempts, and not their versions.
  const closesAsRead = sql`${games.closesAt} is not distinct from ${stored.closesAt}`;
  return orm
    .update(games)
    .set({ finishOrder, ...pick(fields, CHANGING_FIELDS) })
    .from(sql`${source} join ${storedVersions.source} on ${eq(stored.gameId, fields.id)}`)
    .where(and(isUnchanged, closesAsRead, isAllowed(fields.id)))
    .returning(RETURNED)
    .getSQL();
}

/** A finished game's version does not guard this: `games_one_rematch` lets only one rematch be inserted. */
function linkRematches(orm: Orm): SQL {
  return orm
    .update(games)
    .set({ rematchId: sql`inserted.id` })
    .from(sql`inserted`)
    .where(sql`inserted.rematch_of is not null and ${games.id} = any(array[inserted.rematch_of])`)
    .getSQL();
}

/** The other tables get rows only for the games that were written. */
const ofWritten = ({ source, fields }: { source: SQL; fields: { gameId: SQL } }): SQL =>
  sql`${source} join written on written.id = ${fields.gameId}`;
const GAME_NUMBER = sql`written.number`;
/** This transaction's place in the feed. */
export const POSITION = sql`pg_current_xact_id()::text::bigint + (select ${feed.shift} from ${feed})`;

function insertEntries(orm: Orm): SQL {
  const row = { game: GAME_NUMBER, position: POSITION, ...newEntries.fields };
  return orm
    .insert(ledger)
    .select(selectInto(ledger, row, ofWritten(newEntries)))
    .getSQL();
}

function insertReceipts(orm: Orm): SQL {
  return orm
    .insert(receipts)
    .select(selectInto(receipts, newReceipts.fields, ofWritten(newReceipts)))
    .getSQL();
}

function upsertParticipants(orm: Orm): SQL {
  const endedAt = sql`case when written.finish_order is not null then ${POSITION} end`;
  return orm
    .insert(participants)
    .select(
      selectInto(
        participants,
        { game: GAME_NUMBER, endedAt, voidedAt: sql`null`, ...seated.fields },
        ofWritten(seated),
      ),
    )
    .onConflictDoUpdate({
      target: [participants.player, participants.game],
      set: { endedAt: sql`excluded.ended_at`, status: sql`excluded.status` },
    })
    .getSQL();
}

function deleteParticipants(orm: Orm): SQL {
  const [{ player }, from] = [unseated.fields, ofWritten(unseated)];
  const isUnseated = and(
    // This part lets Postgres use an index.
    sql`${participants.player} = any(array(select ${player} from ${from}))`,
    isNull(participants.endedAt),
    sql`(${participants.player}, ${participants.game}) in (select ${player}, ${GAME_NUMBER} from ${from})`,
  );
  return orm.delete(participants).where(isUnseated).getSQL();
}

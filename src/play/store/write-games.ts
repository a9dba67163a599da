import { and, eq, getTableColumns, isNull, type SQL, sql } from 'drizzle-orm';
import { JsonRows, type RowOf, selectInto } from '../../db/json-rows.ts';
import type { Orm } from '../../db/orm.ts';
import { CHANGING_FIELDS, feed, GAME_COLUMNS, games, ledger, participants, receipts, umpire } from '../../db/schema.ts';
import { pick } from '../../lib/objects.ts';
import { participantsOf } from '../seats.ts';
import { type Change, endsGame } from './change.ts';

const { game: _game, position: _position, ...ENTRY_COLUMNS } = getTableColumns(ledger);
const ENTRY = { gameId: games.id, ...ENTRY_COLUMNS };
const PARTICIPANT = { gameId: games.id, player: participants.player, seat: participants.seat };

const newGames = new JsonRows('new_games', GAME_COLUMNS);
const changedGames = new JsonRows('changed_games', pick(GAME_COLUMNS, ['id', ...CHANGING_FIELDS]));
const storedVersions = new JsonRows('stored_versions', { gameId: games.id, version: games.version });
const newEntries = new JsonRows('new_entries', ENTRY);
const newReceipts = new JsonRows('new_receipts', getTableColumns(receipts));
const seated = new JsonRows('seated', PARTICIPANT);
const unseated = new JsonRows('unseated', { gameId: games.id, player: participants.player });

/** `finishOrder` is null while the game goes on. */
export type Written = Pick<typeof games.$inferSelect, 'id' | 'finishOrder'> & { size: number };

/**
 * Prepares the one statement that writes any number of changes, to different games. It leaves a change out if its game
 * has moved on, its Idempotency-Key has been used, or its new game would be a second daily or reuse a code.
 */
export function gameWriter(orm: Orm): (changes: readonly Change[]) => Promise<Written[]> {
  const query = prepare(orm);
  return (changes) => {
    // Sorted, so that two instances lock the games that they share in one order.
    const updates = changes
      .filter(({ before }) => before !== null)
      .sort((one, other) => (one.game.id < other.game.id ? -1 : 1));
    return query.execute({
      ...newGames.values(changes.filter(({ before }) => before === null).map(({ game }) => game)),
      ...changedGames.values(updates.map(({ game }) => game)),
      ...storedVersions.values(
        updates.map(({ game, applied }) => ({ gameId: game.id, version: game.version - applied.length })),
      ),
      ...newEntries.values(changes.flatMap(entriesOf)),
      ...newReceipts.values(
        changes.flatMap(({ game: { id, appId, version }, receipt }) =>
          receipt ? { appId, gameId: id, version, ...receipt } : [],
        ),
      ),
      ...seated.values(changes.flatMap(seatedBy)),
      ...unseated.values(
        changes.flatMap(({ game, applied }) =>
          applied.flatMap(({ unseated: player }) => (player === undefined ? [] : { gameId: game.id, player })),
        ),
      ),
    });
  };
}

function entriesOf({ applied }: Change): RowOf<typeof ENTRY>[] {
  return applied.map(({ entry, at, events, game: { id, appId, version, step, status, waitingOn } }) => ({
    gameId: id,
    appId,
    at,
    version,
    step,
    status,
    waitingOn,
    entry,
    events: events.length > 0 ? events : null,
  }));
}

/** Participants are written when a game begins or ends, and when someone takes a seat. */
function seatedBy(change: Change): RowOf<typeof PARTICIPANT>[] {
  const { before, game, applied } = change;
  const isDue = before === null || endsGame(change) || applied.some(({ entry }) => entry.type === 'sit');
  return isDue ? participantsOf(game).map(({ player, seat }) => ({ gameId: game.id, player, seat })) : [];
}

function prepare(orm: Orm): { execute(values: Record<string, string>): Promise<Written[]> } {
  const [fresh, changed] = [newGames.fields, changedGames.fields];
  const returned = {
    id: games.id,
    number: games.number,
    finishOrder: games.finishOrder,
    size: sql<number>`octet_length(concat(${games.options}, ${games.state}, ${games.undo}))`.as('size'),
  };
  // A repeated request is filtered out, since the duplicate key would fail its whole batch.
  const { appId, key, gameId } = newReceipts.fields;
  const repeats = orm.$with('repeats', {}).as(sql`select ${gameId} from ${newReceipts.source}
    where (select true from ${receipts} where ${eq(receipts.appId, appId)} and ${eq(receipts.key, key)})`);
  const isFirstUse = ({ id }: { id: SQL }): SQL => sql`${id} not in (table ${repeats})`;
  const orderIfEnded = ({ finishedAt }: { finishedAt: SQL }): SQL =>
    sql`case when ${finishedAt} is not null then nextval('${umpire}.finish_order') end`;

  const insertGames = orm.$with('inserted').as(
    orm
      .insert(games)
      .select(
        selectInto(
          games,
          {
            ...fresh,
            number: sql`nextval(pg_get_serial_sequence('${games}', 'number'))`,
            finishOrder: orderIfEnded(fresh),
          },
          sql`${newGames.source} where ${isFirstUse(fresh)}`,
        ),
      )
      .onConflictDoNothing()
      .returning(returned),
  );
  const updateGames = orm.$with('updated').as(
    orm
      .update(games)
      .set({
        ...pick(changed, CHANGING_FIELDS),
        finishOrder: sql`coalesce(${games.finishOrder}, ${orderIfEnded(changed)})`,
      })
      .from(
        sql`${changedGames.source} join ${storedVersions.source} on ${eq(storedVersions.fields.gameId, changed.id)}`,
      )
      // `= any` can be joined only row by row, so no plan that was made while the table was small reads all of it.
      .where(
        and(
          sql`${games.id} = any(array[${changed.id}])`,
          eq(games.version, storedVersions.fields.version),
          isFirstUse(changed),
        ),
      )
      .returning(returned),
  );
  const written = orm.$with('written', returned).as(sql`table ${insertGames} union all table ${updateGames}`);

  // The other tables get rows only for the games that were written.
  const ofWritten = (rows: { source: SQL; fields: { gameId: SQL } }): SQL =>
    sql`${rows.source} join ${written} on ${eq(written.id, rows.fields.gameId)}`;
  const position = sql`pg_current_xact_id()::text::bigint + (select ${feed.shift} from ${feed})`;
  const endedAt = sql`case when ${written.finishOrder} is not null then ${position} end`;

  const insertEntries = orm
    .insert(ledger)
    .select(selectInto(ledger, { ...newEntries.fields, game: written.number, position }, ofWritten(newEntries)));
  const insertReceipts = orm.insert(receipts).select(selectInto(receipts, newReceipts.fields, ofWritten(newReceipts)));
  const upsertParticipants = orm
    .insert(participants)
    .select(selectInto(participants, { ...seated.fields, game: written.number, endedAt }, ofWritten(seated)))
    .onConflictDoUpdate({ target: [participants.player, participants.game], set: { endedAt: sql`excluded.ended_at` } });
  const deleteParticipants = orm.delete(participants).where(
    and(
      sql`${participants.player} = any(array(select ${unseated.fields.player} from ${ofWritten(unseated)}))`,
      isNull(participants.endedAt),
      sql`(${participants.player}, ${participants.game}) in (
        select ${unseated.fields.player}, ${written.number} from ${ofWritten(unseated)})`,
    ),
  );
  const others = [insertEntries, insertReceipts, upsertParticipants, deleteParticipants].map((query, index) =>
    orm.$with(`other_${index}`, {}).as(query.getSQL()),
  );

  return orm
    .with(repeats, insertGames, updateGames, written, ...others)
    .select({ id: written.id, finishOrder: written.finishOrder, size: written.size })
    .from(written)
    .prepare('write_games');
}

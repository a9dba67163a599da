import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Caller, Player } from '../accounts/caller.ts';
import { revising } from '../accounts/credential-lookup.ts';
import { lockBooks } from '../db/locks.ts';
import type { Orm } from '../db/orm.ts';
import { dictionaries, games, participants, players } from '../db/schema.ts';
import { forgetPlayer } from '../stats/tallies.ts';
import * as rulings from './actions.ts';
import type { Desk } from './commit-loop.ts';
import { seatOf } from './seats.ts';
import { unfinishedGamesOf } from './store/lookups.ts';

/**
 * Resigns the player's games, then removes all that is personal: id, name, tokens, tallies, progress, and the metadata
 * of games that were theirs alone. The games stay, with a nameless seat, so rivals and the app's totals lose nothing.
 */
export async function erasePlayer(orm: Orm, desk: Desk, caller: Caller, player: Player): Promise<void> {
  const leaver: Caller = { ...caller, player };
  for (const { id } of await unfinishedGamesOf(orm, player.number)) {
    await desk.act(id, null, (game, { rules }) => {
      const seat = seatOf(game, leaver);
      const playing = seat === null ? game.status === 'waiting' : !rules.isOut?.(game.state, seat);
      return { entry: game.finishedAt === null && playing ? rulings.resign(rules, game, leaver, undefined) : null };
    });
    // Rivals who play on must be rated without this player, in a later recount too.
    await desk.act(id, null, (game) => {
      const seat = game.finishedAt === null ? seatOf(game, leaver) : null;
      return { entry: seat === null ? null : { type: 'forget', seat } };
    });
  }

  await revising(orm, caller.app.id, async (tx) => {
    await lockBooks(tx, [caller.app.id], [player.number]);
    const theirs = eq(participants.player, player.number);
    const alone = sql`not exists (select from json_array_elements(${games.seats}) as seat
      where (seat ->> 'player')::bigint <> ${player.number})`;
    await tx
      .update(games)
      .set({ metadata: null })
      .where(
        and(
          inArray(games.number, tx.select({ game: participants.game }).from(participants).where(theirs)),
          isNotNull(games.metadata),
          alone,
        ),
      );
    await tx
      .update(dictionaries)
      .set({ name: 'Deleted', retired: true })
      .where(and(eq(dictionaries.appId, caller.app.id), eq(dictionaries.owner, player.number)));
    await forgetPlayer(tx, caller.app.id, player.number);
    await tx.delete(participants).where(theirs);
    await tx.delete(players).where(eq(players.number, player.number));
  });
}

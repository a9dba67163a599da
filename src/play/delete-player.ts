import type { Caller, Player } from '../accounts/caller.ts';
import { type Orm, shortTransaction } from '../db/orm.ts';
import * as actions from './actions.ts';
import type { CommitLoop } from './commit-loop.ts';
import { seatOf } from './seats.ts';
import { erasePlayer } from './store/erase-player.ts';
import { unfinishedGameIds } from './store/lookups.ts';

/** Resigns the player's games, and erases them. The games stay, with a nameless seat, so rivals lose nothing. */
export async function deletePlayer(orm: Orm, commitLoop: CommitLoop, caller: Caller, player: Player): Promise<void> {
  for (const id of await unfinishedGameIds(orm, player.number)) await leave(commitLoop, id, { ...caller, player });
  await shortTransaction(orm, (tx) => erasePlayer(tx, caller.app.id, player.number));
}

async function leave(commitLoop: CommitLoop, id: string, leaver: Caller): Promise<void> {
  await commitLoop.run(id, (game, { rules }) => {
    const seat = seatOf(game, leaver);
    const playing = seat === null ? game.status === 'waiting' : !rules.isOut?.(game.state, seat);
    return { entry: game.finishedAt === null && playing ? actions.resign(rules, game, leaver, undefined) : null };
  });
  // Rivals who play on must be rated without this player, in a later recount too.
  await commitLoop.run(id, (game) => {
    const seat = game.finishedAt === null ? seatOf(game, leaver) : null;
    return { entry: seat === null ? null : { type: 'forget', seat } };
  });
}

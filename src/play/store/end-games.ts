import { lockPlayers } from '../../db/locks.ts';
import { type Orm, shortTransaction } from '../../db/orm.ts';
import type { Game } from '../../db/schema.ts';
import { participantsOf } from '../seats.ts';
import type { Change } from './change.ts';
import { gameWriter, type Written } from './write-games.ts';

/**
 * Writes what must commit with a game's end, such as statistics. It is called once for each game, in the order of their
 * ending, while their players are locked. If it throws, the games do not end.
 */
export type GameEndHook = (tx: Orm, games: readonly Game[]) => Promise<void>;

/** Writes changes that end their games, and runs the hooks in the same transaction. */
export function endGames(orm: Orm, changes: readonly Change[], onGameEnd: readonly GameEndHook[]): Promise<Written[]> {
  const ending = changes.map(({ game }) => game);
  return shortTransaction(orm, async (tx) => {
    // The locks come first, so that games are counted in the order of their `finishOrder`.
    await lockPlayers(
      tx,
      ending.map(({ appId }) => appId),
      ending.flatMap(participantsOf).map(({ player }) => player),
    );
    const written = await gameWriter(tx)(changes);
    const ended = written
      .toSorted((one, other) => Number(one.finishOrder) - Number(other.finishOrder))
      .flatMap(({ id }) => ending.find((game) => game.id === id) ?? []);
    if (ended.length > 0) for (const hook of onGameEnd) await hook(tx, ended);
    return written;
  });
}

import type { UndoStack } from '../db/records.ts';
import type { Undo } from '../games/rules.ts';
import { messages } from '../messages/core.ts';
import { Problem } from '../messages/problem.ts';
import { type Loaded, type Origin, type Position, replayed } from './position.ts';

export function undone(loaded: Loaded, game: Origin & Position): Position {
  const { base, done, undone } = stackOf(game);
  const latest = done.at(-1);
  if (latest === undefined) throw new Problem(messages.refuse('nothing-to-undo', {}));
  const kept = done.slice(0, -1);
  return {
    state: loaded.earlierStates?.get(latest) ?? replayed(loaded, game, base, kept, game.turn - done.length),
    turn: game.turn - 1,
    undo: { base, done: kept, undone: [...undone, latest] },
  };
}

export function redone(loaded: Loaded, game: Origin & Position): Position {
  const { base, done, undone } = stackOf(game);
  const latest = undone.at(-1);
  if (latest === undefined) throw new Problem(messages.refuse('nothing-to-redo', {}));
  return {
    state: replayed(loaded, game, game.state, [latest], game.turn),
    turn: game.turn + 1,
    undo: { base, done: [...done, latest], undone: undone.slice(0, -1) },
  };
}

export function countsAfterUndo(undo: Undo<object> | undefined, state: object): boolean {
  return undo?.countsIn?.(state) ?? undo?.counts ?? false;
}

function stackOf({ undo }: Position): UndoStack {
  if (undo === null) throw new Problem(messages.refuse('assist-not-allowed:undo', {}));
  return undo;
}

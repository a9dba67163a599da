import type { UndoMove, UndoStack } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { Problem, unlessRefused } from '../lib/problem.ts';
import { contextAt, type LoadedRules } from './loaded-rules.ts';

type Position = Pick<Game, 'state' | 'turn' | 'undo'>;

export function firstUndoStack({ rules }: LoadedRules, state: object, assists: boolean): UndoStack | null {
  return assists && (rules.undo?.depth(state) ?? 0) > 0 ? { base: state, done: [], undone: [] } : null;
}

/** The stack with one more move. A move past the depth of undo is folded into the base, which keeps it bounded. */
export function pushMove(loaded: LoadedRules, game: Game, made: UndoMove): UndoStack | null {
  const { undo } = game;
  if (undo === null) return null;
  loaded.earlierStates?.set(made, game.state);
  const done = [...undo.done, made];
  const folded = done.splice(0, Math.max(0, done.length - (loaded.rules.undo?.depth(game.state) ?? 0)));
  return { base: played(loaded, game, undo.base, folded, game.turn - undo.done.length), done, undone: [] };
}

export function undone(loaded: LoadedRules, game: Game): Position {
  const { base, done, undone } = stackOf(game);
  const latest = done.at(-1);
  if (latest === undefined) throw new Problem('nothing-to-undo', 'There is no move to undo.');
  const kept = done.slice(0, -1);
  return {
    state: loaded.earlierStates?.get(latest) ?? played(loaded, game, base, kept, game.turn - done.length),
    turn: game.turn - 1,
    undo: { base, done: kept, undone: [...undone, latest] },
  };
}

export function redone(loaded: LoadedRules, game: Game): Position {
  const { base, done, undone } = stackOf(game);
  const latest = undone.at(-1);
  if (latest === undefined) throw new Problem('nothing-to-redo', 'There is no move to redo.');
  return {
    state: played(loaded, game, game.state, [latest], game.turn),
    turn: game.turn + 1,
    undo: { base, done: [...done, latest], undone: undone.slice(0, -1) },
  };
}

function stackOf({ undo }: Game): UndoStack {
  if (undo === null) throw new Problem('assist-not-allowed', 'This game does not allow undo.');
  return undo;
}

function played(loaded: LoadedRules, game: Game, from: object, moves: readonly UndoMove[], turn: number): object {
  return moves.reduce(
    (state, { move, at }, index) =>
      unlessRefused(loaded.rules.apply(state, 0, move, contextAt(loaded, game, turn + index + 1, at))).state,
    from,
  );
}

import type { Trail, TrailMove } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { Problem, unlessRefused } from '../lib/problem.ts';
import { contextAt, type Table } from './loaded-rules.ts';

type Position = Pick<Game, 'state' | 'turn' | 'trail'>;

export function firstTrail({ rules }: Table, state: object, assists: boolean): Trail | null {
  return assists && (rules.undo?.depth(state) ?? 0) > 0 ? { base: state, done: [], undone: [] } : null;
}

/** The trail with one more move. A move past the depth of undo is folded into the base, which keeps it bounded. */
export function extendedTrail(table: Table, game: Game, made: TrailMove): Trail | null {
  const { trail } = game;
  if (trail === null) return null;
  const done = [...trail.done, made];
  const folded = done.splice(0, Math.max(0, done.length - (table.rules.undo?.depth(game.state) ?? 0)));
  return { base: played(table, game, trail.base, folded, game.turn - trail.done.length), done, undone: [] };
}

export function undone(table: Table, game: Game): Position {
  const { base, done, undone } = trailOf(game);
  const latest = done.at(-1);
  if (latest === undefined) throw new Problem('nothing-to-undo', 'There is no move to undo.');
  const kept = done.slice(0, -1);
  return {
    state: played(table, game, base, kept, game.turn - done.length),
    turn: game.turn - 1,
    trail: { base, done: kept, undone: [...undone, latest] },
  };
}

export function redone(table: Table, game: Game): Position {
  const { base, done, undone } = trailOf(game);
  const latest = undone.at(-1);
  if (latest === undefined) throw new Problem('nothing-to-redo', 'There is no move to redo.');
  return {
    state: played(table, game, game.state, [latest], game.turn),
    turn: game.turn + 1,
    trail: { base, done: [...done, latest], undone: undone.slice(0, -1) },
  };
}

function trailOf({ trail }: Game): Trail {
  if (trail === null) throw new Problem('assist-not-allowed', 'This game does not allow undo.');
  return trail;
}

function played(table: Table, game: Game, from: object, moves: readonly TrailMove[], turn: number): object {
  return moves.reduce(
    (state, { move, at }, index) =>
      unlessRefused(table.rules.apply(state, 0, move, contextAt(table, game, turn + index + 1, at))).state,
    from,
  );
}

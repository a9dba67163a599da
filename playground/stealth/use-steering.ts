import { useState } from 'preact/hooks';
import { ahead, type Cell, type Direction } from '../../src/games/stealth/cells.ts';
import type { Play } from '../frame/use-game.ts';
import { bumps } from './moves.ts';
import type { Move, Stealth } from './types.ts';

/** The arrows and the middle button: they step and wait, or aim and throw while a stone is in hand. */
export interface Steering {
  readonly aim: Cell | null;
  steer(direction: Direction): void;
  act(): void;
  toggleStone(): void;
  /** A move chosen on the map or from a hint, and so only for the position on the screen. */
  choose(move: Move): void;
}

const moved = (cell: Cell, by: Cell): Cell => ({ row: cell.row + by.row, col: cell.col + by.col });

export function useSteering(play: Play<Stealth>): Steering {
  const view = play.game.state;
  // Counted from the player, who may still have steps queued.
  const [offset, setOffset] = useState<Cell | null>(null);
  const aim = offset && view.status === 'in-progress' ? moved(view.player, offset) : null;
  const queue = (move: Move): unknown => play.move(({ state }) => (bumps(state, move) ? null : move), { queue: true });
  const putAwayIf = (isPlayed: boolean): void => setOffset((now) => (isPlayed ? null : now));
  return {
    aim,
    steer(direction) {
      if (offset === null) return void queue({ type: 'move', direction });
      const { row, col } = moved(view.player, ahead(offset, direction));
      if (view.grid[row]?.[col] !== undefined) setOffset(ahead(offset, direction));
    },
    act() {
      if (offset === null) return void queue({ type: 'wait' });
      // It is put away at once, so that the keys behind it are steps.
      setOffset(null);
      play.move(({ state }) => ({ type: 'throw', ...moved(state.player, offset) }), { queue: true });
    },
    toggleStone: () => setOffset(offset === null && view.stones > 0 ? { row: 0, col: 0 } : null),
    choose: (move) => void play.move(move).then(putAwayIf),
  };
}

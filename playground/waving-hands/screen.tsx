import type { VNode } from 'preact';
import type { Screen } from '../frame/screen.ts';
import { Board } from './board.tsx';
import { words } from './messages/index.ts';
import { Record } from './record.tsx';
import { Setup } from './setup.tsx';
import type { Game, WavingHands } from './types.ts';
import { Wizards } from './wizards.tsx';

function Position({ game }: { game: Game }): VNode {
  return (
    <div class="duel position">
      <Wizards game={game} />
      <Record game={game} />
    </div>
  );
}

export const wavingHands: Screen<WavingHands> = {
  first: {},
  keys: () => words().keys.map(({ key, does }) => [key, does]),
  Setup,
  Board,
  Position,
};

import type { VNode } from 'preact';
import { WEAPON_RULES } from '../../src/games/scoundrel/dungeon.ts';
import { variantName } from '../frame/names.ts';
import type { Screen, ScreenProps } from '../frame/screen.ts';
import { Button, Select, Unseen } from '../frame/widgets.tsx';
import { Analysis } from './analysis.tsx';
import { Board } from './board.tsx';
import { nameOf } from './cards.tsx';
import { words } from './messages/index.ts';
import { verbOf } from './moves.ts';
import { Room } from './room.tsx';
import { CardsToCome, Pack, Status } from './run.tsx';
import type { Game, Scoundrel } from './types.ts';

function Setup({ play }: ScreenProps<Scoundrel>): VNode {
  const { weaponRule } = play.game.state;
  return (
    <>
      <Select
        label={<Unseen>{words().weaponRule}</Unseen>}
        choices={WEAPON_RULES.map((rule) => [rule, variantName(rule)] as const)}
        chosen={weaponRule}
        choose={(rule) => play.start({ weaponRule: rule })}
      />
      <Button action={() => play.start({ weaponRule })}>{words().newRun}</Button>
    </>
  );
}

function Position({ game: { state: view } }: { game: Game }): VNode {
  return (
    <div class="stack dungeon">
      <Pack view={view} />
      <Status view={view} />
      <Room view={view} />
      <CardsToCome view={view} />
    </div>
  );
}

export const scoundrel: Screen<Scoundrel> = {
  first: {},
  keys: () => words().keys.map(({ key, does }) => [key, does]),
  moveText({ state: { lastMove } }) {
    const move = lastMove?.move;
    if (!move) return '';
    return move.type === 'avoid' ? verbOf(move) : `${verbOf(move)}: ${nameOf(move.card)}`;
  },
  Setup,
  Board,
  Position,
  Analysis,
};

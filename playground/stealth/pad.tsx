import type { VNode } from 'preact';
import { ahead, type Cell, DIRECTIONS } from '../../src/games/stealth/cells.ts';
import { Button, classes } from '../frame/widgets.tsx';
import { words } from './messages/index.ts';
import { isUnsafe } from './moves.ts';
import type { View } from './types.ts';
import type { Steering } from './use-steering.ts';

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' } as const;

export function Pad({ view, steering, warns }: { view: View; steering: Steering; warns: boolean }): VNode {
  const { pad } = words();
  const { aim } = steering;
  const middle = aim ? pad.throw : pad.wait;

  function key(place: string, name: string, face: string, cell: Cell, action: () => void): VNode {
    const unsafe = warns && !aim && isUnsafe(view, cell);
    return (
      <Button
        key={place}
        repeats={!aim || place !== 'middle'}
        class={classes(place, unsafe && 'unsafe')}
        aria-label={unsafe ? pad.unsafe(name) : name}
        action={action}
      >
        {face}
        {unsafe && <sup>!</sup>}
      </Button>
    );
  }

  return (
    <fieldset class="pad" aria-label={pad.title}>
      {DIRECTIONS.map((way) => key(way, pad[way], ARROWS[way], ahead(view.player, way), () => steering.steer(way)))}
      {key('middle', middle, middle, view.player, steering.act)}
    </fieldset>
  );
}

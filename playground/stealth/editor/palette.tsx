import type { VNode } from 'preact';
import { box, type Markup } from '../../../src/drawing/svg.ts';
import { guardBody, NIGHT, playerSprite, tileSprite } from '../../../src/games/stealth/picture/sprites.ts';
import { DECAY, FLOOR, GOAL, START, WALL } from '../../../src/games/stealth/signs.ts';
import { Button } from '../../frame/widgets.tsx';
import { pen, Sprite } from '../map.tsx';
import { words } from '../messages/index.ts';
import type { Tool } from './draft.ts';

const GUARD_TYPES = [
  'static',
  'rotating',
  'blinking',
  'patrolling',
  'mirror',
  'chaser',
  'sniper',
  'suspicion',
] as const;

interface Entry {
  readonly tool: Tool;
  readonly sprite: Markup;
  readonly name: string;
  readonly help: string;
}

function entries(): Entry[] {
  const { editor, legend, guards } = words();
  const tile = (sign: string, name: string, help = editor.draws, sprite = tileSprite(pen, sign)): Entry => ({
    tool: { tile: sign },
    sprite,
    name,
    help,
  });
  return [
    tile(WALL, editor.wall, editor.draws, box(-10, -10, 20, 20, { fill: NIGHT.wall })),
    tile(FLOOR, editor.floor, editor.erases),
    tile(START, editor.start, editor.draws, playerSprite(false)),
    tile(GOAL, legend.goal),
    tile('>', legend.oneWay, editor.adjusts),
    tile(DECAY, legend.warm, legend.wavyWarm),
    ...[...'ABC'].flatMap((letter) => [
      tile(letter.toLowerCase(), editor.key(letter)),
      tile(letter, `${legend.door} ${letter}`, legend.needsKey),
    ]),
    ...GUARD_TYPES.map((guard) => {
      const { name, habit } = guards[guard];
      const again = guard === 'patrolling' ? editor.lengthens : guard === 'blinking' ? '' : editor.adjusts;
      return { tool: { guard }, sprite: guardBody(guard), name, help: `${habit} ${again}` };
    }),
  ];
}

export function Palette({ tool, choose }: { tool: Tool; choose(tool: Tool): void }): VNode {
  const all = entries();
  const chosen = all.find((entry) => JSON.stringify(entry.tool) === JSON.stringify(tool));
  return (
    <>
      <fieldset class="palette" aria-label={words().editor.tools}>
        {all.map((entry) => (
          <Button
            key={entry.name}
            pressed={entry === chosen}
            title={entry.name}
            aria-label={entry.name}
            action={() => choose(entry.tool)}
          >
            <Sprite markup={entry.sprite} />
          </Button>
        ))}
      </fieldset>
      <p class="quiet tool-help">
        <b>{chosen?.name}.</b> {chosen?.help}
      </p>
    </>
  );
}

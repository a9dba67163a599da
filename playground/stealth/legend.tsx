import type { VNode } from 'preact';
import type { Markup } from '../../src/drawing/svg.ts';
import { guardBody, OVERLAYS, playerSprite, tileSprite } from '../../src/games/stealth/picture/sprites.ts';
import { DECAY, GOAL } from '../../src/games/stealth/signs.ts';
import { pen, Sprite } from './map.tsx';
import { words } from './messages/index.ts';
import type { View } from './types.ts';

type Entry = readonly [isUsed: boolean, sprite: Markup, name: string, meaning?: string];

/** The signs that this level uses. */
export function Legend({ view }: { view: View }): VNode {
  const { legend, guards } = words();
  const tiles = view.grid.join('');
  const hasLight = view.guards.length > 0 || view.princess;
  const entries: Entry[] = [
    [true, playerSprite(false), legend.you],
    [true, tileSprite(pen, GOAL), legend.goal, hasLight ? legend.goalIsSafe : ''],
    [hasLight, OVERLAYS.lit, legend.lit],
    [hasLight && view.preview !== null, OVERLAYS.next, legend.unsafe],
    [
      view.decayAll || tiles.includes(DECAY),
      OVERLAYS.warm,
      legend.warm,
      view.decayAll ? legend.allWarm : legend.wavyWarm,
    ],
    [/[<>^v]/.test(tiles), tileSprite(pen, '>'), legend.oneWay, legend.alongArrows],
    [/[ABC]/.test(tiles), tileSprite(pen, 'A'), legend.door, legend.needsKey],
    ...[...new Set(view.guards.map(({ type }) => type))].map(
      (type): Entry => [true, guardBody(type), guards[type].name, guards[type].habit],
    ),
  ];
  return (
    <ul class="key-to-map" aria-label={legend.title}>
      {entries.map(
        ([isUsed, sprite, name, meaning]) =>
          isUsed && (
            <li key={name}>
              <Sprite markup={sprite} />
              <span>
                <b>{name}</b> {meaning}
              </span>
            </li>
          ),
      )}
    </ul>
  );
}

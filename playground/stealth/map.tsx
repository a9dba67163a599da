// The level, drawn with the sprites of the server's pictures.
import type { ComponentChildren, VNode } from 'preact';
import { element, escaped, type Markup } from '../../src/drawing/svg.ts';
import type { Cell } from '../../src/games/stealth/cells.ts';
import { type Ground, groundOf, middleOf } from '../../src/games/stealth/picture/ground.ts';
import { CELL, guardSprite, NIGHT, OVERLAYS, type Pen, playerSprite } from '../../src/games/stealth/picture/sprites.ts';
import { Drawn } from './drawn.tsx';
import { words } from './messages/index.ts';

const BORDER = 3;

export const pen: Pen = {
  text: (text, x, y, { size, fill }) => element('text', { x, y, fill, 'font-size': size }, escaped(text)),
};

export const translation = ({ row, col }: Cell): string => `translate(${middleOf(col)} ${middleOf(row)})`;

/** One sprite on a square of floor, for a legend or a button. */
export function Sprite({ markup }: { markup: Markup }): VNode {
  return (
    <svg class="art sprite" viewBox="-10 -10 20 20" aria-hidden="true">
      <Drawn markup={OVERLAYS.floor + markup} />
    </svg>
  );
}

interface Props {
  readonly ground: Ground;
  readonly player: Cell | undefined;
  readonly isCaught?: boolean;
  /** Drawn on top. */
  readonly children?: ComponentChildren;
}

export function LevelMap({ ground, player, isCaught = false, children }: Props): VNode {
  const width = (ground.grid[0]?.length ?? 0) * CELL + 2 * BORDER;
  const height = ground.grid.length * CELL + 2 * BORDER;
  return (
    <svg class="map art" viewBox={`${-BORDER} ${-BORDER} ${width} ${height}`} role="img" aria-label={words().map}>
      <rect x={-BORDER} y={-BORDER} width={width} height={height} rx={BORDER} fill={NIGHT.wall} />
      <Drawn markup={groundOf(pen, ground)} />
      {ground.guards.map((guard, index) => (
        <g key={index} class="walker" transform={translation(guard)}>
          <title>{`${words().guards[guard.type].name}. ${words().guards[guard.type].habit}`}</title>
          <Drawn markup={guardSprite(pen, guard)} />
        </g>
      ))}
      {player && (
        <g class="walker" transform={translation(player)}>
          <Drawn markup={playerSprite(isCaught)} />
        </g>
      )}
      {children}
    </svg>
  );
}

// The level as a picture, and the key to it.
import type { Schemas } from '../api.ts';
import { type Attributes, type Child, classes, h, svg } from '../dom.ts';
import { CELL, GUARDS, type Guard, guardSprite, OVERLAYS, playerSprite, tileSprite, wallSprite } from './sprites.ts';

type View = Schemas['StealthView'];
export type Cell = Schemas['StealthCell'];

export interface Pointing {
  readonly preview: boolean;
  /** Where a stone is being aimed. */
  readonly aim: Cell | null;
  /** The cells that answer a click. */
  readonly choices: readonly Cell[];
  choose(cell: Cell): void;
}

export const cellOf = ([row = 0, col = 0]: readonly number[]): Cell => ({ row, col });
export const isSameCell = (one: Cell, other: Cell): boolean => one.row === other.row && one.col === other.col;

const centreOf = ({ row, col }: Cell): string => `${(col + 0.5) * CELL} ${(row + 0.5) * CELL}`;

function placed(cell: Cell, sprite: Child, attributes: Attributes = {}): Child {
  return svg('g', { transform: `translate(${centreOf(cell)})`, ...attributes }, sprite);
}

/** A patrol's beat, or the edge of the cells in which a guard senses the player. */
function reachOf(guard: Guard): Child {
  if (guard.type === 'patrolling')
    return svg('polyline', { class: 'beat', points: guard.path.map(cellOf).map(centreOf).join(' ') });
  if (guard.type !== 'suspicion' && guard.type !== 'chaser') return null;
  const range = guard.type === 'chaser' ? guard.radius : guard.range;
  const stairs = `M${-CELL / 2} ${-(range + 0.5) * CELL}h${CELL}${`v${CELL}h${CELL}`.repeat(range)}`;
  return placed(
    guard,
    [0, 90, 180, 270].map((angle) => svg('path', { class: 'range', d: stairs, transform: `rotate(${angle})` })),
  );
}

export function mapOf(view: View, { preview, aim, choices, choose }: Pointing): Child {
  const tiles = view.grid.flatMap((line, row) => [...line].map((tile, col) => ({ tile, row, col })));
  const square = (name: string): Child => svg('rect', { class: name, x: -9.5, y: -9.5, width: 19, height: 19, rx: 1 });
  const layer = (cells: readonly number[][], sprite: () => Child): Child =>
    svg(
      'g',
      {},
      cells.map((cell) => placed(cellOf(cell), sprite())),
    );
  const size = `${(view.grid[0]?.length ?? 0) * CELL} ${view.grid.length * CELL}`;
  return svg(
    'svg',
    {
      class: classes('map art', aim && 'aiming'),
      viewBox: `0 0 ${size}`,
      role: 'img',
      'aria-label': 'The level. “The board as text”, below, describes it.',
      'data-key': view.level,
    },
    svg(
      'g',
      {},
      tiles.map((cell) => placed(cell, cell.tile === '#' ? wallSprite() : square('floor'))),
    ),
    layer(view.warm, OVERLAYS.warm),
    layer(view.lit, OVERLAYS.lit),
    layer((preview && view.preview) || [], OVERLAYS.next),
    svg('g', {}, view.guards.map(reachOf)),
    svg(
      'g',
      {},
      tiles.map((cell) => placed(cell, tileSprite(cell.tile))),
    ),
    svg(
      'g',
      {},
      view.guards.map((guard) => placed(guard, guardSprite(guard), { class: 'walker' })),
    ),
    placed(view.player, playerSprite(view.caught !== null), { class: 'walker' }),
    svg(
      'g',
      {},
      choices.map((cell) => placed(cell, square('choice'), { onclick: () => choose(cell) })),
    ),
    aim && placed(aim, svg('path', { class: 'aim', d: 'M-9-4v-5h5M4-9h5v5M9 4v5H4M-4 9h-5V4' })),
  );
}

export function legendOf(view: View): Child {
  const has = (tiles: RegExp): boolean => tiles.test(view.grid.join(''));
  const entry = (sprite: Child, name: string, meaning = ''): Child =>
    h(
      'li',
      {},
      svg('svg', { class: 'art', viewBox: '-11 -11 22 22', 'aria-hidden': true }, sprite),
      h('span', {}, h('b', {}, name), ' ', meaning),
    );
  const guards = new Map(view.guards.map((guard) => [guard.type, guard]));
  return h(
    'ul',
    { class: 'key-to-map', 'aria-label': 'Key to the map' },
    entry(playerSprite(false), 'You'),
    entry(tileSprite('G'), 'The goal'),
    (guards.size > 0 || view.princess) && [
      entry(OVERLAYS.lit(), 'Lit now'),
      view.preview && entry(OVERLAYS.next(), 'Unsafe next turn'),
    ],
    (view.decayAll || has(/~/)) &&
      entry(
        [OVERLAYS.warm(), tileSprite('~')],
        'Warm',
        `${view.decayAll ? 'Every cell' : 'A wavy cell'} stays deadly for a turn after its light goes.`,
      ),
    has(/[<>^v]/) && entry(tileSprite('>'), 'One way', 'Enter along the arrows.'),
    has(/[ABC]/) && entry(tileSprite('A'), 'Door', 'Needs the key with its letter.'),
    [...guards.values()].map((guard) => entry(guardSprite(guard), GUARDS[guard.type].name, GUARDS[guard.type].habit)),
  );
}

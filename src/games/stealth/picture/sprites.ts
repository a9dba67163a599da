// Everything that stands on the map, drawn in a cell of 20 round the origin. It is night there in either theme.
import { box, disc, element, type Markup, outline, path } from '../../../drawing/svg.ts';
import type { Direction } from '../cells.ts';
import type { Guard } from '../guard-schema.ts';
import { DECAY, GOAL } from '../signs.ts';

/** What writes a sprite's letter, centred on a point: a picture's canvas, or the playground. */
export interface Pen {
  text(text: string, x: number, y: number, style: { size: number; fill: string; anchor: 'middle' }): Markup;
}

export const CELL = 20;
export const NIGHT = {
  wall: '#0d111c',
  joint: '#1c2436',
  floor: '#35425f',
  thief: '#7df0d2',
  beat: '#c3cde3',
  range: '#d5b3ff',
};

const ANGLES: Readonly<Record<Direction, number>> = { up: 0, right: 90, down: 180, left: 270 };
const ONE_WAYS: Readonly<Record<string, Direction>> = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };
const METALS: Readonly<Record<string, string>> = { a: '#ffcf40', b: '#dde4ee', c: '#f0966a' };
const UNIFORMS: Partial<Record<Guard['type'], string>> = { mirror: '#3672b5', suspicion: '#7446b3' };
const SQUARE = 'M-9.5-9.5h19v19h-19z';

export const EMBLEMS: Readonly<Record<Guard['type'], string>> = {
  static: 'M0-4.5Q5 1 2 3.5H-2Q-4.5 1-1.5-1.5L-.5 0z',
  rotating: 'M3.5 1A3.6 3.6 0 1 1 2.6-2.5M3.3-4.5v2.5H.8',
  blinking: 'M1-4.5-2.5.5h5L-1 4.5',
  patrolling: 'M-3-3.5h6V0Q3 3 0 4.3-3 3-3 0z',
  mirror: 'M-2.5 4v-5.5H4M1.5-4 4-1.5 1.5 1',
  chaser: 'M-3.5-3.5-1.5-1.5h3l2-2V1L0 4-3.5 1z',
  sniper: 'M0-4.5v3M0 1.5v3M-4.5 0h3M1.5 0h3',
  suspicion: 'M-4.5 0Q0-5 4.5 0 0 5-4.5 0zM0-.4v.8',
};

/** The states of a cell. Each has a pattern of its own as well as a colour. */
export const OVERLAYS = {
  floor: path(SQUARE, { fill: NIGHT.floor }),
  lit: path(SQUARE, { fill: '#f7d774' }) + path('M0-3v6M-3 0h6M-2-2l4 4M2-2l-4 4', outline('#a9801a', 0.7)),
  warm: path(SQUARE, { fill: '#8f5530' }) + path('M-3 4q-2-2 0-4t0-4M3 4q-2-2 0-4t0-4', outline('#ffd2a3', 0.8)),
  next: path(
    'M-8.5-8.5h17v17h-17zM-8.5-3-3-8.5M-8.5 3 3-8.5M-8.5 8.5l17-17M-3 8.5 8.5-3M3 8.5 8.5 3',
    outline('#ff6f61', 0.8),
  ),
} as const;

/** A dark edge keeps a line visible on a lit cell. */
function edged(d: string, colour: string, width: number, fill = 'none'): Markup {
  return path(d, outline(NIGHT.wall, width + 1.2)) + path(d, outline(colour, width, fill));
}

function badgeOf(guard: Guard): string | null {
  if (guard.type === 'sniper' && guard.cadence > 0) return String(guard.cadence - guard.held);
  return guard.type === 'suspicion' && guard.tier > 0 ? '!' : null;
}

export function guardBody(type: Guard['type'], isFlipped = false): Markup {
  return (
    disc(0, 0, 7, outline(NIGHT.wall, 0.7, UNIFORMS[type] ?? '#b5322c')) +
    path(EMBLEMS[type], { ...outline('#fff', 1.1), transform: isFlipped ? 'scale(-1 1)' : undefined })
  );
}

export function guardSprite(pen: Pen, guard: Guard): Markup {
  const badge = badgeOf(guard);
  return element(
    'g',
    {},
    'facing' in guard &&
      path('M-4-6 0-11 4-6z', { ...outline(NIGHT.wall, 0.7, '#fff'), transform: `rotate(${ANGLES[guard.facing]})` }),
    guardBody(guard.type, guard.type === 'mirror' && guard.turn === 'ccw'),
    badge !== null && disc(6, 6, 4.4, outline(NIGHT.wall, 0.7, '#fff')),
    badge !== null && pen.text(badge, 6, 6, { size: 7.5, fill: NIGHT.wall, anchor: 'middle' }),
  );
}

export function playerSprite(isCaught: boolean): Markup {
  return (
    path('M0-8.5Q7.5-5 7.5 2.5 7.5 7.5 0 7.5-7.5 7.5-7.5 2.5-7.5-5 0-8.5z', outline(NIGHT.wall, 0.8, NIGHT.thief)) +
    box(-5.5, -2, 11, 5, { rx: 2.5, fill: NIGHT.wall }) +
    path(
      isCaught ? 'M-3.4-.5l2 2m0-2-2 2M1.4-.5l2 2m0-2-2 2' : 'M-2.3 0v1M2.3 0v1',
      outline('#fff', isCaught ? 0.9 : 1.2),
    )
  );
}

/** Empty for floor and walls. */
export function tileSprite(pen: Pen, tile: string): Markup {
  const metal = METALS[tile.toLowerCase()];
  const arrow = ONE_WAYS[tile];
  if (tile === GOAL) return edged('M-4 7V-7l10 4-10 4', NIGHT.thief, 1.6, NIGHT.thief);
  if (tile === DECAY) return path('M-8 7q2-2 4 0t4 0 4 0 4 0', outline('#e79a5c', 1));
  if (arrow)
    return element(
      'g',
      { transform: `rotate(${ANGLES[arrow]})` },
      edged('M-4.5 0 0-4.5 4.5 0M-4.5 5 0 .5 4.5 5', '#8fb0e8', 1.6),
    );
  if (metal === undefined) return '';
  const letter = (y: number, size: number, fill: string): Markup =>
    pen.text(tile.toUpperCase(), 0, y, { size, fill, anchor: 'middle' });
  if (tile in METALS) {
    return (
      disc(0, 4.5, 4.6, { fill: NIGHT.wall }) +
      edged('M-2-4a2.6 2.6 0 1 0 0 .1h9v3M4-4v2.5', metal, 1.5) +
      letter(4.5, 8, metal)
    );
  }
  return path('M-7 9V-2a7 7 0 0 1 14 0V9z', outline(NIGHT.wall, 0.6, metal)) + letter(1.5, 10, NIGHT.wall);
}

// Everything that stands on the map, drawn in a cell of 20 round the origin.
import type { Schemas } from '../api.ts';
import { type Child, svg } from '../dom.ts';

export type Guard = Schemas['StealthGuard'];
export type Direction = Schemas['StealthStep']['direction'];

export const CELL = 20;
export const KEY_NAMES: Readonly<Record<string, string>> = { a: 'gold', b: 'silver', c: 'copper' };

const ANGLES: Readonly<Record<Direction, number>> = { up: 0, right: 90, down: 180, left: 270 };
const ONE_WAYS: Readonly<Record<string, Direction>> = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

export const GUARDS: Readonly<Record<Guard['type'], { name: string; habit: string; art: string }>> = {
  static: {
    name: 'Brazier',
    habit: 'Its aura shrinks, goes dark and flares again.',
    art: 'M0-4.5Q5 1 2 3.5H-2Q-4.5 1-1.5-1.5L-.5 0z',
  },
  rotating: {
    name: 'Lantern',
    habit: 'Its beam turns clockwise every turn.',
    art: 'M3.5 1A3.6 3.6 0 1 1 2.6-2.5M3.3-4.5v2.5H.8',
  },
  blinking: { name: 'Blinker', habit: 'On one turn, off the next.', art: 'M1-4.5-2.5.5h5L-1 4.5' },
  patrolling: {
    name: 'Patrol',
    habit: 'Walks its dotted beat, lighting ahead and to its right.',
    art: 'M-3-3.5h6V0Q3 3 0 4.3-3 3-3 0z',
  },
  mirror: { name: 'Mirror', habit: 'Bends a beam the way its arrow turns.', art: 'M-2.5 4v-5.5H4M1.5-4 4-1.5 1.5 1' },
  chaser: {
    name: 'Chaser',
    habit: 'Comes for you inside its dashed range.',
    art: 'M-3.5-3.5-1.5-1.5h3l2-2V1L0 4-3.5 1z',
  },
  sniper: {
    name: 'Sniper',
    habit: 'Its beam has no limit. The number counts down to its turn.',
    art: 'M0-4.5v3M0 1.5v3M-4.5 0h3M1.5 0h3',
  },
  suspicion: {
    name: 'Watcher',
    habit: 'Never end two turns running inside its dashed range.',
    art: 'M-4.5 0Q0-5 4.5 0 0 5-4.5 0zM0-.4v.8',
  },
};

const path = (name: string, d: string, transform?: string): Child => svg('path', { class: name, d, transform });
const letter = (text: string | number, x: number, y: number): Child => svg('text', { x, y }, text);

function badgeOf(guard: Guard): string | number | null {
  if (guard.type === 'sniper' && guard.cadence > 0) return guard.cadence - guard.held;
  return guard.type === 'suspicion' && guard.tier > 0 ? '!' : null;
}

export function guardSprite(guard: Guard): Child {
  const badge = badgeOf(guard);
  const flipped = guard.type === 'mirror' && guard.turn === 'ccw';
  return svg(
    'g',
    { class: `guard ${guard.type}` },
    svg('title', {}, `${GUARDS[guard.type].name}. ${GUARDS[guard.type].habit}`),
    'facing' in guard && path('nose', 'M-4-6 0-11 4-6z', `rotate(${ANGLES[guard.facing]})`),
    svg('circle', { r: 7 }),
    path('emblem', GUARDS[guard.type].art, flipped ? 'scale(-1 1)' : undefined),
    badge !== null && svg('g', { class: 'badge' }, svg('circle', { cx: 6, cy: 6, r: 3.8 }), letter(badge, 6, 6)),
  );
}

export function playerSprite(caught: boolean): Child {
  return svg(
    'g',
    { class: 'thief' },
    path('hood', 'M0-8.5Q7.5-5 7.5 2.5 7.5 7.5 0 7.5-7.5 7.5-7.5 2.5-7.5-5 0-8.5z'),
    svg('rect', { x: -5.5, y: -2, width: 11, height: 5, rx: 2.5 }),
    path('eyes', caught ? 'M-3.4-.5l2 2m0-2-2 2M1.4-.5l2 2m0-2-2 2' : 'M-2.3 0v1M2.3 0v1'),
  );
}

export function tileSprite(tile: string): Child {
  const metal = KEY_NAMES[tile.toLowerCase()];
  const arrow = ONE_WAYS[tile];
  if (tile === 'G') return path('goal', 'M-4 7V-7l10 4-10 4');
  if (tile === '~') return path('decay', 'M-8 7q2-2 4 0t4 0 4 0 4 0');
  if (arrow) return path('one-way', 'M-4.5 0 0-4.5 4.5 0M-4.5 5 0 .5 4.5 5', `rotate(${ANGLES[arrow]})`);
  if (metal === undefined) return null;
  if (tile in KEY_NAMES) {
    return svg(
      'g',
      { class: `latchkey ${metal}` },
      path('', 'M-2-3a2.6 2.6 0 1 0 0 .1h9v3M4-3v2.5'),
      letter(tile.toUpperCase(), 0, 5),
    );
  }
  return svg('g', { class: `door ${metal}` }, path('', 'M-7 9V-2a7 7 0 0 1 14 0V9z'), letter(tile, 0, 1.5));
}

export const wallSprite = (): Child => path('wall', 'M-10-10h20v20h-20z');

/** The states of a cell. Each has a pattern of its own as well as a colour. */
export const OVERLAYS = {
  lit: (): Child => [path('lit', 'M-9.5-9.5h19v19h-19z'), path('rays', 'M0-3v6M-3 0h6M-2-2l4 4M2-2l-4 4')],
  warm: (): Child => [path('warm', 'M-9.5-9.5h19v19h-19z'), path('steam', 'M-3 4q-2-2 0-4t0-4M3 4q-2-2 0-4t0-4')],
  next: (): Child =>
    path('next', 'M-8.5-8.5h17v17h-17zM-8.5-3-3-8.5M-8.5 3 3-8.5M-8.5 8.5l17-17M-3 8.5 8.5-3M3 8.5 8.5 3'),
} as const;

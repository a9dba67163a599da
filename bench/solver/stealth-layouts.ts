import type { Layout, Post } from '../../src/games/stealth/layout-schema.ts';
import { range } from '../../src/lib/lists.ts';

/** An open 13 by 13 board whose goal is walled in, so that a search ends only when it has met every state. */
const SEALED = [
  `S${'.'.repeat(12)}`,
  ...range(10).map(() => '.'.repeat(13)),
  `${'.'.repeat(12)}#`,
  `${'.'.repeat(11)}#G`,
];
const SEALED_WITH_KEYS = SEALED.with(0, `S.a.b.c${'.'.repeat(6)}`);

function beat(row: number, length: number): Post {
  return { type: 'patrolling', path: range(length).map((col) => [row, col + 1]) };
}

/** Small enough for the plain search to finish, so both searches meet exactly the same states. */
export const EXHAUSTED: Record<string, Layout> = {
  'clockwork guards': {
    grid: SEALED,
    guards: [
      { type: 'static', row: 3, col: 9, radius: 3 },
      { type: 'sniper', row: 9, col: 2, cadence: 3 },
      { type: 'mirror', row: 9, col: 7 },
      { type: 'blinking', row: 6, col: 6 },
      beat(11, 8),
    ],
  },
  'stones and patrols': {
    grid: SEALED,
    guards: [beat(4, 5), beat(8, 4), { type: 'rotating', row: 6, col: 9 }, { type: 'suspicion', row: 2, col: 10 }],
    stones: 2,
  },
  'a chaser': {
    grid: SEALED,
    guards: [
      { type: 'chaser', row: 6, col: 6, radius: 4 },
      { type: 'rotating', row: 3, col: 9 },
      { type: 'static', row: 10, col: 3, radius: 1 },
    ],
    stones: 1,
  },
};

/** Made to be costly in different ways: each runs into a cap. */
export const HOSTILE: Record<string, Layout> = {
  'ten chasers, five stones': {
    grid: SEALED_WITH_KEYS,
    guards: range(10).map((guard) => ({ type: 'chaser', row: 5 + (guard % 2) * 5, col: guard + 1, radius: 2 })),
    stones: 5,
  },
  'ten chasers behind a wall': {
    grid: SEALED_WITH_KEYS.with(6, `${'#'.repeat(12)}>`),
    guards: range(10).map((guard) => ({ type: 'chaser', row: 7 + (guard % 3), col: guard, radius: 6 })),
    stones: 5,
  },
  'ten patrols, five stones': {
    grid: SEALED_WITH_KEYS,
    guards: range(10).map((guard) => beat(guard + 2, 2 + guard)),
    stones: 5,
  },
  'ten rotating, five stones': {
    grid: SEALED_WITH_KEYS,
    guards: range(10).map((guard) => ({ type: 'rotating', row: guard + 2, col: (guard * 5) % 11 })),
    stones: 5,
  },
  'long cycles': {
    grid: SEALED_WITH_KEYS,
    guards: [
      ...[3, 5, 7, 8].map((cadence): Post => ({ type: 'sniper', row: 12, col: cadence, cadence })),
      ...[2, 4, 6].map((row): Post => ({ type: 'suspicion', row, col: 12, range: 1 })),
      beat(5, 10),
      beat(7, 12),
      beat(9, 11),
    ],
  },
};

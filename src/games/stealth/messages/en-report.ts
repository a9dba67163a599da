// The solver's report on a layout.
import { plural } from '../../../text/english.ts';

export const report = {
  cost: (cost: number, unguarded: number) =>
    `The guards cost ${plural(cost, 'turn')}: with none, the shortest win takes ${unguarded}.`,
  guard: (guard: number, at: string) => `Guard ${guard} at ${at}`,
  /** `turns` is the shortest win without it, or null for none. */
  needed: (part: string, turns: number | null) =>
    `${part}: needed. Otherwise ${turns === null ? 'nobody can win' : `a win takes ${plural(turns, 'turn')}`}.`,
  unneeded: (part: string) => `${part}: not needed.`,
  unknown: (part: string) => `${part}: unknown, since the search reached its cap.`,
  mechanics: {
    static: 'Static guards',
    rotating: 'Rotating guards',
    blinking: 'Blinking guards',
    patrolling: 'Patrols',
    mirror: 'Mirrors',
    chaser: 'Chasers',
    sniper: 'Snipers',
    suspicion: 'Suspicion guards',
    reflection: 'The bending of beams',
    doors: 'Doors',
    'one-way': 'One-way tiles',
    decay: 'Decay',
    stones: 'Stones',
    'last-stone': 'The last stone',
    princess: 'The princess',
  },
};

// A sound kind, and copies of it that each have one of the faults that people make.
import { z } from 'zod';
import type { Rules } from '../../src/games/rules.ts';
import { refuse } from '../../src/lib/refusal.ts';

const move = z.strictObject({ door: z.int().min(1).max(5) });
const open = (state, door) => ({ ...state, opened: [...state.opened, door] });
const outcomeOf = ({ prize, opened, left }) =>
  opened.includes(prize) ? 'won' : left || opened.length === 4 ? 'lost' : null;
const again = () => refuse('opened', 'That door is open.');

/** Find the prize behind one of five doors. */
export const doors: Rules = {
  name: 'doors',
  version: 1,
  about: {
    title: 'Doors',
    rules: 'Find the prize.',
    credit: 'Traditional.',
    variants: [{ name: 'standard', description: 'Five doors.' }],
    notation: { description: 'A door.', examples: ['1', '2'] },
  },
  seats: { min: 1, max: 1 },
  chance: true,
  refusals: { opened: 'The door is open already.' },
  schemas: {
    options: z.strictObject({}),
    move,
    result: z.object({}),
    view: z.object({ opened: z.array(z.int()), left: z.boolean() }),
  },
  examples: { options: {}, move: { door: 1 } },
  configure: () => ({ setup: {}, variant: 'standard', rigged: false }),
  start: (_setup, _seats, { random }) => ({ prize: 1 + random.below(5), opened: [], left: false }),
  apply: (state, _seat, { door }) => (state.opened.includes(door) ? again() : { state: open(state, door) }),
  forfeit: (state) => ({ ...state, left: true }),
  toMove: (state) => (outcomeOf(state) ? [] : [0]),
  outcomes: (state) => outcomeOf(state) && [outcomeOf(state)],
  view: ({ opened, left }) => ({ opened: [...opened], left }),
  result: () => ({}),
  text: ({ opened }) => `Open: ${opened.join(' ')}`,
  parse: (notation) => move.safeParse({ door: Number(notation) }).data ?? refuse('invalid-request', 'Name a door.'),
  notate: ({ door }) => String(door),
  scoring: {
    score: ({ opened }) => opened.length,
    schema: z.object({}),
    figures: () => ({}),
    columns: () => [],
    histogram: null,
    order: 'Most wins.',
    standing: ({ wins }) => [wins, 0],
  },
};

const like = (name: string, changes: Partial<Rules>): Rules => ({ ...doors, name, ...changes });

export const changesThenRefuses = like('changes-then-refuses', {
  apply(state, _seat, { door }) {
    if (!state.opened.includes(door)) return { state: open(state, door) };
    state.opened.push(door);
    return again();
  },
});

export const changesInPlace = like('changes-in-place', {
  apply(state, _seat, { door }) {
    if (state.opened.includes(door)) return again();
    state.opened.push(door);
    return { state };
  },
  undo: { depth: () => 5, counts: true },
});

export const holdsASet = like('holds-a-set', {
  start: (...given) => ({ ...doors.start(...given), seen: new Set([0]) }),
});

export const showsItsState = like('shows-its-state', { view: (state) => state });

export const shadowedOption = like('shadowed-option', {
  schemas: { ...doors.schemas, options: z.strictObject({ variant: z.string().optional() }) },
});

export const badExample = like('bad-example', {
  examples: { options: {}, move: { door: 3 } },
  apply: (state, seat, sent) => (sent.door === 3 ? again() : doors.apply(state, seat, sent)),
});

export const badOptions = like('bad-options', {
  schemas: { ...doors.schemas, options: z.strictObject({ doors: z.int().optional() }) },
  examples: { options: { doors: 0 }, move: { door: 1 } },
  configure: (options) => (options.doors === 0 ? refuse('invalid-request', 'No doors.') : doors.configure()),
});

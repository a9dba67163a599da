import { z } from 'zod';
import type { Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { excerpt } from '../../text/safe-text.ts';
import { DIRECTIONS } from './cells.ts';
import { directionSchema, placeShape } from './layout-schema.ts';
import { messages } from './messages/index.ts';

export const moveSchema = z
  .discriminatedUnion('type', [
    z
      .strictObject({ type: z.literal('move'), direction: directionSchema.describe('`up` is towards row 0.') })
      .meta({ id: 'StealthStep', description: 'Step to a neighbouring cell.' }),
    z.strictObject({ type: z.literal('wait') }).meta({ id: 'StealthWait', description: 'Let a turn pass.' }),
    z
      .strictObject({ type: z.literal('throw'), ...placeShape })
      .meta({ id: 'StealthThrow', description: 'Throw a stone at a cell 1 to 3 away, near a guard who can hear it.' }),
  ])
  .meta({ id: 'StealthMove', description: 'An action, which takes one turn.' });
export type Move = z.infer<typeof moveSchema>;

/** Every move but the throws, in the order in which moves are listed and searched. */
export const STEPS_AND_WAIT: readonly Move[] = [
  { type: 'move', direction: 'up' },
  { type: 'move', direction: 'down' },
  { type: 'move', direction: 'left' },
  { type: 'move', direction: 'right' },
  { type: 'wait' },
];

export function notate(move: Move, language?: Language): string {
  const { write } = messages.in(language).notation;
  if (move.type === 'throw') return `${write('throw')} ${move.row} ${move.col}`;
  return write(move.type === 'move' ? move.direction : 'wait');
}

const THROW = /^throw (-?\d{1,9})(?: ?, ?| )(-?\d{1,9})$/;

export function parse(notation: string, language?: Language): Move | Refusal {
  const words = messages.in(language).notation.read(notation).trim().toLowerCase().replace(/\s+/g, ' ');
  if (words === 'wait') return { type: 'wait' };
  const direction = DIRECTIONS.find((name) => words === name || words === `move ${name}`);
  if (direction !== undefined) return { type: 'move', direction };
  const target = THROW.exec(words);
  if (target !== null) return { type: 'throw', row: Number(target[1]), col: Number(target[2]) };
  return messages.refuse('invalid-request:move', { typed: excerpt(notation.trim()) }, 'notation');
}

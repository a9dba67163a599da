import * as z from 'zod';
import type { Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { excerpt } from '../../text/safe-text.ts';
import { DIRECTIONS, type Direction } from './cells.ts';
import { directionSchema, placeShape } from './layout-schema.ts';
import type { CompassPoint } from './messages/en.ts';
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

const COMPASS: Record<Direction, CompassPoint> = { up: 'north', down: 'south', left: 'west', right: 'east' };
const THROW = /^throw (-?\d{1,9})(?: ?, ?| )(-?\d{1,9})$/;
/** One move, or a run of initials. */
const PIECE = /throw -?\d+(?: ?, ?| )-?\d+(?![^ ,;])|(?:(?:move|go) )?[^ ,;]+/g;
const INITIALS = /^[udlr]+$/;

function inEnglish(notation: string, language?: Language): string {
  // Reading drops accents, and would make the Vietnamese đ, for đi or đợi, into the d of down.
  const marked = notation.replace(/(?<![\p{L}\p{M}])đ(?![\p{L}\p{M}])/giu, '?');
  return messages.in(language).notation.read(marked).trim().toLowerCase().replace(/\s+/g, ' ');
}

function moveIn(words: string): Move | null {
  if (words === 'wait') return { type: 'wait' };
  const way = words.replace(/^(?:move|go) /, '');
  const direction = DIRECTIONS.find((name) => [name, name[0], COMPASS[name]].includes(way));
  if (direction !== undefined) return { type: 'move', direction };
  const target = THROW.exec(words);
  return target && { type: 'throw', row: Number(target[1]), col: Number(target[2]) };
}

function unreadable(typed: string): Refusal {
  if (/^\s*w\s*$/i.test(typed)) return messages.refuse('invalid-request:wait-or-west', {}, 'notation');
  return messages.refuse('invalid-request:move', { typed: excerpt(typed.trim()) }, 'notation');
}

export function parse(notation: string, language?: Language): Move | Refusal {
  return moveIn(inEnglish(notation, language)) ?? unreadable(notation);
}

/** A line with a word that cannot be read is refused whole, since a plan with a gap in it would be another plan. */
export function split(notation: string, language?: Language): string[] | Refusal {
  const pieces = inEnglish(notation, language).match(PIECE) ?? [];
  const moves = pieces.flatMap((piece) => (INITIALS.test(piece) ? [...piece] : piece));
  const fault = moves.find((move) => moveIn(move) === null);
  if (fault === undefined && moves.length > 0) return moves;
  const isAsTyped = fault !== undefined && !fault.startsWith('throw') && notation.toLowerCase().includes(fault);
  return unreadable(isAsTyped && moves.length > 1 ? fault : notation);
}

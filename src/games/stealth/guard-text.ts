import { itemAt, range } from '../../lib/lists.ts';
import { plural } from '../../text/english.ts';
import { type Cell, CLOCKWISE, cellOf, directionTo, isSameCell } from './cells.ts';
import type { Guard, GuardOf } from './guard-schema.ts';
import { isLoop, patrolled } from './guards.ts';

/** None is a letter that the grid uses. */
export const GUARD_LETTERS: Record<Guard['type'], string> = {
  static: 'O',
  rotating: 'R',
  blinking: 'L',
  patrolling: 'P',
  mirror: 'M',
  chaser: 'H',
  sniper: 'N',
  suspicion: 'E',
};

/** A suspicion guard's tiers. */
const MOODS = ['calm', 'ALERT', 'alarmed'];

/** "2,5": the short form that boards use. */
export function shortPlace({ row, col }: Cell): string {
  return `${row},${col}`;
}

/** What the guard is doing and will do, in enough detail to play without the preview. */
export function describeGuard(guard: Guard): string {
  return `${GUARD_LETTERS[guard.type]} ${guard.type} at ${shortPlace(guard)}: ${habitOf(guard)}.`;
}

function habitOf(guard: Guard): string {
  switch (guard.type) {
    case 'static': {
      const reach = (aura: number): string => (aura < 0 ? 'dark' : String(aura));
      const cycle = range(guard.radius + 2).map((age) => reach(guard.radius - age));
      return `aura ${reach(guard.aura)} now, in a cycle of ${cycle.join(', ')}`;
    }
    case 'rotating':
      return `its beam of 5 points ${guard.facing}, next ${CLOCKWISE[guard.facing]}`;
    case 'blinking': {
      const cells = guard.cells.map(cellOf).map(shortPlace).join(' ');
      return `${guard.on ? 'on now, off next' : 'off now, on next'}. It lights ${cells}`;
    }
    case 'patrolling':
      return `faces ${guard.facing}, and lights the cells ahead and on its right. ${beatOf(guard)}`;
    case 'mirror':
      return `bends a beam ${guard.turn === 'cw' ? 'clockwise, to its right' : 'anticlockwise, to its left'}`;
    case 'chaser':
      return (
        `faces ${guard.facing}, and lights the cell ahead. It walks towards you while you are within ` +
        `${guard.radius}, and otherwise home to ${shortPlace(cellOf(guard.home))}`
      );
    case 'sniper':
      if (guard.cadence === 0) return `aims ${guard.facing} and never turns`;
      if (guard.cadence === 1) return `aims ${guard.facing}, next ${CLOCKWISE[guard.facing]}`;
      return (
        `aims ${guard.facing}, and ${CLOCKWISE[guard.facing]} in ${plural(guard.cadence - guard.held, 'turn')}. ` +
        `Each aim lasts ${guard.cadence}`
      );
    case 'suspicion':
      return `${itemAt(MOODS, guard.tier)}. Never end two turns running within ${guard.range} of it`;
  }
}

function beatOf(guard: GuardOf<'patrolling'>): string {
  const path = guard.path.map(cellOf);
  const corners = path.filter((cell, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return before === undefined || after === undefined || directionTo(before, cell) !== directionTo(cell, after);
  });
  const next = patrolled(guard);
  const coming = isSameCell(next, guard) ? 'pauses' : `steps ${next.facing}`;
  const ending = isLoop(guard) ? ', pauses, and goes round again' : ' and back';
  return `It walks ${corners.map(shortPlace).join(' to ')}${ending}; next it ${coming}`;
}

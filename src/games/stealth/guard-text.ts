import { itemAt, range } from '../../lib/lists.ts';
import { type Cell, CLOCKWISE, cellOf, directionTo, isSameCell } from './cells.ts';
import type { Guard, GuardOf } from './guard-schema.ts';
import { isLoop, patrolled } from './guards.ts';
import type { Words } from './messages/en.ts';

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

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };

/** A suspicion guard's tiers. */
const MOODS = ['calm', 'alert', 'alarmed'] as const;

/** "2,5": the short form that boards use. */
export function shortPlace({ row, col }: Cell): string {
  return `${row},${col}`;
}

/** What the guard is doing and will do, in enough detail to play without the preview. */
export function describeGuard(guard: Guard, words: Words['guards']): string {
  return `${GUARD_LETTERS[guard.type]} ${words.line(guard.type, shortPlace(guard), habitOf(guard, words))}`;
}

/** A line for each type of guard, with only what differs between guards of that type. */
export function guardsInBrief(guards: readonly Guard[], { legend, guards: words }: Words): string[] {
  return [...new Set(guards.map(({ type }) => type))].map((type) => {
    const each = guards
      .filter((guard) => guard.type === type)
      .map((guard) =>
        `${shortPlace(guard)}${'facing' in guard ? ARROWS[guard.facing] : ''} ${briefOf(guard, words)}`.trim(),
      );
    return `${GUARD_LETTERS[type]} ${legend.guard(type)} ${each.join('; ')}`;
  });
}

function briefOf(guard: Guard, { brief, moods }: Words['guards']): string {
  switch (guard.type) {
    case 'static':
      return brief.aura(guard.aura, guard.radius);
    case 'rotating':
      return '↻';
    case 'blinking':
      return brief.lights(guard.cells.map(cellOf).map(shortPlace).join(' '));
    case 'patrolling':
      return `(${cornersOf(guard).join('-')})`;
    case 'mirror':
      return guard.turn === 'cw' ? '↻' : '↺';
    case 'chaser':
      return brief.senses(guard.radius);
    case 'sniper':
      return guard.cadence === 0 ? '' : brief.turnsIn(guard.cadence - guard.held, guard.cadence);
    case 'suspicion':
      return moods[itemAt(MOODS, guard.tier)];
  }
}

function habitOf(guard: Guard, words: Words['guards']): string {
  switch (guard.type) {
    case 'static':
      return words.static(
        guard.aura,
        range(guard.radius + 2).map((age) => guard.radius - age),
      );
    case 'rotating':
      return words.rotating(guard.facing, CLOCKWISE[guard.facing]);
    case 'blinking':
      return words.blinking(guard.on, guard.cells.map(cellOf).map(shortPlace).join(' '));
    case 'patrolling':
      return beatOf(guard, words);
    case 'mirror':
      return words.mirror(guard.turn === 'cw');
    case 'chaser':
      return words.chaser(guard.facing, guard.radius, shortPlace(cellOf(guard.home)));
    case 'sniper':
      if (guard.cadence === 0) return words.stillSniper(guard.facing);
      if (guard.cadence === 1) return words.quickSniper(guard.facing, CLOCKWISE[guard.facing]);
      return words.sniper(guard.facing, CLOCKWISE[guard.facing], guard.cadence - guard.held, guard.cadence);
    case 'suspicion':
      return words.suspicion(words.moods[itemAt(MOODS, guard.tier)], guard.range);
  }
}

function cornersOf(guard: GuardOf<'patrolling'>): string[] {
  const path = guard.path.map(cellOf);
  const corners = path.filter((cell, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return before === undefined || after === undefined || directionTo(before, cell) !== directionTo(cell, after);
  });
  return corners.map(shortPlace);
}

function beatOf(guard: GuardOf<'patrolling'>, words: Words['guards']): string {
  const next = patrolled(guard);
  const step = isSameCell(next, guard) ? null : next.facing;
  return words.patrolling(guard.facing, cornersOf(guard), isLoop(guard), step);
}

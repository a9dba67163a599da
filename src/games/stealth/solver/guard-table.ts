import { itemAt } from '../../../lib/lists.ts';
import { CELL_COUNT, cellAt, DIRECTIONS, diamond, indexOf } from '../cells.ts';
import type { Guard } from '../guard-schema.ts';
import { ALARM, senseOf, updated, walks } from '../guards.ts';
import { lightOf, type Scene } from '../light.ts';
import type { Router } from '../route.ts';
import { distracted, earshotOf } from '../stones.ts';
import { isOpen } from '../tiles.ts';

/** What a guard in some phase does to a cell, as bits. */
export const LIT = 1;
export const OCCUPIED = 2;
export const HEARD = 4;
const SENSED = 8;

/** The work, in the search's units, of asking the rules for one transition and for all about one phase. */
const TRANSITION_WORK = 150;
const PHASE_WORK = 1500;

/** What the tables of one search share. */
export interface Workshop {
  readonly scene: Scene;
  readonly route: Router;
  work: number;
}

/** A number below `count` that tells apart all that can change about a guard. */
function phaseOf(guard: Guard): { readonly code: number; readonly count: number } {
  const facing = 'facing' in guard ? DIRECTIONS.indexOf(guard.facing) : 0;
  switch (guard.type) {
    case 'static':
      return { code: guard.aura + 1, count: guard.radius + 2 };
    case 'rotating':
      return { code: facing, count: 4 };
    case 'blinking':
      return { code: Number(guard.on), count: 2 };
    case 'patrolling':
      return { code: guard.index * 8 + Number(guard.forward) * 4 + facing, count: guard.path.length * 8 };
    case 'mirror':
      return { code: 0, count: 1 };
    case 'chaser':
      return { code: indexOf(guard) * 4 + facing, count: CELL_COUNT * 4 };
    case 'sniper':
      return { code: guard.held * 4 + facing, count: Math.max(guard.cadence, 1) * 4 };
    case 'suspicion':
      return { code: guard.tier, count: ALARM + 1 };
  }
}

/**
 * One guard as a finite automaton. Its phases are numbered as they are met, from 0 for the one it is in. Each answer
 * is asked of the rules once and then looked up, so the solver holds no second copy of how guards behave.
 */
export class GuardTable {
  /** How many bits hold any of its phases. */
  readonly bits: number;
  private readonly workshop: Workshop;
  private readonly phases: Guard[] = [];
  private readonly numbers = new Map<number, number>();
  private readonly marks: Uint8Array;
  // These hold the next phase plus one, so that 0 is "not asked yet".
  private readonly unaware: Uint16Array;
  private readonly aware: Uint16Array;
  private readonly startled: Uint16Array;

  constructor(guard: Guard, workshop: Workshop, stones: boolean) {
    const { count } = phaseOf(guard);
    this.bits = Math.ceil(Math.log2(count));
    this.workshop = workshop;
    this.marks = new Uint8Array(count * CELL_COUNT);
    this.unaware = new Uint16Array(count);
    this.aware = new Uint16Array(senseOf(guard) < 0 ? 0 : count * CELL_COUNT);
    this.startled = new Uint16Array(stones ? count * CELL_COUNT : 0);
    this.numberOf(guard);
  }

  marksAt(phase: number, cell: number): number {
    return this.marks[phase * CELL_COUNT + cell] ?? 0;
  }

  /** The phase after a turn that the player ends on this cell. */
  after(phase: number, player: number): number {
    const senses = (this.marksAt(phase, player) & SENSED) !== 0;
    const known = senses ? this.aware[phase * CELL_COUNT + player] : this.unaware[phase];
    if (known) return known - 1;
    const next = this.numberOf(updated(itemAt(this.phases, phase), cellAt(player), this.workshop.route));
    if (senses) this.aware[phase * CELL_COUNT + player] = next + 1;
    else this.unaware[phase] = next + 1;
    return next;
  }

  /** The phase after a stone lands on a cell that is marked `HEARD`. */
  afterStone(phase: number, target: number): number {
    const known = this.startled[phase * CELL_COUNT + target];
    if (known) return known - 1;
    const guard = itemAt(this.phases, phase);
    const next = this.numberOf(distracted(guard, cellAt(target)) ?? guard);
    this.startled[phase * CELL_COUNT + target] = next + 1;
    return next;
  }

  private numberOf(guard: Guard): number {
    this.workshop.work += TRANSITION_WORK;
    const { code } = phaseOf(guard);
    const known = this.numbers.get(code);
    if (known !== undefined) return known;

    this.workshop.work += PHASE_WORK;
    const phase = this.phases.push(guard) - 1;
    this.numbers.set(code, phase);
    const { scene } = this.workshop;
    const marked = [
      { mark: LIT, cells: lightOf(guard, scene) },
      { mark: OCCUPIED, cells: walks(guard) ? [guard] : [] },
      { mark: HEARD, cells: diamond(guard, earshotOf(guard)) },
      { mark: SENSED, cells: diamond(guard, senseOf(guard)) },
    ];
    for (const { mark, cells } of marked) {
      for (const cell of cells) {
        if (!isOpen(scene.grid, cell)) continue;
        this.marks[phase * CELL_COUNT + indexOf(cell)] = this.marksAt(phase, indexOf(cell)) | mark;
      }
    }
    return phase;
  }
}

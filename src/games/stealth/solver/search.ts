import { cellAt, directionTo } from '../cells.ts';
import { type Move, STEPS_AND_WAIT } from '../moves.ts';
import type { Position } from '../position.ts';
import { nextWave } from '../princess.ts';
import { routerOf } from '../route.ts';
import { GuardTable, HEARD, LIT, OCCUPIED, type Workshop } from './guard-table.ts';
import { StateStore } from './state-store.ts';
import { cellIndexOf, SPOT_BITS, spotOf, Terrain } from './terrain.ts';

export const OUTCOMES = ['solved', 'unsolvable', 'unknown'] as const;

export interface Answer {
  readonly outcome: (typeof OUTCOMES)[number];
  /** The shortest win, or null unless solved. Among equals it is the first in the order of `legalMoves`. */
  readonly moves: Move[] | null;
  /** How many distinct states the search met. */
  readonly states: number;
}

/** `states` bounds memory and `work` bounds time. A unit of work is one guard's reply to one action. */
export interface Budget {
  readonly states: number;
  readonly work: number;
}

export const FULL_BUDGET: Budget = { states: 2_000_000, work: 300_000_000 };

/** The work of looking a state up among those met. */
const LOOKUP_WORK = 12;

// A state's first word starts with the spot, the stones and the wave. The guards' phases follow, none split over two.
const STONES_SHIFT = SPOT_BITS;
const WAVE_SHIFT = STONES_SHIFT + 3;
const GUARDS_SHIFT = WAVE_SHIFT + 5;
const WORD_BITS = 32;

/** An action is an index into `STEPS_AND_WAIT`, or this plus the cell at which a stone is thrown. */
const FIRST_THROW = STEPS_AND_WAIT.length;

/** A guard's place in a state, and its phase in the state being expanded. */
interface Field {
  readonly table: GuardTable;
  readonly word: number;
  readonly shift: number;
  phase: number;
}

/** Searches breadth-first from a position in progress. */
export function solve(position: Position, budget: Budget = FULL_BUDGET): Answer {
  return search(position, budget).answer;
}

/** The same, with the work that it took, for searches that share a budget. */
export function search(position: Position, budget: Budget): { answer: Answer; spent: number } {
  return new Search(position, budget).run();
}

function fieldsOf(position: Position, workshop: Workshop): Field[] {
  let word = 0;
  let used = GUARDS_SHIFT;
  return position.guards.map((guard) => {
    const table = new GuardTable(guard, workshop, position.stones > 0);
    if (used + table.bits > WORD_BITS) [word, used] = [word + 1, 0];
    used += table.bits;
    return { table, word, shift: used - table.bits, phase: 0 };
  });
}

class Search {
  private readonly budget: Budget;
  private readonly princess: boolean;
  private readonly workshop: Workshop;
  private readonly terrain: Terrain;
  private readonly fields: Field[];
  private readonly store: StateStore;
  /** The state being read or built. */
  private readonly words: Int32Array;
  private answer: Answer | null = null;

  constructor(position: Position, budget: Budget) {
    this.budget = budget;
    this.princess = position.princess;
    this.workshop = { scene: position, route: routerOf(position.grid), work: 0 };
    this.terrain = new Terrain(position, this.workshop);
    this.fields = fieldsOf(position, this.workshop);
    this.words = new Int32Array((this.fields.at(-1)?.word ?? 0) + 1);
    this.store = new StateStore(this.words.length);
    const spot = spotOf(position.player, position.keys);
    this.words[0] = spot | (position.stones << STONES_SHIFT) | (position.wave << WAVE_SHIFT);
    this.keep(0, 0, cellIndexOf(spot));
  }

  run(): { answer: Answer; spent: number } {
    for (let state = 0; this.answer === null; state++) {
      if (state === this.store.size) this.finish('unsolvable', null);
      else if (this.workshop.work > this.budget.work) this.finish('unknown', null);
      else this.expand(state);
    }
    return { answer: this.answer, spent: this.workshop.work };
  }

  private expand(state: number): void {
    const { words, terrain } = this;
    this.store.read(state, words);
    for (const field of this.fields) {
      field.phase = ((words[field.word] ?? 0) >>> field.shift) & ((1 << field.table.bits) - 1);
    }
    const head = words[0] ?? 0;
    const spot = head & ((1 << STONES_SHIFT) - 1);
    const stones = (head & ((1 << WAVE_SHIFT) - 1)) >> STONES_SHIFT;
    const wave = (head & ((1 << GUARDS_SHIFT) - 1)) >> WAVE_SHIFT;

    for (const exit of terrain.exitsOf(spot)) this.attempt(state, exit.action, exit.spot, stones, wave);
    if (stones === 0) return;
    for (const target of terrain.targetsOf(cellIndexOf(spot))) {
      if (this.isHeard(target)) this.attempt(state, FIRST_THROW + target, spot, stones - 1, wave);
    }
  }

  private isHeard(target: number): boolean {
    this.workshop.work += this.fields.length;
    for (const { table, phase } of this.fields) if (table.marksAt(phase, target) & HEARD) return true;
    return false;
  }

  /** Plays the rest of the turn, as `play` does, once the action has left the player on this spot. */
  private attempt(parent: number, action: number, spot: number, stones: number, waveBefore: number): void {
    if (this.answer !== null) return;
    const { words, terrain } = this;
    this.workshop.work += this.fields.length + LOOKUP_WORK;
    const cell = cellIndexOf(spot);
    // The wave only grows, so it never leaves a cell warm.
    const wave = this.princess ? nextWave(waveBefore, cellAt(cell), terrain.goal) : 0;
    if ((terrain.toGoal[cell] ?? 0) <= wave) return;

    words[0] = spot | (stones << STONES_SHIFT) | (wave << WAVE_SHIFT);
    for (let word = 1; word < words.length; word++) words[word] = 0;
    // A decay cell that is lit now will be lit or warm.
    const deadlyNow = terrain.decay[cell] ? LIT | OCCUPIED : OCCUPIED;
    const target = action - FIRST_THROW;
    for (const { table, word, shift, phase } of this.fields) {
      if (table.marksAt(phase, cell) & deadlyNow) return;
      const heard = target >= 0 && table.marksAt(phase, target) & HEARD;
      const next = heard ? table.afterStone(phase, target) : table.after(phase, cell);
      if (table.marksAt(next, cell) & LIT) return;
      words[word] = (words[word] ?? 0) | (next << shift);
    }
    this.keep(parent, action, cell);
  }

  private keep(parent: number, action: number, cell: number): void {
    const { store, terrain } = this;
    if (store.size === this.budget.states) {
      if (!store.has(this.words)) this.finish('unknown', null);
    } else if (store.add(this.words, parent, action) && terrain.toGoal[cell] === 1) {
      // Nothing can stop a step into the goal, so the first state beside it ends the search a layer early.
      const moves = store.actionsTo(store.size - 1).map(moveOf);
      this.finish('solved', [...moves, { type: 'move', direction: directionTo(cellAt(cell), terrain.goal) }]);
    }
  }

  private finish(outcome: Answer['outcome'], moves: Move[] | null): void {
    this.answer = { outcome, moves, states: this.store.size };
  }
}

function moveOf(action: number): Move {
  return STEPS_AND_WAIT[action] ?? { type: 'throw', ...cellAt(action - FIRST_THROW) };
}

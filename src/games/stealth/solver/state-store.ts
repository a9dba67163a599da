import { itemAt } from '../../../lib/lists.ts';

const PAGE_BITS = 12;
const PAGE_STATES = 1 << PAGE_BITS;
const ACTION_BITS = 8;
const FIRST_SLOTS = 1 << 10;

/**
 * The states met so far, each a few 32-bit words, numbered in the order met: the seen set and the queue in one.
 * A record is its words and then its link, which is its parent's number above the action that led from it.
 * Records lie in pages so that growing copies nothing, and are found through an open-addressed table.
 */
export class StateStore {
  size = 0;
  private readonly width: number;
  private readonly pages: Int32Array[] = [];
  /** A state's number plus one, or 0 for a free slot. At most half are taken. */
  private slots = new Int32Array(FIRST_SLOTS);

  constructor(width: number) {
    this.width = width;
  }

  /** Says whether the state was new. */
  add(words: Int32Array, parent: number, action: number): boolean {
    const slot = this.slotOf(words);
    if (this.slots[slot] !== 0) return false;
    const state = this.size++;
    if (state % PAGE_STATES === 0) this.pages.push(new Int32Array(PAGE_STATES * (this.width + 1)));
    const page = this.pageOf(state);
    const start = this.startOf(state);
    for (let word = 0; word < this.width; word++) page[start + word] = words[word] ?? 0;
    page[start + this.width] = (parent << ACTION_BITS) | action;
    this.slots[slot] = state + 1;
    if (this.size * 2 > this.slots.length) this.grow();
    return true;
  }

  has(words: Int32Array): boolean {
    return this.slots[this.slotOf(words)] !== 0;
  }

  read(state: number, into: Int32Array): void {
    const page = this.pageOf(state);
    const start = this.startOf(state);
    for (let word = 0; word < this.width; word++) into[word] = page[start + word] ?? 0;
  }

  /** The actions that lead from state 0 to this one. */
  actionsTo(last: number): number[] {
    const actions: number[] = [];
    for (let state = last; state > 0; ) {
      const link = itemAt(this.pageOf(state), this.startOf(state) + this.width);
      actions.push(link & ((1 << ACTION_BITS) - 1));
      state = link >>> ACTION_BITS;
    }
    return actions.reverse();
  }

  private pageOf(state: number): Int32Array {
    // Not `itemAt`: it meets every kind of list, which makes it too slow for the innermost loop.
    const page = this.pages[state >> PAGE_BITS];
    if (page === undefined) throw new RangeError(`No state ${state} among ${this.size}`);
    return page;
  }

  private startOf(state: number): number {
    return (state & (PAGE_STATES - 1)) * (this.width + 1);
  }

  /** The slot that holds these words, or the free one in which they belong. */
  private slotOf(words: Int32Array): number {
    const mask = this.slots.length - 1;
    for (let slot = this.hashOf(words) & mask; ; slot = (slot + 1) & mask) {
      const taken = this.slots[slot];
      if (!taken || this.holds(taken - 1, words)) return slot;
    }
  }

  private holds(state: number, words: Int32Array): boolean {
    const page = this.pageOf(state);
    const start = this.startOf(state);
    for (let word = 0; word < this.width; word++) if (page[start + word] !== words[word]) return false;
    return true;
  }

  private hashOf(words: Int32Array): number {
    let hash = 0;
    for (let word = 0; word < this.width; word++) {
      hash = Math.imul(hash ^ (words[word] ?? 0), 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    return hash;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 2);
    const mask = this.slots.length - 1;
    const words = new Int32Array(this.width);
    for (let state = 0; state < this.size; state++) {
      this.read(state, words);
      let slot = this.hashOf(words) & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = state + 1;
    }
  }
}

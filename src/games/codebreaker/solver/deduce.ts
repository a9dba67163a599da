import { itemAt, sum } from '../../../lib/lists.ts';
import type { Clue } from '../hard-mode.ts';
import type { Puzzle } from '../presets.ts';
import type { Code, Mark } from '../rating.ts';
import type { Budget } from './budget.ts';

const MOST_ROUNDS = 40;

/** How often the code holds each of its symbols. */
export function copiesIn(code: Code): Map<number, number> {
  const copies = new Map<number, number>();
  for (const symbol of code) copies.set(symbol, (copies.get(symbol) ?? 0) + 1);
  return copies;
}

/**
 * What follows from the clues without trying any code. All of it is certain, but more may be true. Under `positions`
 * feedback it is the whole of what the clues say.
 */
export class Deductions {
  /** For each place, the symbols that it may hold. */
  readonly allowed: readonly Set<number>[];
  /** For each symbol, the fewest and the most copies that the secret may hold. */
  readonly least: number[];
  readonly most: number[];
  isContradictory = false;
  #hasChanged = false;

  constructor(puzzle: Puzzle, clues: readonly Clue[], budget: Budget) {
    const { length, symbols, allowDuplicates } = puzzle;
    this.allowed = Array.from({ length }, () => new Set(symbols.keys()));
    this.least = symbols.map(() => 0);
    this.most = symbols.map(() => (allowDuplicates ? length : 1));
    for (const { code, rating } of clues) {
      if (rating.positions !== undefined) this.#readMarks(code, rating.positions);
      // A lone present symbol among exact ones would have nowhere to go.
      if (rating.exact === length - 1 && rating.present === 1) this.isContradictory = true;
    }
    for (let round = 0; round < MOST_ROUNDS && !this.isContradictory; round++) {
      budget.spend(length * (20 * symbols.length + 60 * clues.length));
      this.#hasChanged = false;
      for (const clue of clues) {
        this.#countExact(clue);
        this.#countFound(clue);
      }
      this.#countPlaces();
      if (!this.#hasChanged || budget.isSpent) break;
    }
  }

  #readMarks(code: Code, marks: readonly Mark[]): void {
    const found = copiesIn(code.filter((_, place) => marks[place] !== 'absent'));
    const spent = new Set<number>();
    for (const [place, symbol] of code.entries()) {
      const copies = found.get(symbol) ?? 0;
      if (marks[place] === 'exact') this.#fix(place, symbol);
      else this.#bar(place, symbol);
      // Copies are marked from left to right, so none is present after one was absent.
      if (marks[place] === 'present' && spent.has(symbol)) this.isContradictory = true;
      if (marks[place] === 'absent') spent.add(symbol);
      this.#bound(symbol, copies, spent.has(symbol) ? copies : code.length);
    }
  }

  #countExact({ code, rating }: Clue): void {
    const possible = [...code.keys()].filter((place) => itemAt(this.allowed, place).has(itemAt(code, place)));
    const open = possible.filter((place) => itemAt(this.allowed, place).size > 1);
    const wanted = rating.exact - (possible.length - open.length);
    if (wanted < 0 || wanted > open.length) this.isContradictory = true;
    else if (wanted === 0) for (const place of open) this.#bar(place, itemAt(code, place));
    else if (wanted === open.length) for (const place of open) this.#fix(place, itemAt(code, place));
  }

  /** Exact and present together count the copies that the guess and the secret share. */
  #countFound({ code, rating }: Clue): void {
    const shares = [...copiesIn(code)].map(([symbol, copies]) => ({
      symbol,
      copies,
      low: Math.min(copies, itemAt(this.least, symbol)),
      high: Math.min(copies, itemAt(this.most, symbol)),
    }));
    const found = rating.exact + rating.present;
    const unexplained = found - sum(shares.map(({ low }) => low));
    const spare = sum(shares.map(({ high }) => high)) - found;
    if (unexplained < 0 || spare < 0) this.isContradictory = true;
    for (const { symbol, copies, low, high } of shares) {
      this.#bound(symbol, high - spare, low + unexplained < copies ? low + unexplained : code.length);
    }
  }

  #countPlaces(): void {
    const { allowed, least, most } = this;
    const possible = least.map(() => 0);
    const certain = least.map(() => 0);
    for (const symbols of allowed) {
      for (const symbol of symbols) {
        possible[symbol] = itemAt(possible, symbol) + 1;
        if (symbols.size === 1) certain[symbol] = itemAt(certain, symbol) + 1;
      }
    }
    const isOpen = allowed.map(({ size }) => size > 1);
    const unexplained = allowed.length - sum(least);
    if (sum(most) < allowed.length) this.isContradictory = true;
    for (const symbol of least.keys()) {
      const high = Math.min(itemAt(possible, symbol), itemAt(least, symbol) + unexplained);
      this.#bound(symbol, itemAt(certain, symbol), high);
      if (possible[symbol] === certain[symbol]) continue;
      for (const [place, symbols] of allowed.entries()) {
        if (!isOpen[place] || !symbols.has(symbol)) continue;
        if (most[symbol] === certain[symbol]) this.#bar(place, symbol);
        else if (least[symbol] === possible[symbol]) this.#fix(place, symbol);
      }
    }
  }

  #bar(place: number, symbol: number): void {
    const symbols = itemAt(this.allowed, place);
    if (symbols.delete(symbol)) this.#hasChanged = true;
    if (symbols.size === 0) this.isContradictory = true;
  }

  #fix(place: number, symbol: number): void {
    for (const other of itemAt(this.allowed, place)) if (other !== symbol) this.#bar(place, other);
  }

  #bound(symbol: number, low: number, high: number): void {
    const least = Math.max(low, itemAt(this.least, symbol));
    const most = Math.min(high, itemAt(this.most, symbol));
    if (least !== this.least[symbol] || most !== this.most[symbol]) this.#hasChanged = true;
    if (least > most) this.isContradictory = true;
    this.least[symbol] = least;
    this.most[symbol] = most;
  }
}

import { itemAt, range, sum } from '../../../lib/lists.ts';
import type { Clue } from '../hard-mode.ts';
import type { Puzzle } from '../presets.ts';
import { CodeList } from './code-list.ts';
import { copiesIn, type Deductions } from './deduce.ts';
import { DotOrder } from './dot-order.ts';
import { keyOfRating, Rater, raterWork } from './keys.ts';

/** One way on from a node, with the share of all codes that it is expected to lead to. */
export interface Step {
  readonly value: number;
  readonly weight: number;
}

/** A symbol that the secret may hold. */
interface Stock {
  readonly symbol: number;
  readonly least: number;
  readonly most: number;
  /** The same for all later symbols together, and how many of the pool they stand for. */
  later: { readonly least: number; readonly most: number; readonly symbols: number };
  /** The clues whose guess holds it, each with the most matches that later symbols could give that clue. */
  readonly uses: { readonly clue: number; readonly copies: number; readonly later: number }[];
}

/**
 * The secrets that fit the clues, as the leaves of a tree that is walked in place. Its upper levels settle how many
 * copies of each symbol there are, which alone decides exact + present. Its lower levels put them in their places.
 * A leaf is a pattern: no clue tells the unplayed symbols apart, so one blank stands for them all.
 */
export class PatternTree {
  /** The unplayed symbols. The first of them is the blank. */
  readonly spares: readonly number[];
  readonly depth: number;
  /** At a leaf, its one code is the pattern. */
  readonly pattern: CodeList;
  /** Counts up as the tree is walked. */
  work = 0;

  readonly #puzzle: Puzzle;
  readonly #clues: readonly Clue[];
  readonly #allowed: Uint8Array;
  readonly #stocks: readonly Stock[];
  /** The places in the order that they are filled, the one with fewest choices first. Dots go from the left. */
  readonly #places: readonly number[];
  /** By level, then by clue: the symbol that its guess has there, or -1 if that cannot be exact. */
  readonly #guessed: Int32Array;
  /** By clue: matches that are still to be found, of any kind and exact. */
  readonly #wanted: Int32Array;
  readonly #wantedExact: Int32Array;
  /** By symbol: copies that are chosen and not yet placed. */
  readonly #inHand: Int32Array;
  readonly #chosen: number[] = [];
  readonly #dotOrders: readonly DotOrder[];
  readonly #rater: Rater;
  #unchosen: number;

  constructor(puzzle: Puzzle, clues: readonly Clue[], deductions: Deductions) {
    const { length, symbols, feedback } = puzzle;
    const { allowed, most } = deductions;
    const played = new Set(clues.flatMap(({ code }) => code));
    this.#puzzle = puzzle;
    // Marked places leave nothing that the deductions do not hold.
    this.#clues = feedback === 'positions' ? [] : clues;
    this.spares = range(symbols.length).filter((symbol) => !played.has(symbol) && most[symbol] !== 0);
    this.#stocks = stocksOf([...played], this.spares, this.#clues, deductions);
    this.#dotOrders = feedback === 'dots' ? clues.map((clue) => new DotOrder(clue)) : [];
    const choicesAt = (place: number): number => (feedback === 'dots' ? 0 : itemAt(allowed, place).size);
    this.#places = range(length).sort((one, other) => choicesAt(one) - choicesAt(other));
    this.#allowed = new Uint8Array(length * symbols.length);
    for (const [level, place] of this.#places.entries()) {
      for (const symbol of itemAt(allowed, place)) this.#allowed[level * symbols.length + symbol] = 1;
    }
    this.#guessed = Int32Array.from(
      this.#places.flatMap((place) =>
        this.#clues.map(({ code }) => (itemAt(allowed, place).has(itemAt(code, place)) ? itemAt(code, place) : -1)),
      ),
    );
    this.#wanted = Int32Array.from(this.#clues, ({ rating }) => rating.exact + rating.present);
    this.#wantedExact = Int32Array.from(this.#clues, ({ rating }) => rating.exact);
    this.#inHand = new Int32Array(symbols.length);
    this.#unchosen = length;
    this.#rater = new Rater(puzzle);
    this.depth = this.#stocks.length + length;
    this.pattern = new CodeList(length, new Uint16Array(length));
  }

  stepsAt(level: number): Step[] {
    this.work += 50;
    const stock = this.#stocks[level];
    return stock === undefined ? this.#placings(level - this.#stocks.length) : this.#amounts(stock);
  }

  /** Takes a step if `direction` is 1, and takes it back if it is -1. */
  move(level: number, value: number, direction: number): void {
    const stock = this.#stocks[level];
    if (stock !== undefined) {
      if (value === 0) return;
      for (const { clue, copies } of stock.uses) {
        this.#wanted[clue] = (this.#wanted[clue] ?? 0) - direction * Math.min(copies, value);
      }
      this.#inHand[stock.symbol] = direction === 1 ? value : 0;
      this.#unchosen -= direction * value;
      if (direction === 1) this.#chosen.push(stock.symbol);
      else this.#chosen.pop();
      this.work += stock.uses.length;
      return;
    }
    const filled = level - this.#stocks.length;
    const clues = this.#clues.length;
    this.pattern.symbols[this.#places[filled] ?? 0] = value;
    this.#inHand[value] = (this.#inHand[value] ?? 0) - direction;
    for (let clue = 0; clue < clues; clue++) {
      if (this.#guessed[filled * clues + clue] === value) {
        this.#wantedExact[clue] = (this.#wantedExact[clue] ?? 0) - direction;
      }
    }
    this.work += clues;
  }

  /** The walk checks the order of dots only in part, and misses a clue none of whose symbols is in stock. */
  leafFits(): boolean {
    const { feedback, length } = this.#puzzle;
    if (feedback !== 'dots') return this.#wanted.every((matches) => matches === 0);
    return this.#clues.every(({ code, rating }) => {
      this.work += 4 * raterWork(length);
      return this.#rater.aim(code).keyOf(this.pattern, 0) === keyOfRating(rating, length, feedback);
    });
  }

  #amounts({ least, most, later, uses }: Stock): Step[] {
    const unchosen = this.#unchosen;
    const wanted = this.#wanted;
    this.work += wanted.length + 2 * uses.length;
    for (let clue = 0; clue < wanted.length; clue++) if ((wanted[clue] ?? 0) > unchosen) return [];
    let low = Math.max(least, unchosen - later.most);
    let high = Math.min(most, unchosen - later.least);
    for (const use of uses) {
      const matches = wanted[use.clue] ?? 0;
      if (matches - use.later > use.copies) return [];
      low = Math.max(low, matches - use.later);
      if (matches < use.copies) high = Math.min(high, matches);
    }
    const steps: Step[] = [];
    // The odds of each amount in a code drawn at random.
    for (let value = low, weight = 1; value <= high; value++) {
      steps.push({ value, weight });
      const others = this.#puzzle.allowDuplicates ? later.symbols : later.symbols - unchosen + 1;
      weight *= (unchosen - value) / ((value + 1) * Math.max(1, others));
    }
    return steps;
  }

  #placings(filled: number): Step[] {
    const { length, symbols } = this.#puzzle;
    const clues = this.#clues.length;
    const guessed = this.#guessed;
    const inHand = this.#inHand;
    const barred: number[] = [];
    let forced = -1;
    if (filled === 0) {
      for (const order of this.#dotOrders) order.assume(inHand);
      this.work += 3 * length * this.#dotOrders.length;
    }
    for (let clue = 0; clue < clues; clue++) {
      const wanted = this.#wantedExact[clue] ?? 0;
      const here = guessed[filled * clues + clue] ?? -1;
      if (wanted === 0) {
        barred.push(here);
        continue;
      }
      const order = this.#dotOrders[clue];
      if (order?.mayBeExact(filled, wanted) === false) barred.push(here);
      let chances = 0;
      let level = filled + 1;
      for (; level < length && chances < wanted; level++) {
        const symbol = guessed[level * clues + clue] ?? -1;
        if (symbol >= 0 && inHand[symbol] !== 0) chances++;
      }
      this.work += 2 * (level - filled);
      if (chances === wanted && !order?.mustBeExact(filled, wanted)) continue;
      if (chances + 1 < wanted || here < 0 || (forced >= 0 && forced !== here)) return [];
      forced = here;
    }

    const steps: Step[] = [];
    for (const value of this.#chosen) {
      const copies = inHand[value] ?? 0;
      if (copies === 0) continue;
      let openings = 0;
      let level = filled + 1;
      for (; level < length && openings < copies; level++)
        openings += this.#allowed[level * symbols.length + value] ?? 0;
      this.work += 2 * (level - filled) + barred.length;
      const mayGoHere =
        this.#allowed[filled * symbols.length + value] === 1 &&
        (forced < 0 || forced === value) &&
        !barred.includes(value);
      if (openings < copies) return mayGoHere && openings + 1 === copies ? [{ value, weight: 1 }] : [];
      if (mayGoHere) steps.push({ value, weight: copies });
    }
    return steps;
  }
}

/** In the order first played, so that each clue is soon settled. The blank comes last and takes what is left. */
function stocksOf(
  played: number[],
  spares: readonly number[],
  clues: readonly Clue[],
  deductions: Deductions,
): Stock[] {
  const stockOf = (symbol: number, alike: readonly number[]): Stock => ({
    symbol,
    least: sum(alike.map((one) => itemAt(deductions.least, one))),
    most: sum(alike.map((one) => itemAt(deductions.most, one))),
    later: { least: 0, most: 0, symbols: 0 },
    uses: [],
  });
  const stocks = [
    ...played.map((symbol) => stockOf(symbol, [symbol])),
    ...spares.slice(0, 1).map((blank) => stockOf(blank, spares)),
  ].filter(({ most }) => most > 0);

  let later = { least: 0, most: 0, symbols: 0 };
  for (const stock of stocks.toReversed()) {
    stock.later = later;
    const symbols = later.symbols + (stock.symbol === spares[0] ? spares.length : 1);
    later = { least: later.least + stock.least, most: later.most + stock.most, symbols };
  }

  const levels = new Map(stocks.map(({ symbol }, level) => [symbol, level]));
  for (const [clue, { code }] of clues.entries()) {
    const copies = copiesIn(code);
    let matches = 0;
    for (const level of [...copies.keys()].flatMap((symbol) => levels.get(symbol) ?? []).sort((a, b) => b - a)) {
      const { symbol, most, uses } = itemAt(stocks, level);
      uses.push({ clue, copies: copies.get(symbol) ?? 0, later: matches });
      matches += Math.min(most, copies.get(symbol) ?? 0);
    }
  }
  return stocks;
}

import { itemAt, sum } from '../../../lib/lists.ts';
import type { Budget } from './budget.ts';
import { costTable, lastGuessCost, leastCost, likelyCost, sumOver } from './costs.ts';
import { Hash } from './hash.ts';
import { raterWork } from './keys.ts';
import { type Position, partsAfter, positionAfter, worthTrying } from './position.ts';
import { type Option, Shortlist } from './shortlist.ts';
import { Splitter } from './splitter.ts';

export interface Plan {
  readonly guess: number;
  readonly cost: number;
}

/** A position whose guesses have been shortlisted. With no options, `plan` is already the answer. */
interface Branch {
  readonly position: Position;
  readonly key: number;
  /** The best that is known to be attainable, or else `NO_GUESS` with a cost that cannot be beaten. */
  readonly plan: Plan;
  readonly options: readonly Option[];
  readonly least: number;
}

const NO_GUESS = -1;
const WORK_PER_POSITION = 2500;
const WORK_PER_OPTION = 200;

/**
 * Branch and bound for the least cost. At each depth it follows only the likeliest `widths[depth]` guesses, and the
 * last width holds for all depths beyond. A search that never had to drop a guess has proved its result.
 */
export class Search {
  hasDropped = false;

  readonly #root: Position;
  readonly #widths: readonly number[];
  readonly #budget: Budget;
  readonly #splitter: Splitter;
  readonly #known = new Map<number, Plan>();
  readonly #least: Float64Array;
  readonly #likely: Float64Array;
  readonly #last: Float64Array;

  constructor(root: Position, widths: readonly number[], budget: Budget) {
    const { puzzle, codes, secrets } = root;
    this.#root = root;
    this.#widths = widths;
    this.#budget = budget;
    this.#splitter = new Splitter(codes, puzzle);
    this.#least = costTable(secrets.length + 1, (size) => leastCost(size, puzzle));
    this.#likely = costTable(secrets.length, (size) => likelyCost(size, puzzle));
    this.#last = costTable(secrets.length, lastGuessCost);
  }

  /** For the root or a position that follows from it. Null if nothing costs less than `bound`, or the budget ran out. */
  plan(position: Position, bound = Number.POSITIVE_INFINITY): Plan | null {
    const plan = this.#settle(this.#open(position, bound), bound);
    return plan.cost >= bound || this.#budget.isSpent ? null : plan;
  }

  #open(position: Position, bound: number): Branch {
    const { secrets, legal, guessesLeft, puzzle } = position;
    const hash = new Hash().add(guessesLeft).addAll(secrets);
    const key = (puzzle.hardMode ? hash.addAll(legal) : hash).value;
    const closed = (plan: Plan): Branch => ({ position, key, plan, options: [], least: plan.cost });
    if (secrets.length <= 2 || guessesLeft === 1) {
      return closed({ guess: itemAt(secrets, 0), cost: itemAt(this.#leastWith(guessesLeft), secrets.length) });
    }
    const known = this.#known.get(key);
    if (known !== undefined && (known.guess !== NO_GUESS || known.cost >= bound)) return closed(known);

    const depth = Math.min(this.#root.guessesLeft - guessesLeft, this.#widths.length - 1);
    const list = new Shortlist(itemAt(this.#widths, depth));
    this.#budget.spend(WORK_PER_POSITION + this.#splitter.load(secrets));
    const hopeful = this.#scan(position, true, { guess: NO_GUESS, cost: bound }, list);
    const plan = this.#scan(position, false, hopeful, list);
    const options = list.optionsBelow(plan.cost);
    this.hasDropped ||= list.hasDropped;
    if (options.length === 0) this.#known.set(key, plan);
    return { position, key, plan, options, least: options.reduce((low, { least }) => Math.min(low, least), plan.cost) };
  }

  /**
   * Splits the secrets by each guess that may win at once, or else by each that may not. One whose cost shows in its
   * split may become the plan that is returned. The others that might beat the plan go to the shortlist.
   */
  #scan(position: Position, mayWin: boolean, planSoFar: Plan, list: Shortlist): Plan {
    const { secrets, legal, guessesLeft, puzzle } = position;
    const count = secrets.length;
    // A guess that cannot win is at best like one that wins on a secret which is not there.
    const floor = mayWin ? itemAt(this.#least, count) : itemAt(this.#least, count + 1) - 1;
    let plan = planSoFar;
    if (plan.cost <= floor) return plan;

    const guesses = worthTrying(position, mayWin ? secrets : legal, this.#budget);
    const splitter = this.#splitter;
    const leastCosts = this.#leastWith(guessesLeft - 1);
    const splitWork = splitter.workFor(count);
    const allowed = this.#budget.left;
    let largest = largestPart(leastCosts, count, plan.cost);
    let work = 0;
    for (let at = 0; at < guesses.length && plan.cost > floor && work < allowed; at++) {
      const guess = guesses[at] ?? 0;
      const parts = splitter.split(guess, largest);
      work += splitWork;
      if (parts < 0 || splitter.mayWin !== mayWin) continue;
      const least = count + sumOver(leastCosts, splitter.sizes, parts);
      if (least >= plan.cost) continue;

      if (guessesLeft === 2 || isPairsAtMost(splitter.sizes, parts)) {
        plan = { guess, cost: least };
        largest = largestPart(leastCosts, count, least);
        continue;
      }
      const likely = sumOver(this.#likely, splitter.sizes, parts);
      if (!list.admits(likely)) continue;
      work += WORK_PER_OPTION + 3 * count;
      // In hard mode, two guesses that split alike may still allow different guesses next.
      list.add({ guess, least, likely }, puzzle.hardMode ? null : splitter.fingerprint());
    }
    this.#budget.spend(work);
    return plan;
  }

  /** The best plan if it costs less than `bound`, or else some plan that costs at least that. */
  #settle({ position, key, plan, options }: Branch, bound: number): Plan {
    if (options.length === 0) return plan;
    let best = plan.cost <= bound ? plan : { guess: NO_GUESS, cost: bound };
    for (const { guess, least } of options) {
      if (least >= best.cost || this.#budget.isSpent) continue;
      const cost = this.#costOf(position, guess, best.cost);
      if (cost < best.cost) best = { guess, cost };
    }
    this.#known.set(key, best);
    return best;
  }

  /** Exact if it is below `bound`. Every part is opened before any is settled, since that often ends it sooner. */
  #costOf(position: Position, guess: number, bound: number): number {
    const { secrets, guessesLeft, codes } = position;
    this.#budget.spend(WORK_PER_POSITION + 2 * secrets.length * raterWork(codes.length));
    const leastCosts = this.#leastWith(guessesLeft - 1);
    const parts = [...partsAfter(position, guess).values()].sort((one, other) => other.length - one.length);
    let cost = secrets.length + sum(parts.map((part) => itemAt(leastCosts, part.length)));

    const branches: Branch[] = [];
    for (const part of parts.filter(({ length }) => length > 2)) {
      const rest = cost - itemAt(leastCosts, part.length);
      const branch = this.#open(positionAfter(position, guess, part, this.#budget), bound - rest);
      cost = rest + branch.least;
      if (cost >= bound || this.#budget.isSpent) return bound;
      branches.push(branch);
    }
    for (const branch of branches) {
      const rest = cost - branch.least;
      cost = rest + this.#settle(branch, bound - rest).cost;
      if (cost >= bound) return bound;
    }
    return cost;
  }

  #leastWith(guessesLeft: number): Float64Array {
    return guessesLeft === 1 ? this.#last : this.#least;
  }
}

/** The largest part that a guess can leave and still cost less than `bound`. A guess must also tell something. */
function largestPart(leastCosts: Float64Array, secrets: number, bound: number): number {
  let size = secrets - 1;
  while (size > 1 && secrets + itemAt(leastCosts, size) + (secrets - 1 - size) >= bound) size--;
  return size;
}

/** Such parts cost exactly their least. */
function isPairsAtMost(sizes: Int32Array, parts: number): boolean {
  for (let part = 0; part < parts; part++) if ((sizes[part] ?? 0) > 2) return false;
  return true;
}

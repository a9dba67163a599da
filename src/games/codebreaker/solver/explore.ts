import { itemAt, range, sum } from '../../../lib/lists.ts';
import { type Random, seededRandom } from '../../random.ts';
import type { Clue } from '../hard-mode.ts';
import type { Puzzle } from '../presets.ts';
import type { Code } from '../rating.ts';
import type { Budget } from './budget.ts';
import { CodeList } from './code-list.ts';
import { Deductions } from './deduce.ts';
import { PatternTree, type Step } from './pattern-tree.ts';
import { arrangements } from './space.ts';

/** What a search found in a space that is too large to list. */
export interface Findings {
  readonly count: number;
  readonly isCounted: boolean;
  /** Secrets that fit, in ascending order: all of them if there are `count`. */
  readonly secrets: readonly Code[];
  /** For each place, every symbol that it may hold, and perhaps more unless `isCounted`. */
  readonly allowed: readonly ReadonlySet<number>[];
}

/** The most symbols, over all patterns, that are kept for an exact count. */
const MOST_SYMBOLS = 400_000;
const MOST_LISTED = 10_000;
const SAMPLES = 1000;
const DIVES = 4000;
const FEWEST_DIVES = 16;
const LEAST_WORK = 200_000;

/** Null if the budget ran out before a secret was found, or shown not to exist. */
export function explore(puzzle: Puzzle, clues: readonly Clue[], budget: Budget): Findings | null {
  const setup = puzzle.length * (20 * puzzle.symbols.length + 100 * clues.length) + LEAST_WORK;
  if (budget.left < 2 * setup) return null;
  budget.spend(setup);
  const deductions = new Deductions(puzzle, clues, budget);
  if (deductions.isContradictory) return { count: 0, isCounted: true, secrets: [], allowed: [] };
  const explorer = new Explorer(new PatternTree(puzzle, clues, deductions), puzzle, budget);

  const kept = new Uint16Array(MOST_SYMBOLS + puzzle.length);
  let filled = 0;
  let seen = 0;
  const before = budget.left;
  const { isWhole } = explorer.walk(before / 2, false, (pattern) => {
    kept.set(pattern, filled);
    filled += pattern.length;
    seen += explorer.sizeOf(pattern);
    return filled < MOST_SYMBOLS;
  });
  const patterns = new CodeList(puzzle.length, kept.subarray(0, filled));
  if (isWhole) return explorer.listAll(patterns, seen);

  // Each dive may go on for several times as long as a find has taken so far.
  const patience = Math.min((8 * (before - budget.left)) / patterns.count, budget.left / FEWEST_DIVES);
  const { estimate, found } = explorer.dive(patience);
  const sample = found.length > 0 ? found : range(Math.min(patterns.count, SAMPLES)).map((at) => patterns.codeAt(at));
  const secrets = inOrder(sample.map((pattern) => explorer.filled(pattern)));
  if (secrets.length === 0) return null;
  const atLeast = Math.max(secrets.length, seen);
  const atMost = arrangements(puzzle.symbols.length, puzzle.length, puzzle.allowDuplicates);
  const count = Math.min(atMost, Math.max(atLeast, Number(Math.round(estimate).toPrecision(2))));
  return { count, isCounted: false, secrets, allowed: deductions.allowed };
}

/** Sorted, and none twice. */
export function inOrder(codes: readonly Code[]): Code[] {
  const bySpelling = new Map(codes.map((code) => [String.fromCharCode(...code), code]));
  return [...bySpelling].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, code]) => code);
}

interface Walk {
  readonly isWhole: boolean;
  readonly paths: number;
  /** The chance that one random descent would have taken one of those paths. */
  readonly covered: number;
}

class Explorer {
  readonly #tree: PatternTree;
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  readonly #random: Random = seededRandom('explorer');

  constructor(tree: PatternTree, puzzle: Puzzle, budget: Budget) {
    this.#tree = tree;
    this.#puzzle = puzzle;
    this.#budget = budget;
  }

  /** Goes depth first until `onFind` gives false, or until it comes to the end of a path after `work` is spent. */
  walk(work: number, atRandom: boolean, onFind: (pattern: Code) => boolean): Walk {
    const tree = this.#tree;
    let covered = 0;
    let paths = 0;
    tree.work = 0;

    const visit = (level: number, chance: number): boolean => {
      const steps = level < tree.depth ? tree.stepsAt(level) : [];
      if (steps.length === 0) {
        covered += chance;
        paths++;
        if (level < tree.depth || !tree.leafFits()) return tree.work < work;
        tree.work += 20 * tree.pattern.length;
        return onFind(tree.pattern.codeAt(0)) && tree.work < work;
      }
      let total = 0;
      for (const { weight } of steps) total += weight;
      for (let next = 0; next < steps.length; next++) {
        if (atRandom) this.#drawInto(steps, next);
        const { value, weight } = itemAt(steps, next);
        tree.move(level, value, 1);
        const goesOn = visit(level + 1, (chance * weight) / total);
        tree.move(level, value, -1);
        if (!goesOn) return false;
      }
      return true;
    };

    const isWhole = visit(0, 1);
    this.#budget.spend(tree.work);
    return { isWhole, paths, covered };
  }

  /**
   * Knuth's estimate of a tree's size: the mean, over random descents, of what each found divided by its chance.
   * Where too few descents find anything, those that had to backtrack count too, at the price of running high.
   */
  dive(patience: number): { estimate: number; found: Code[] } {
    const found: Code[] = [];
    const direct: number[] = [];
    let total = 0;
    let dives = 0;
    do {
      const before = found.length;
      const { paths, covered } = this.walk(patience, true, (pattern) => {
        found.push(pattern);
        return false;
      });
      const size = sum(found.slice(before).map((pattern) => this.sizeOf(pattern) / covered));
      total += size;
      if (paths === 1 && size > 0) direct.push(size);
      if (found.length > SAMPLES) found.pop();
    } while (++dives < DIVES && !this.#budget.isSpent);
    return { estimate: (direct.length >= FEWEST_DIVES ? sum(direct) : total) / dives, found };
  }

  /** The findings of a walk that saw every pattern. Together they stand for `count` secrets. */
  listAll(patterns: CodeList, count: number): Findings {
    const { spares } = this.#tree;
    const allowed = range(patterns.length).map(() => new Set<number>());
    const secrets: Code[] = [];
    let passed = 0;
    for (let index = 0; index < patterns.count; index++) {
      const pattern = patterns.codeAt(index);
      for (const [place, symbol] of pattern.entries()) allowed[place]?.add(symbol);
      passed += this.sizeOf(pattern);
      if (count <= MOST_LISTED) secrets.push(...this.#everyFilling(pattern, []));
      // A sample is evenly spaced along all the secrets, so that each pattern is drawn as often as it deserves.
      else while (((secrets.length + 0.5) / SAMPLES) * count < passed) secrets.push(this.filled(pattern));
    }
    for (const symbols of allowed) {
      if (spares.some((spare) => symbols.has(spare))) for (const spare of spares) symbols.add(spare);
    }
    this.#budget.spend((20 * patterns.count + 100 * secrets.length) * patterns.length);
    return { count, isCounted: count <= Number.MAX_SAFE_INTEGER, secrets: inOrder(secrets), allowed };
  }

  /** How many secrets the pattern stands for. */
  sizeOf(pattern: Code): number {
    const { spares } = this.#tree;
    const blanks = pattern.filter((symbol) => symbol === spares[0]).length;
    return arrangements(spares.length, blanks, this.#puzzle.allowDuplicates);
  }

  /** One of those secrets, at random. */
  filled(pattern: Code): Code {
    const { spares } = this.#tree;
    const unused = this.#puzzle.allowDuplicates ? null : [...spares];
    this.#budget.spend(200 * pattern.length);
    return pattern.flatMap((symbol) => {
      if (symbol !== spares[0]) return symbol;
      return unused?.splice(this.#random.below(unused.length), 1) ?? this.#random.pick(spares);
    });
  }

  #everyFilling(pattern: Code, start: Code): Code[] {
    const { spares } = this.#tree;
    const blank = spares[0] === undefined ? -1 : pattern.indexOf(spares[0], start.length);
    if (blank < 0) return [[...start, ...pattern.slice(start.length)]];
    return spares
      .filter((spare) => this.#puzzle.allowDuplicates || !start.includes(spare))
      .flatMap((spare) => this.#everyFilling(pattern, [...start, ...pattern.slice(start.length, blank), spare]));
  }

  /** Moves to `next` one of the steps from there on, drawn by weight. */
  #drawInto(steps: Step[], next: number): void {
    if (next === steps.length - 1) return;
    this.#tree.work += 200;
    let total = 0;
    for (let at = next; at < steps.length; at++) total += itemAt(steps, at).weight;
    let drawn = next;
    let left = (total * this.#random.below(2 ** 32)) / 2 ** 32;
    for (; drawn < steps.length - 1 && left >= itemAt(steps, drawn).weight; drawn++)
      left -= itemAt(steps, drawn).weight;
    [steps[next], steps[drawn]] = [itemAt(steps, drawn), itemAt(steps, next)];
  }
}

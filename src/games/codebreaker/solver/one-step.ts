import { itemAt } from '../../../lib/lists.ts';
import type { Budget } from './budget.ts';
import { thinned } from './code-list.ts';
import { costTable, likelyCost, ROUNDING, sumOver } from './costs.ts';
import { ratingCount } from './keys.ts';
import { type Position, worthTrying } from './position.ts';
import { MOST_SECRETS, Splitter } from './splitter.ts';

export const STRATEGIES = ['best', 'knuth', 'entropy', 'most-parts'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export interface Choice {
  readonly guess: number;
  /** The budget did not reach to every guess and every secret. */
  readonly isSampled: boolean;
}

/** How a strategy ranks splits. Lower is better. */
interface Measure {
  score(splitter: Splitter, parts: number): number;
  /** No possible secret can score below the first, and no other guess below the second. */
  readonly floors: readonly [number, number];
  /** A split with a part larger than this cannot beat that score. */
  largestBelow(score: number): number;
}

const SAMPLED_SECRETS = 1500;

/** The guess whose split the strategy likes best. Ties go to a possible secret, then to the lowest code. */
export function oneStep(position: Position, strategy: Strategy, budget: Budget): Choice {
  const { codes, puzzle, guessesLeft } = position;
  if (position.secrets.length <= 2) return { guess: itemAt(position.secrets, 0), isSampled: false };

  const affordable = budget.left / (4 * codes.length);
  let secrets = thinned(position.secrets, Math.max(3, affordable));
  const legal = guessesLeft === 1 ? secrets : thinned(position.legal, affordable);
  let isSampled = secrets !== position.secrets || (guessesLeft > 1 && legal !== position.legal);
  // A thinned list may lack the lower twin for which a guess would be dropped.
  const whole = isSampled ? { ...position, symmetries: [] } : position;
  let hopefuls = worthTrying(whole, secrets, budget);
  let others = (): Int32Array => worthTrying(whole, legal, budget);

  const splitter = new Splitter(codes, puzzle);
  const isAffordable = (guesses: number): boolean =>
    secrets.length <= MOST_SECRETS && guesses * splitter.workFor(secrets.length) <= budget.left;
  if (!isAffordable(hopefuls.length + legal.length)) {
    let rest = others();
    if (!isAffordable(hopefuls.length + rest.length)) {
      isSampled = true;
      secrets = thinned(secrets, Math.max(3, Math.min(SAMPLED_SECRETS, Math.sqrt(budget.left) / 4)));
      const guesses = budget.left / splitter.workFor(secrets.length);
      hopefuls = thinned(hopefuls, guesses / 2);
      rest = thinned(rest, guesses - hopefuls.length);
    }
    others = () => rest;
  }

  budget.spend(splitter.load(secrets));
  const measure = measureOf(strategy, secrets.length, position);
  const work = splitter.workFor(secrets.length);
  let guess = itemAt(secrets, 0);
  let best = Number.POSITIVE_INFINITY;

  function scan(guesses: Int32Array, floor: number): void {
    let largest = measure.largestBelow(best);
    let tried = 0;
    for (; tried < guesses.length && best > floor; tried++) {
      const parts = splitter.split(guesses[tried] ?? 0, largest);
      if (parts < 0) continue;
      const score = measure.score(splitter, parts);
      if (score > best - ROUNDING) continue;
      guess = guesses[tried] ?? 0;
      best = score;
      largest = measure.largestBelow(best);
    }
    budget.spend(tried * work);
  }

  scan(hopefuls, measure.floors[0]);
  if (best > measure.floors[1]) scan(others(), measure.floors[1]);
  return { guess, isSampled };
}

function measureOf(strategy: Strategy, secrets: number, { puzzle, guessesLeft }: Position): Measure {
  const branches = ratingCount(puzzle) - 1;
  if (strategy === 'knuth') {
    return {
      score({ sizes }, parts) {
        let largest = 0;
        for (let part = 0; part < parts; part++) largest = Math.max(largest, sizes[part] ?? 0);
        return largest;
      },
      floors: [Math.ceil((secrets - 1) / branches), Math.ceil(secrets / branches)],
      largestBelow: (score) => Math.min(score - 1, MOST_SECRETS),
    };
  }
  // With two guesses left, each part is one more secret that can be found in time.
  if (strategy === 'most-parts' || (strategy === 'best' && guessesLeft === 2)) {
    return {
      score: ({ mayWin }, parts) => -parts - Number(mayWin),
      floors: [-Math.min(secrets, branches + 1), -Math.min(secrets, branches)],
      largestBelow: (score) => Math.max(1, Math.min(secrets + score, MOST_SECRETS)),
    };
  }
  // The entropy is highest where the sum of size × log(size) is lowest.
  const costs = costTable(secrets, (size) => (strategy === 'best' ? likelyCost(size, puzzle) : size * Math.log(size)));
  return {
    score: ({ sizes }, parts) => sumOver(costs, sizes, parts),
    floors: strategy === 'best' ? [secrets - 1, secrets] : [0, 0],
    largestBelow: (score) =>
      Math.max(
        1,
        costs.findLastIndex((cost) => cost < score),
      ),
  };
}

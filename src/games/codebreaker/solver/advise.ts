import { LIMITS } from '../presets.ts';
import type { Code } from '../rating.ts';
import { bookGuess } from './book.ts';
import { type Budget, WORK } from './budget.ts';
import { raterWork } from './keys.ts';
import { oneStep, type Strategy } from './one-step.ts';
import { legalInHardMode, type Position } from './position.ts';
import { positionWithProbes } from './probes.ts';
import { Search } from './search.ts';
import type { Space } from './space.ts';
import type { Survey } from './survey.ts';

export const METHODS = ['book', 'exact', 'lookahead', 'one-step', 'sample'] as const;
export type Method = (typeof METHODS)[number];

export interface Advice {
  readonly guess: Code;
  readonly method: Method;
  /** It is proven that no guess finds the remaining secrets in time more often, or as often in fewer guesses. */
  readonly isOptimal: boolean;
}

/** Each search that ends within the budget is followed by a wider one. */
const WIDTHS = [2, 4, 10, 40, Number.POSITIVE_INFINITY];
/** A search is not begun unless the budget would let every guess rate all the secrets this many times. */
const PASSES_TO_SEARCH = 3;

/** A legal guess, for a survey that has secrets left. */
export function advise(survey: Survey, strategy: Strategy, budget: Budget): Advice {
  const { puzzle, space, played } = survey;
  // `solve` may be asked to go on past the last guess, and then plays as if there were no limit.
  const guessesLeft = played < puzzle.maxGuesses ? puzzle.maxGuesses - played : LIMITS.guesses;
  const fromBook = strategy === 'best' ? bookGuess(survey, guessesLeft) : null;
  if (fromBook !== null) return { ...fromBook, method: 'book' };

  const share = budget.share(WORK.oneStep);
  const position =
    space === null
      ? positionWithProbes(survey, strategy, guessesLeft, share)
      : positionIn(space, survey, guessesLeft, share);
  const { codes, secrets, legal } = position;
  const { guess, isSampled } = oneStep(position, strategy, share);
  const hasAllSecrets = survey.isCounted && secrets.length === survey.remaining;
  if (isSampled || !hasAllSecrets) return { guess: codes.codeAt(guess), method: 'sample', isOptimal: false };

  let advice: Advice = { guess: codes.codeAt(guess), method: 'one-step', isOptimal: false };
  if (strategy !== 'best') return advice;
  if (secrets.length <= 2 || guessesLeft === 1) return { ...advice, method: 'exact', isOptimal: true };

  const searching = budget.share(WORK.search);
  if (PASSES_TO_SEARCH * secrets.length * legal.length > searching.left * Math.max(1, position.symmetries.length)) {
    return advice;
  }
  for (const width of WIDTHS) {
    const search = new Search(position, [width], searching);
    const plan = search.plan(position);
    if (plan === null) break;
    // Where not every guess was tried, only a guess that may win and tells all the rest apart is sure to be best.
    const isOptimal = plan.cost === 2 * secrets.length - 1 || (!search.hasDropped && position.hasAllGuesses);
    advice = { guess: codes.codeAt(plan.guess), method: isOptimal ? 'exact' : 'lookahead', isOptimal };
    if (isOptimal || !search.hasDropped) break;
  }
  return advice;
}

export function positionIn({ codes, all }: Space, survey: Survey, guessesLeft: number, budget: Budget): Position {
  const { puzzle, secrets, symmetries, fitting, clues } = survey;
  const position = { puzzle, codes, secrets, legal: all, hasAllGuesses: true, symmetries, guessesLeft };
  if (!puzzle.hardMode) return position;
  if (puzzle.feedback !== 'positions' || secrets.length <= 2) return { ...position, legal: fitting };
  if (all.length * raterWork(codes.length) > budget.left / 2)
    return { ...position, legal: fitting, hasAllGuesses: false };
  return { ...position, legal: legalInHardMode(puzzle, codes, all, clues, budget) };
}

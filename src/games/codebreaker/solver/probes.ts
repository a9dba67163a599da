import { itemAt, range } from '../../../lib/lists.ts';
import { seededRandom } from '../../random.ts';
import type { Code } from '../rating.ts';
import type { Budget } from './budget.ts';
import { CodeList, firstIndexes, thinned } from './code-list.ts';
import { inOrder } from './explore.ts';
import { oneStep, type Strategy } from './one-step.ts';
import { legalInHardMode, type Position } from './position.ts';
import type { Survey } from './survey.ts';

const ROUNDS = 5;
const VARIANTS = 300;
const WORK_PER_SYMBOL = 40;

/**
 * A position for a game whose codes cannot be listed. Its guesses are the secrets that were found, and probes: codes
 * that cannot win but may tell more, reached by changing the best guess so far one symbol at a time.
 */
export function positionWithProbes(survey: Survey, strategy: Strategy, guessesLeft: number, budget: Budget): Position {
  const { puzzle, clues } = survey;
  const affordable = budget.left / (4 * ROUNDS * WORK_PER_SYMBOL * puzzle.length);
  const found = Array.from(thinned(survey.secrets, Math.max(3, affordable)), (index) => survey.codes.codeAt(index));
  const secrets = firstIndexes(found.length);
  const spellings = new Set(found.map(String));
  const inPlay = [...new Set(found.flat())];

  function positionWith(probes: readonly Code[]): Position {
    const codes = CodeList.of(puzzle.length, [...found, ...probes]);
    budget.spend(WORK_PER_SYMBOL * codes.symbols.length);
    const all = firstIndexes(codes.count);
    const legal = puzzle.hardMode && probes.length > 0 ? legalInHardMode(puzzle, codes, all, clues, budget) : all;
    return { puzzle, codes, secrets, legal, hasAllGuesses: false, symmetries: [], guessesLeft };
  }

  const random = seededRandom('probes');
  function variantOf(code: Code): Code {
    const place = random.below(code.length);
    const symbol = random.pick(inPlay);
    const twin = puzzle.allowDuplicates ? -1 : code.indexOf(symbol);
    return twin < 0 ? code.with(place, symbol) : code.with(twin, itemAt(code, place)).with(place, symbol);
  }

  // Hard mode leaves no room for probes, unless places are marked.
  const mayProbe = found.length > 2 && guessesLeft > 1 && (!puzzle.hardMode || puzzle.feedback === 'positions');
  let position = positionWith([]);
  for (let round = 0; mayProbe && round < ROUNDS && !budget.isSpent; round++) {
    const { guess } = oneStep(position, strategy, budget.share(budget.left / (ROUNDS + 1 - round)));
    const best = position.codes.codeAt(guess);
    const variants = range(Math.min(VARIANTS, affordable)).map(() => variantOf(best));
    // The search takes a guess that equals a secret to have that secret's index.
    position = positionWith(inOrder([best, ...variants]).filter((code) => !spellings.has(String(code))));
  }
  return position;
}

import { range } from '../../../lib/lists.ts';
import type { Dictionary } from '../../dictionary.ts';
import type { Clue } from '../hard-mode.ts';
import type { Puzzle } from '../presets.ts';
import { isSameRating } from '../rating.ts';
import { type Budget, WORK } from './budget.ts';
import { CodeList, firstIndexes, type Indexes, keep } from './code-list.ts';
import { explore } from './explore.ts';
import { Rater, raterWork } from './keys.ts';
import { type Space, spaceOf } from './space.ts';
import { type Relabelling, relabellingsOf, turning } from './symmetry.ts';

/** What the clues leave open. It is all that the solver knows. */
export interface Survey {
  readonly puzzle: Puzzle;
  readonly dictionary: Dictionary | null;
  /** None twice. */
  readonly clues: readonly Clue[];
  /** Guesses made, repeats included. */
  readonly played: number;
  readonly symmetries: readonly Relabelling[];
  /** Null if the codes are too many to list. */
  readonly space: Space | null;
  /** The space's codes, or else those that a search found. */
  readonly codes: CodeList;
  /** The codes that fit the clues. */
  readonly fitting: Indexes;
  /** Those to plan for: the answers among them, unless there is none and a codemaker must have chosen another word. */
  readonly secrets: Indexes;
  /** How many secrets there are. If it is more than `secrets` holds, they are a sample. */
  readonly remaining: number;
  /** False if `remaining` is an estimate. */
  readonly isCounted: boolean;
  /** What each place may hold, where `fitting` is only a sample. */
  readonly allowed: readonly ReadonlySet<number>[] | null;
}

/** Null if the budget ran out first. */
export function survey(
  puzzle: Puzzle,
  dictionary: Dictionary | null,
  clues: readonly Clue[],
  budget: Budget,
): Survey | null {
  const space = spaceOf(puzzle, dictionary);
  const start = { puzzle, dictionary, clues: [], played: 0, symmetries: relabellingsOf(puzzle), space };
  if (space !== null) return surveyAfter({ ...start, ...listed(space.codes, space.all, space) }, clues, budget);
  return explored({ ...start, ...withClues(start, clues) }, budget);
}

/** The same as a survey of all the clues, but it builds on an earlier one where it can. */
export function surveyAfter(earlier: Survey, clues: readonly Clue[], budget: Budget): Survey | null {
  const known = { ...earlier, ...withClues(earlier, clues) };
  const fresh = known.clues.slice(earlier.clues.length);
  if (fresh.length === 0) return known;
  if (earlier.allowed !== null) return explored(known, budget);

  const { puzzle, codes, space } = earlier;
  const rater = new Rater(puzzle);
  let { fitting } = earlier;
  for (const clue of fresh) {
    const work = fitting.length * raterWork(codes.length);
    if (work > budget.left) return null;
    budget.spend(work);
    fitting = rater.fitting(codes, fitting, clue);
  }
  return { ...known, ...listed(codes, fitting, space) };
}

/** For each place, the symbols that no fitting code has there. Words off the answer list count, as a codemaker may. */
export function ruledOut({ puzzle, codes, fitting, allowed }: Survey): number[][] {
  return range(codes.length).map((place) => {
    const isPossible = new Uint8Array(puzzle.symbols.length);
    for (const symbol of allowed?.[place] ?? []) isPossible[symbol] = 1;
    for (const index of fitting) isPossible[codes.symbols[index * codes.length + place] ?? 0] = 1;
    return range(isPossible.length).filter((symbol) => isPossible[symbol] === 0);
  });
}

type History = Pick<Survey, 'clues' | 'played' | 'symmetries'>;
type Field = Pick<Survey, 'codes' | 'fitting' | 'secrets' | 'remaining' | 'isCounted' | 'allowed'>;

function withClues(history: History, added: readonly Clue[]): History {
  const clues = [...history.clues];
  let { symmetries } = history;
  for (const clue of added) {
    if (clues.some((other) => isSameGuess(other, clue) && isSameRating(other.rating, clue.rating))) continue;
    clues.push(clue);
    symmetries = turning(symmetries, clue.code, clue.code);
  }
  return { clues, played: history.played + added.length, symmetries };
}

function isSameGuess(one: Clue, other: Clue): boolean {
  return one.code.every((symbol, place) => symbol === other.code[place]);
}

function listed(codes: CodeList, fitting: Indexes, space: Space | null): Field {
  const isAnswer = space?.isAnswer;
  const answers = isAnswer ? keep(fitting, (index) => isAnswer[index] === 1) : fitting;
  const secrets = answers.length > 0 ? answers : fitting;
  return { codes, fitting, secrets, remaining: secrets.length, isCounted: true, allowed: null };
}

function explored(known: Omit<Survey, keyof Field>, budget: Budget): Survey | null {
  const { puzzle, clues } = known;
  const isRatedTwice = new Set(clues.map(({ code }) => code.join())).size < clues.length;
  if (isRatedTwice) return { ...known, ...listed(CodeList.of(puzzle.length, []), firstIndexes(0), null) };

  const findings = explore(puzzle, clues, budget.share(WORK.explore));
  if (findings === null) return null;
  const { count, isCounted, secrets, allowed } = findings;
  const field = listed(CodeList.of(puzzle.length, secrets), firstIndexes(secrets.length), null);
  const isWhole = isCounted && count === secrets.length;
  return { ...known, ...field, remaining: count, isCounted, allowed: isWhole ? null : allowed };
}

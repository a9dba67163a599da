import { itemAt } from '../../../lib/lists.ts';
import type { Clue } from '../hard-mode.ts';
import type { Puzzle } from '../presets.ts';
import { rate } from '../rating.ts';
import type { Budget } from './budget.ts';
import { type CodeList, type Indexes, keep } from './code-list.ts';
import { Rater, raterWork } from './keys.ts';
import { type Relabelling, turning, withoutTwins } from './symmetry.ts';

/** A choice to be made: which of the `legal` codes to guess next. */
export interface Position {
  readonly puzzle: Puzzle;
  readonly codes: CodeList;
  /** Each is as likely as the others, and is legal as a guess. */
  readonly secrets: Indexes;
  readonly legal: Indexes;
  /** False if the rules allow guesses that `legal` lacks. */
  readonly hasAllGuesses: boolean;
  /** The relabellings that leave every guess so far as it is. */
  readonly symmetries: readonly Relabelling[];
  readonly guessesLeft: number;
}

/** One guess for each group of equally good ones. */
export function worthTrying(position: Position, guesses: Indexes, budget: Budget): Indexes {
  const { codes, secrets, symmetries, puzzle } = position;
  if (symmetries.length > 0)
    budget.spend(2 * codes.length * (guesses.length + secrets.length) + 30 * puzzle.symbols.length);
  return withoutTwins(codes, guesses, secrets, symmetries, puzzle.allowDuplicates);
}

/** The secrets by the key that each would give the guess. The guess itself is left out. */
export function partsAfter({ puzzle, codes, secrets }: Position, guess: number): Map<number, number[]> {
  const rater = new Rater(puzzle).aim(codes.codeAt(guess));
  const parts = new Map<number, number[]>();
  for (const secret of secrets) {
    if (secret === guess) continue;
    const key = rater.keyOf(codes, secret);
    const part = parts.get(key);
    if (part === undefined) parts.set(key, [secret]);
    else part.push(secret);
  }
  return parts;
}

/** The position once the guess has narrowed the secrets to one of its parts. */
export function positionAfter(position: Position, guess: number, part: readonly number[], budget: Budget): Position {
  const { puzzle, codes } = position;
  const code = codes.codeAt(guess);
  const secrets = new Int32Array(part);
  let { legal } = position;
  if (puzzle.hardMode) {
    const clue = { code, rating: rate(codes.codeAt(itemAt(part, 0)), code, puzzle.feedback) };
    legal = legalInHardMode(puzzle, codes, legal, [clue], budget);
  }
  const symmetries = turning(position.symmetries, code, code);
  return { ...position, secrets, legal, symmetries, guessesLeft: position.guessesLeft - 1 };
}

/** What `hardModeFault` would pass, for many guesses at once. */
export function legalInHardMode(
  puzzle: Puzzle,
  codes: CodeList,
  guesses: Indexes,
  clues: readonly Clue[],
  budget: Budget,
): Indexes {
  const { symbols, length } = codes;
  if (puzzle.feedback !== 'positions') {
    const rater = new Rater(puzzle);
    return clues.reduce((among, clue) => {
      budget.spend((among.length + 10) * raterWork(length));
      return rater.fitting(codes, among, clue);
    }, guesses);
  }

  const fixed = new Int32Array(length).fill(-1);
  const needed = new Int32Array(puzzle.symbols.length);
  const copies = new Int32Array(puzzle.symbols.length);
  let neededInAll = 0;
  for (const { code, rating } of clues) {
    for (const [place, symbol] of code.entries()) {
      const mark = rating.positions?.[place];
      if (mark === 'exact') fixed[place] = symbol;
      if (mark === 'absent') continue;
      copies[symbol] = itemAt(copies, symbol) + 1;
      if (itemAt(copies, symbol) <= itemAt(needed, symbol)) continue;
      needed[symbol] = itemAt(copies, symbol);
      neededInAll++;
    }
    for (const symbol of code) copies[symbol] = 0;
  }

  budget.spend((guesses.length + clues.length) * raterWork(length));
  return keep(guesses, (guess) => {
    let found = 0;
    let place = 0;
    for (; place < length; place++) {
      const symbol = symbols[guess * length + place] ?? 0;
      if (fixed[place] !== -1 && fixed[place] !== symbol) break;
      const before = copies[symbol] ?? 0;
      copies[symbol] = before + 1;
      if (before < (needed[symbol] ?? 0)) found++;
    }
    const passes = place === length && found === neededInAll;
    while (place-- > 0) copies[symbols[guess * length + place] ?? 0] = 0;
    return passes;
  });
}

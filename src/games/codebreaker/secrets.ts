import { range } from '../../lib/lists.ts';
import { type Dictionary, wordAt } from '../dictionary.ts';
import type { Random } from '../random.ts';
import type { Puzzle } from './presets.ts';
import { type Code, hasRepeat } from './rating.ts';

const DRAWS_BEFORE_LISTING = 64;

export function drawSecret(puzzle: Puzzle, dictionary: Dictionary | null, random: Random): Code {
  const { length, symbols, allowDuplicates } = puzzle;
  if (dictionary !== null) return drawAnswer(puzzle, dictionary, random);
  if (allowDuplicates) return range(length).map(() => random.below(symbols.length));
  const unused = range(symbols.length);
  return range(length).flatMap(() => unused.splice(random.below(unused.length), 1));
}

/** The dictionary's answers that these rules allow. */
export function* answersFor(puzzle: Puzzle, dictionary: Dictionary): Generator<Code> {
  const list = answerList(puzzle, dictionary);
  for (let index = 0; index < list.length / puzzle.length; index++) {
    const word = wordAt(list, puzzle.length, index);
    if (puzzle.allowDuplicates || !hasRepeat(word)) yield word;
  }
}

/** Drawing until a word fits is as fair as listing all that fit, and spares a pass over a large dictionary. */
function drawAnswer(puzzle: Puzzle, dictionary: Dictionary, random: Random): Code {
  const list = answerList(puzzle, dictionary);
  for (let draw = 0; draw < DRAWS_BEFORE_LISTING; draw++) {
    const word = wordAt(list, puzzle.length, random.below(list.length / puzzle.length));
    if (puzzle.allowDuplicates || !hasRepeat(word)) return word;
  }
  return random.pick([...answersFor(puzzle, dictionary)]);
}

function answerList({ length }: Puzzle, dictionary: Dictionary): string {
  const shelf = dictionary.shelves[length];
  return shelf?.answers ?? shelf?.words ?? '';
}

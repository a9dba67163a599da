import { itemAt, range } from '../../lib/lists.ts';
import { plural } from '../../text/english.ts';
import { safeText } from '../../text/safe-text.ts';
import type { Puzzle } from './presets.ts';
import { type Feedback, MARKS, type Mark, type Rating } from './rating.ts';
import { rowLines } from './rows.ts';
import type { Guess, View } from './schemas.ts';

const LEGENDS: Record<Feedback, string> = {
  counts: 'exact: right symbol, right place. present: right symbol, wrong place.',
  dots: '# right place, + wrong place: in the order of the guess, misses dropped.',
  positions: '# right place, + wrong place, . not there.',
};

// Each game's own colours: a white peg is present in Mastermind, and a white dot is exact in Logik.
const TILES: Record<Feedback, Record<Mark, string>> = {
  counts: { exact: '⚫', present: '⚪', absent: '➖' },
  dots: { exact: '⚪', present: '🔴', absent: '➖' },
  positions: { exact: '🟩', present: '🟨', absent: '⬛' },
};

/** One mark for each place, in no more order than the rating has. */
function marksOf(rating: Rating): Mark[] {
  if (rating.positions !== undefined) return rating.positions;
  const marks = [...(rating.dots ?? [])];
  for (const mark of rating.dots ? (['absent'] as const) : MARKS)
    for (let left = rating[mark]; left > 0; left--) marks.push(mark);
  return marks;
}

function isSolved(guesses: readonly Guess[], length: number): boolean {
  return guesses.at(-1)?.rating.exact === length;
}

export function shareGrid(guesses: readonly Guess[], { length, maxGuesses, hardMode, feedback }: Puzzle): string {
  const score = `${isSolved(guesses, length) ? guesses.length : 'X'}/${maxGuesses}${hardMode ? '*' : ''}`;
  const rows = guesses.map(({ rating }) =>
    marksOf(rating)
      .map((mark) => TILES[feedback][mark])
      .join(''),
  );
  return [score, ...rows].join('\n');
}

export function codeText(symbols: readonly string[]): string {
  return safeText(symbols.join(symbols.some((symbol) => symbol.includes(' ')) ? ', ' : ' '));
}

/** A code within a sentence: its dictionary's spelling, where that says more than its symbols. */
export function wordText(symbols: readonly string[], word: string | null | undefined): string {
  return word && word !== symbols.join('') ? safeText(word) : codeText(symbols);
}

const SAMPLE_WORDS = new Map([
  ['english', ['tale', 'crane', 'stream', 'certain', 'reaction']],
  ['spanish', ['cosa', 'reina', 'camino', 'soldado', 'escritor']],
  ['french', ['soir', 'table', 'raison', 'journal', 'question']],
]);

/** A guess to show a newcomer. With a dictionary of the user's own, the view knows no word. */
export function sampleGuess({ length, symbols, dictionary }: View): string {
  if (dictionary === null) return codeText(range(length).map((place) => itemAt(symbols, place % symbols.length)));
  return SAMPLE_WORDS.get(dictionary)?.find((word) => word.length === length) ?? 'WORD';
}

export function boardText(view: View): string {
  const board = view.guesses.length > 0 ? `\n${rowLines(view.guesses).join('\n')}\n\n${LEGENDS[view.feedback]}\n` : '';
  return `${heading(view)}\nSymbols: ${codeText(view.symbols)}\n${board}${missingLine(view)}${standing(view)}`;
}

function heading({ length, dictionary, allowDuplicates, hardMode }: View): string {
  const secret = dictionary === null ? `code of ${plural(length, 'symbol')}` : `word of ${plural(length, 'letter')}`;
  return `Find the ${secret} (${allowDuplicates ? 'repeats allowed' : 'no repeats'}${hardMode ? ', hard mode' : ''}).`;
}

/** What a keyboard would grey out. Only marked places show it. */
function missingLine({ feedback, guesses, symbols, share }: View): string {
  if (feedback !== 'positions' || share !== null) return '';
  const found = new Set<string>();
  const tried = new Set<string>();
  for (const { guess, rating } of guesses) {
    for (const [place, symbol] of guess.entries()) (rating.positions?.[place] === 'absent' ? tried : found).add(symbol);
  }
  const missing = symbols.filter((symbol) => tried.has(symbol) && !found.has(symbol));
  return missing.length > 0 ? `Not in the secret: ${codeText(missing)}\n` : '';
}

function standing({ guesses, length, remainingGuesses, secret, secretWord, share }: View): string {
  if (share === null) return `${plural(remainingGuesses, 'guess', 'guesses')} left.`;
  if (isSolved(guesses, length)) return `Solved in ${plural(guesses.length, 'guess', 'guesses')}!`;
  return secret === null ? 'Not solved.' : `Not solved. The secret was ${wordText(secret, secretWord)}.`;
}

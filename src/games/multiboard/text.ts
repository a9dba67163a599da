// The text board: each guess once, with a column of ratings for each board.

import { chunked, sum } from '../../lib/lists.ts';
import { COMPACT, FULL, firstThatFits, type TextStyle } from '../../text/compact.ts';
import { RIGHT_TO_LEFT } from '../../text/direction.ts';
import type { Language } from '../../text/languages.ts';
import { safeText } from '../../text/safe-text.ts';
import { measurer } from '../../text/table.ts';
import { WIDTH } from '../../text/wrapping.ts';
import { abbreviating, isPalette, naming } from '../codebreaker/colours.ts';
import { countsLegend } from '../codebreaker/compact-text.ts';
import { messages as codebreaker } from '../codebreaker/messages/index.ts';
import { ratingText, rowLines } from '../codebreaker/rows.ts';
import type { Guess } from '../codebreaker/schemas.ts';
import { codeText, meaningLines, missingSymbols, poolLines, wordText } from '../codebreaker/text.ts';
import { messages } from './messages/index.ts';
import type { Board, View } from './schemas.ts';
import { asCodebreaker, guessesIn } from './view.ts';

/** As many as a phone has room for side by side. */
const FEWEST_SHOWN = 4;

type Numbered = Board & { readonly number: number };

export function boardText(view: View, language?: Language, style = FULL): string {
  const words = messages.in(language).board;
  const { length, dictionary, feedback, symbols, share } = view;
  const boards = view.boards.map((board, index) => ({ ...board, number: index + 1 }));
  const unsolved = boards.filter(({ solvedAt }) => solvedAt === null);
  const legend = feedback === 'counts' ? countsLegend(language) : codebreaker.in(language).board.legends[feedback];

  function written(shown: readonly Numbered[]): string {
    const left = unsolved.filter((board) => !shown.includes(board)).map(({ number }) => number);
    const blocks = guessesIn(view).length > 0 && shown.length > 0 ? blocksOf(view, shown, language, style) : [];
    return [
      words.heading(boards.length, length, dictionary !== null),
      ...(style.compact && share !== null && !isPalette(symbols) ? [] : poolLines(symbols, language, style)),
      ...blocks.flatMap((block) => ['', ...block]),
      ...(blocks.length > 0 ? ['', legend] : []),
      ...(left.length > 0 ? [words.leftOut(left)] : []),
      ...boards.flatMap((board) => boardLine(view, board, language, style) ?? []),
      standing(view, language),
      ...(share === null || style.compact ? [] : boards.flatMap(meaningLines)),
    ].join('\n');
  }
  return style.compact ? firstThatFits([boards, unsolved, unsolved.slice(0, FEWEST_SHOWN)], written) : written(boards);
}

/** The guesses, once for each group of boards that fits the width. */
function blocksOf(
  view: View,
  boards: readonly Numbered[],
  language: Language | undefined,
  style: TextStyle,
): string[][] {
  const { symbols, length, feedback } = view;
  // Only codebreaker's own rows keep a mark beside its letter on every screen.
  if (symbols.some((symbol) => RIGHT_TO_LEFT.test(symbol))) {
    return boards.map(({ number, guesses }) => [`[${number}]`, ...rowLines(guesses, language, style)]);
  }

  const played = guessesIn(view).map((made) => guessText(made, symbols, language, style));
  const gap = style.compact ? ' ' : '  ';
  const marksText = (made: Guess | undefined): string => {
    const spaced = made === undefined ? '' : ratingText(made.rating, language, { compact: true });
    return style.compact && feedback !== 'counts' ? spaced.replaceAll(' ', '') : spaced;
  };
  // Measuring is slow outside the Latin script, so it is done by the symbol, and each is measured once.
  const widthOf = measurer();
  const widths = played.map((text) => sum(text.split(' ').map((symbol) => widthOf(symbol) + 1)) - 1);
  const [numbers, widest] = [`${played.length}.`.length, Math.max(...widths)];
  const startOf = (number: string, text = '', width = 0): string =>
    number.padStart(numbers) + gap + text + ' '.repeat(widest - width);
  const column = feedback === 'counts' ? `#${length} +${length}`.length : style.compact ? length : 2 * length - 1;
  const room = (style.compact ? COMPACT.columns : WIDTH) - startOf('').length;
  const blocks = Math.ceil(boards.length / Math.max(1, Math.floor(room / (column + gap.length))));
  const lineOf = (start: string, cells: readonly string[]): string =>
    [start, ...cells.map((cell) => cell.padEnd(column))].join(gap).trimEnd();

  return chunked(boards, Math.ceil(boards.length / blocks)).map((group) => [
    lineOf(
      startOf(''),
      group.map(({ number }) => `[${number}]`),
    ),
    ...played.flatMap((text, row) => {
      const cells = group.map(({ guesses }) => marksText(guesses[row]));
      return cells.some(Boolean) ? lineOf(startOf(`${row + 1}.`, text, widths[row]), cells) : [];
    }),
  ]);
}

function guessText({ guess, word }: Guess, pool: string[], language: Language | undefined, style: TextStyle): string {
  if (!style.compact) return codeText(naming(isPalette(pool), language)(guess));
  if (isPalette(pool)) return guess.map(abbreviating(pool, language)).join(' ');
  return word === undefined ? codeText(guess) : safeText(word);
}

/** What is known of a board's secret, if there is anything to say. */
function boardLine(view: View, board: Numbered, language: Language | undefined, style: TextStyle): string | null {
  const words = messages.in(language).board;
  const show = naming(isPalette(view.symbols), language);
  const { number, solvedAt, secret, secretWord } = board;
  const code = secret && wordText(show(secret), secretWord);
  if (solvedAt !== null) return `[${number}] ${words.solvedAt(code, solvedAt)}`;
  if (code !== null) return `[${number}] ${words.secret(code)}`;
  const missing = style.compact ? [] : missingSymbols(asCodebreaker(view, board));
  return missing.length > 0 ? `[${number}] ${words.missing(codeText(show(missing)))}` : null;
}

export function standing(view: View, language?: Language): string {
  const { board } = codebreaker.in(language);
  const { boards, share, remainingGuesses } = view;
  const solved = boards.filter(({ solvedAt }) => solvedAt !== null).length;
  if (solved === boards.length) return board.solved(guessesIn(view).length);
  const progress = messages.in(language).board.progress(solved, boards.length);
  return `${progress} ${share === null ? board.left(remainingGuesses) : messages.in(language).board.lost}`;
}

// The rows of guesses. A long code takes several lines, and a long game shows only its latest rows.
import type { Canvas } from '../../../drawing/canvas.ts';
import { type Block, INNER } from '../../../drawing/layout.ts';
import { measure } from '../../../drawing/lettering.ts';
import { at, box, type Markup, outline } from '../../../drawing/svg.ts';
import { range } from '../../../lib/lists.ts';
import type { Rating } from '../rating.ts';
import type { View } from '../schemas.ts';
import { marksOf } from '../text.ts';
import { type Face, SMALLEST_LABEL } from './faces.ts';
import { dot, hole, peg, type Size, tile } from './pieces.ts';

const NUMBER_WIDTH = 30;
const PADDING = 6;
const GAP = 5;
const NARROWEST_PITCH = 30;
const DOT_PITCH = 13;
const MOST_DOTS_ACROSS = 6;
/** Counts of a longer code are written as numbers. */
const LONGEST_DOTTED = 8;
const ROWS_SHOWN = 10;
const TALLEST = 570;

export interface Grid extends Size {
  /** How many pieces go on one line. */
  readonly across: number;
  readonly rowHeight: number;
  readonly dotsAcross: number;
  /** The index of the first row that is drawn. */
  readonly first: number;
  readonly count: number;
}

const areNumerals = ({ feedback, length }: View): boolean => feedback === 'counts' && length > LONGEST_DOTTED;

function dotsAcrossOf(view: View): number {
  if (view.feedback === 'positions') return 0;
  if (areNumerals(view)) return 3;
  return Math.min(MOST_DOTS_ACROSS, view.feedback === 'dots' ? view.length : Math.ceil(view.length / 2));
}

/** `widestLabel` is the width that the pool's longest symbol would like. */
export function gridOf(view: View, widestLabel: number): Grid {
  const { length, maxGuesses, guesses, feedback, share } = view;
  const dotsAcross = dotsAcrossOf(view);
  const room = INNER - NUMBER_WIDTH - PADDING - dotsAcross * DOT_PITCH - (dotsAcross > 0 ? GAP : 0);
  // Any symbol may have to be shown as its number.
  const narrowest = measure(`#${view.symbols.length}`, SMALLEST_LABEL) + 6;
  const lines = Math.ceil(length / Math.floor(room / Math.max(NARROWEST_PITCH, narrowest + GAP)));
  const across = Math.ceil(length / lines);
  const height = Math.min(feedback === 'positions' && maxGuesses <= 8 ? 46 : 32, room / across - GAP);
  const width = Math.min(room / across - GAP, Math.max(height, narrowest, widestLabel + 8));
  const rowHeight = lines * (height + GAP) + (lines > 1 ? PADDING : 0);
  const most = Math.floor(TALLEST / rowHeight);
  // The row for the next guess never takes the place of one that was played.
  const used = Math.min(maxGuesses, guesses.length + (share === null && guesses.length < most ? 1 : 0));
  const wanted = share === null || feedback === 'positions' ? Math.min(maxGuesses, ROWS_SHOWN) : 1;
  const count = Math.min(most, Math.max(used, wanted));
  return { width, height, across, rowHeight, dotsAcross, first: Math.max(0, used - count), count };
}

function ratingMarks(canvas: Canvas, view: View, { dotsAcross }: Grid, rating: Rating | undefined): Markup {
  const { ink } = canvas.colours;
  if (areNumerals(view)) {
    const counted = (mark: 'exact' | 'present', y: number): Markup =>
      at(DOT_PITCH / 2, y, dot(mark, 5.5, ink), canvas.text(String(rating?.[mark]), 10, 0, { size: 13 }));
    return rating === undefined ? '' : counted('exact', -8) + counted('present', 8);
  }
  const marks = rating === undefined ? [] : marksOf(rating);
  const lines = Math.ceil(view.length / dotsAcross);
  return range(view.length)
    .map((place) => {
      const [column, line] = [place % dotsAcross, Math.floor(place / dotsAcross)];
      return at(
        (column + 0.5) * DOT_PITCH,
        (line + 0.5 - lines / 2) * DOT_PITCH,
        dot(marks[place] ?? 'absent', 5.5, ink),
      );
    })
    .join('');
}

interface Look {
  readonly faceOf: (symbol: string) => Face;
  readonly arePegs: boolean;
  readonly isRightToLeft: boolean;
}

export function rowsOf(canvas: Canvas, view: View, grid: Grid, { faceOf, arePegs, isRightToLeft }: Look): Block {
  const { well, panel, accent, quiet } = canvas.colours;
  const { across, rowHeight, dotsAcross, first, count } = grid;
  const pitch = grid.width + (arePegs ? GAP + 2 : GAP);
  const piecesWidth = across * pitch;
  const width = NUMBER_WIDTH + piecesWidth + (dotsAcross > 0 ? GAP + dotsAcross * DOT_PITCH : 0) + PADDING;
  const left = Math.max(0, (INNER - width - (dotsAcross > 0 ? 0 : NUMBER_WIDTH - PADDING)) / 2);
  const lines = Math.ceil(view.length / across);

  function piece(index: number, place: number, isCurrent: boolean): Markup {
    const made = view.guesses[index];
    const symbol = made?.guess[place];
    const mark = made?.rating.positions?.[place];
    if (made !== undefined && symbol === undefined) return tile(canvas, grid, mark ? undefined : { label: '?' }, mark);
    const face = symbol === undefined ? undefined : faceOf(symbol);
    if (!arePegs) return tile(canvas, grid, isCurrent ? { label: '' } : face, mark);
    return face?.peg === undefined ? hole(canvas, grid.height) : peg(canvas, face, face.peg, grid.height);
  }

  const rows = range(count).map((row) => {
    const index = first + row;
    const isCurrent = view.share === null && index === view.guesses.length;
    const pieces = range(view.length).map((place) => {
      const column = isRightToLeft ? across - 1 - (place % across) : place % across;
      const y = (Math.floor(place / across) + 0.5 - lines / 2) * (grid.height + GAP);
      return at(left + NUMBER_WIDTH + (column + 0.5) * pitch, y, piece(index, place, isCurrent));
    });
    return at(
      0,
      PADDING + (row + 0.5) * rowHeight,
      isCurrent &&
        arePegs &&
        box(Math.max(3, left), 0.5 - rowHeight / 2, Math.min(INNER - 6, width), rowHeight - 1, {
          rx: 9,
          ...outline(accent, 1.5, panel),
        }),
      canvas.text(String(index + 1), left + NUMBER_WIDTH / 2 + 2, 0, {
        size: 12,
        fill: isCurrent ? accent : quiet,
        anchor: 'middle',
        width: 24,
      }),
      ...pieces,
      dotsAcross > 0 &&
        at(left + NUMBER_WIDTH + piecesWidth + GAP, 0, ratingMarks(canvas, view, grid, view.guesses[index]?.rating)),
    );
  });
  const height = count * rowHeight + 2 * PADDING;
  return { height, markup: box(0, 0, INNER, height, { rx: 12, fill: well }) + rows.join('') };
}

import { itemAt, range } from '../../lib/lists.ts';
import { COMPACT } from '../../text/compact.ts';
import { padded, widthOf } from '../../text/width.ts';
import { filled, WIDTH } from '../../text/wrapping.ts';
import { type Cell, cellOf, distance, indexOf, isSameCell, type Pair } from './cells.ts';
import { GUARD_LETTERS } from './guard-text.ts';
import type { Words } from './messages/en.ts';
import { DECAY, FLOOR, KEYS, START, tileAt, WALL } from './tiles.ts';
import type { View } from './view.ts';

const PLAYER = '@';
const LIT = '*';
const WARM = '+';
const DANGER = '!';
const WATCHED = ':';
/** Room for the numbers of the rows. */
const MARGIN = '    ';

/** In the legend's order. Guards have lines of their own. */
function meaningsIn(legend: Words['legend']): (readonly [string, string])[] {
  return [
    [PLAYER, legend.player],
    ['G', legend.goal],
    [WALL, legend.wall],
    [LIT, legend.lit],
    [WARM, legend.warm],
    [DANGER, legend.danger],
    [WATCHED, legend.watched],
    [DECAY, legend.decay],
    ['^', legend.oneWay('up')],
    ['>', legend.oneWay('right')],
    ['v', legend.oneWay('down')],
    ['<', legend.oneWay('left')],
    ...KEYS.flatMap((key) => [[key, legend.key(key)] as const, [key.toUpperCase(), legend.door(key)] as const]),
  ];
}

type Marks = ReadonlyMap<number, string>;

function marksOf(pairs: readonly Pair[], mark: string): [number, string][] {
  return pairs.map((pair) => [indexOf(cellOf(pair)), mark]);
}

/** Two characters: what is on the cell, then its mark. Plain floor gives way to the mark. */
function drawCell(view: View, cell: Cell, marks: Marks): string {
  const tile = tileAt(view.grid, cell) ?? WALL;
  const guard = view.guards.find((candidate) => isSameCell(candidate, cell));
  const mark = marks.get(indexOf(cell));
  if (isSameCell(view.player, cell)) return PLAYER + (mark ?? ' ');
  if (guard !== undefined) return GUARD_LETTERS[guard.type] + (mark ?? ' ');
  if (tile !== FLOOR && tile !== START) return tile + (mark ?? ' ');
  const watched = view.guards.some((eye) => eye.type === 'suspicion' && distance(eye, cell) <= eye.range);
  return `${mark ?? (watched ? WATCHED : FLOOR)} `;
}

function drawRows(view: View, marks: Marks): string[] {
  const cols = range(itemAt(view.grid, 0).length);
  return view.grid.map((_, row) => cols.map((col) => drawCell(view, { row, col }, marks)).join(''));
}

/** Under a title, with rows and columns numbered. Columns past 9 are read downwards, over two lines. */
function framed(title: string, rows: readonly string[]): string[] {
  const cols = range(itemAt(rows, 0).length / 2);
  const tens = cols.map((col) => (col < 10 ? '  ' : '1 ')).join('');
  const heading = [title, ...(cols.length > 10 ? [tens] : []), cols.map((col) => `${col % 10} `).join('')];
  return [...heading.map((line) => MARGIN + line), ...rows.map((line, row) => `${String(row).padStart(2)}  ${line}`)];
}

/** The signs that the rows use. */
function legendLines(rows: readonly string[], words: Words['legend'], width: number): string[] {
  const drawn = rows.join('');
  const legend = meaningsIn(words)
    .filter(([sign]) => drawn.includes(sign))
    .map(([sign, meaning]) => `${sign} ${meaning}`);
  return filled(legend, { gap: '   ', width });
}

function presentMarks(view: View): Marks {
  return new Map([...marksOf(view.lit, LIT), ...marksOf(view.warm, WARM)]);
}

/** The board now and, where the level allows it, the preview beside it; then a legend. */
export function boardLines(view: View, words: Words['legend']): string[] {
  const now = drawRows(view, presentMarks(view));
  const next = view.preview === null ? [] : drawRows(view, new Map(marksOf(view.preview, DANGER)));
  const beside = next.length === 0 ? [] : framed(words.next, next);
  const width = MARGIN.length + Math.max(itemAt(now, 0).length, widthOf(words.now));
  const boards = framed(words.now, now).map((line, index) =>
    `${padded(line, width)}    ${beside[index] ?? ''}`.trimEnd(),
  );
  return [...boards, '', ...legendLines([...now, ...next], words, WIDTH)];
}

/** One board for a phone. The preview takes the second character of each cell that it marks. */
export function compactBoardLines(view: View, words: Words['legend']): string[] {
  const danger = new Map(marksOf(view.preview ?? [], DANGER));
  const rows = drawRows(view, presentMarks(view)).map((line, row) =>
    line.replace(/(.)./g, (cell, first: string, offset: number) =>
      danger.has(indexOf({ row, col: offset / 2 })) ? first + DANGER : cell,
    ),
  );
  const board = framed('', rows).slice(1);
  return [...board.map((line) => line.trimEnd()), '', ...legendLines(rows, words, COMPACT.columns)];
}

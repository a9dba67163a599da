import { itemAt, range } from '../../lib/lists.ts';
import { filled } from '../../text/wrapping.ts';
import { type Cell, cellOf, distance, indexOf, isSameCell, type Pair } from './cells.ts';
import { GUARD_LETTERS } from './guard-text.ts';
import { DECAY, FLOOR, KEY_COLOURS, KEYS, START, tileAt, WALL } from './tiles.ts';
import type { View } from './view.ts';

const PLAYER = '@';
const LIT = '*';
const WARM = '+';
const DANGER = '!';
const WATCHED = ':';

/** In the legend's order. Guards have lines of their own. */
const MEANINGS: readonly (readonly [string, string])[] = [
  [PLAYER, 'you'],
  ['G', 'goal'],
  [WALL, 'wall'],
  [LIT, 'lit'],
  [WARM, 'warm'],
  [DANGER, 'may catch you next turn'],
  [WATCHED, "in a suspicion guard's range"],
  [DECAY, 'decay: deadly for a turn after its light goes'],
  ['^', 'enter going up'],
  ['>', 'enter going right'],
  ['v', 'enter going down'],
  ['<', 'enter going left'],
  ...KEYS.flatMap((key) => [
    [key, `${KEY_COLOURS[key]} key`] as const,
    [key.toUpperCase(), `${KEY_COLOURS[key]} door`] as const,
  ]),
];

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
  const heading = [
    title.padEnd(tens.length),
    ...(cols.length > 10 ? [tens] : []),
    cols.map((col) => `${col % 10} `).join(''),
  ];
  return [...heading.map((line) => `    ${line}`), ...rows.map((line, row) => `${String(row).padStart(2)}  ${line}`)];
}

/** The board now and, where the level allows it, the preview beside it; then a legend of the signs that they use. */
export function boardLines(view: View): string[] {
  const now = drawRows(view, new Map([...marksOf(view.lit, LIT), ...marksOf(view.warm, WARM)]));
  const next = view.preview === null ? [] : drawRows(view, new Map(marksOf(view.preview, DANGER)));
  const beside = next.length === 0 ? [] : framed('Next turn', next);
  const boards = framed('Now', now).map((line, index) => `${line}    ${beside[index] ?? ''}`.trimEnd());
  const drawn = [...now, ...next].join('');
  const legend = MEANINGS.filter(([sign]) => drawn.includes(sign)).map(([sign, meaning]) => `${sign} ${meaning}`);
  return [...boards, '', ...filled(legend, { gap: '   ' })];
}

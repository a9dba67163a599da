// The level, with its rows and columns numbered as a throw names them.
import type { Canvas } from '../../../drawing/canvas.ts';
import { type Block, INNER } from '../../../drawing/layout.ts';
import { at, box, element, type Markup, outline, path, scaled } from '../../../drawing/svg.ts';
import { itemAt, range } from '../../../lib/lists.ts';
import { type Cell, cellOf, distance, type Pair } from '../cells.ts';
import type { Guard } from '../guard-schema.ts';
import { WALL } from '../tiles.ts';
import type { View } from '../view.ts';
import { CELL, guardSprite, NIGHT, OVERLAYS, playerSprite, tileSprite } from './sprites.ts';

/** Room for the numbers. */
const RULER = 18;
const BORDER = 4;
const LARGEST_CELL = 42;

const middleOf = (index: number): number => (index + 0.5) * CELL;

function placed({ row, col }: Cell, sprite: Markup): Markup {
  return sprite === '' ? '' : at(middleOf(col), middleOf(row), sprite);
}

const cornersOf = (cells: readonly Cell[], inset: number): string[] =>
  cells.map(({ row, col }) => `M${col * CELL + inset} ${row * CELL + inset}`);

function squares(cells: readonly Cell[], inset: number, fill: string): Markup {
  const side = CELL - 2 * inset;
  return path(
    cornersOf(cells, inset)
      .map((corner) => `${corner}h${side}v${side}h${-side}z`)
      .join(''),
    { fill },
  );
}

/** A patrol's beat, or the edge of the cells in which a guard senses the player. */
function reachOf(guard: Guard, cells: readonly Cell[]): Markup {
  if (guard.type === 'patrolling') {
    const points = guard.path
      .map(cellOf)
      .map(({ row, col }) => `${middleOf(col)} ${middleOf(row)}`)
      .join(' ');
    return element('polyline', { points, ...outline(NIGHT.beat, 1.4), 'stroke-dasharray': '0.01 3.3' });
  }
  if (guard.type !== 'suspicion' && guard.type !== 'chaser') return '';
  const isSensed = (cell: Cell): boolean =>
    distance(guard, cell) <= (guard.type === 'chaser' ? guard.radius : guard.range);
  const edges = cells.filter(isSensed).flatMap(({ row, col }) => {
    const [x, y] = [col * CELL, row * CELL];
    return [
      isSensed({ row: row - 1, col }) ? '' : `M${x} ${y}h${CELL}`,
      isSensed({ row: row + 1, col }) ? '' : `M${x} ${y + CELL}h${CELL}`,
      isSensed({ row, col: col - 1 }) ? '' : `M${x} ${y}v${CELL}`,
      isSensed({ row, col: col + 1 }) ? '' : `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return path(edges.join(''), { ...outline(NIGHT.range, 1), 'stroke-dasharray': '2 2.5' });
}

export function mapOf(canvas: Canvas, view: View): Block {
  const [rows, cols] = [view.grid.length, itemAt(view.grid, 0).length];
  const side = Math.floor(Math.min(LARGEST_CELL, (INNER - RULER - BORDER) / Math.max(rows, cols)));
  const cells = view.grid.flatMap((line, row) => [...line].map((tile, col) => ({ tile, row, col })));
  const open = cells.filter(({ tile }) => tile !== WALL);
  const layer = (pairs: readonly Pair[], sprite: Markup): Markup[] => pairs.map((pair) => placed(cellOf(pair), sprite));
  const level = scaled(
    side / CELL,
    squares(open, 0, NIGHT.joint),
    squares(open, 0.5, NIGHT.floor),
    ...layer(view.warm, OVERLAYS.warm),
    ...layer(view.lit, OVERLAYS.lit),
    ...layer(view.preview ?? [], OVERLAYS.next),
    ...view.guards.map((guard) => reachOf(guard, cells)),
    ...open.map((cell) => placed(cell, tileSprite(canvas, cell.tile))),
    ...view.guards.map((guard) => placed(guard, guardSprite(canvas, guard))),
    placed(view.player, playerSprite(view.caught !== null)),
  );
  const number = (index: number, x: number, y: number): Markup =>
    canvas.text(String(index), x, y, { size: 11, fill: NIGHT.beat, anchor: 'middle' });
  const height = RULER + rows * side + BORDER;
  const width = RULER + cols * side + BORDER;
  return {
    height,
    markup: at(
      Math.round((INNER - width) / 2) + RULER,
      RULER,
      box(-RULER, -RULER, width, height, { rx: 8, fill: NIGHT.wall }),
      ...range(cols).map((col) => number(col, (col + 0.5) * side, -RULER / 2)),
      ...range(rows).map((row) => number(row, -RULER / 2, (row + 0.5) * side)),
      level,
    ),
  };
}

// The level, with its rows and columns numbered as a throw names them.
import type { Canvas } from '../../../drawing/canvas.ts';
import { type Block, INNER } from '../../../drawing/layout.ts';
import { at, box, type Markup, scaled } from '../../../drawing/svg.ts';
import { itemAt, range } from '../../../lib/lists.ts';
import type { View } from '../view.ts';
import { groundOf, placed } from './ground.ts';
import { CELL, guardSprite, NIGHT, playerSprite } from './sprites.ts';

/** Room for the numbers. */
const RULER = 18;
const BORDER = 4;
const LARGEST_CELL = 42;

export function mapOf(canvas: Canvas, view: View): Block {
  const [rows, cols] = [view.grid.length, itemAt(view.grid, 0).length];
  const side = Math.floor(Math.min(LARGEST_CELL, (INNER - RULER - BORDER) / Math.max(rows, cols)));
  const level = scaled(
    side / CELL,
    groundOf(canvas, view),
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

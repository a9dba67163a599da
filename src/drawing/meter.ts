import { range } from '../lib/lists.ts';
import type { Canvas } from './canvas.ts';
import { box, type Markup } from './svg.ts';

const GAP = 1.5;

/** Health, with the middle of its left side at the origin. A point that is lost is a thin bar, not only a pale one. */
export function meter(canvas: Canvas, points: number, most: number, width: number): Markup {
  const { accent, bad, line } = canvas.colours;
  const pitch = (width + GAP) / most;
  const fill = points * 3 <= most ? bad : accent;
  return range(most)
    .map((point) =>
      point < points
        ? box(point * pitch, -6, pitch - GAP, 12, { rx: 2, fill })
        : box(point * pitch, -2, pitch - GAP, 4, { rx: 2, fill: line }),
    )
    .join('');
}

// Figures and a histogram.
import type { Canvas } from './canvas.ts';
import { type Block, column, flow, INNER, type Item } from './layout.ts';
import { at, box } from './svg.ts';

export interface Chart {
  readonly title: string;
  /** Whose games, and which. */
  readonly scope: string;
  readonly figures: readonly (readonly [label: string, value: string])[];
  readonly caption: string;
  readonly bars: readonly { readonly label: string; readonly games: number }[];
}

const GAP = 6;
const TILE_HEIGHT = 62;
const BAR_PITCH = 22;

function tiles(canvas: Canvas, figures: Chart['figures']): Block {
  const { well, quiet } = canvas.colours;
  const across = figures.length === 4 ? 2 : 3;
  const items = figures.map(([label, value], index): Item => {
    // The tiles of a short last line are wider.
    const inLine = Math.min(across, figures.length - (index - (index % across)));
    const width = (INNER - (inLine - 1) * GAP) / inLine;
    const name = canvas.paragraph(label, { size: 11, fill: quiet, anchor: 'middle', width: width - 8 });
    const isTall = name.height > 20;
    return {
      width,
      markup:
        box(0, -TILE_HEIGHT / 2, width, TILE_HEIGHT, { rx: 9, fill: well }) +
        canvas.text(value, width / 2, isTall ? -14 : -8, { size: 22, anchor: 'middle', width: width - 8 }) +
        at(4, isTall ? -3 : 7, name.markup),
    };
  });
  return flow(items, { lineHeight: TILE_HEIGHT + GAP, gap: GAP });
}

function histogram(canvas: Canvas, bars: Chart['bars']): Block {
  const { well, accent, quiet } = canvas.colours;
  const tallest = Math.max(1, ...bars.map(({ games }) => games));
  const labelWidth = Math.min(INNER / 3, Math.max(...bars.map(({ label }) => canvas.measure(label, 13))));
  const length = INNER - labelWidth - canvas.measure(String(tallest), 13) - 16;
  const drawn = bars.map(({ label, games }, row) =>
    at(
      labelWidth + 8,
      (row + 0.5) * BAR_PITCH,
      canvas.text(label, -8, 0, { size: 13, fill: quiet, anchor: 'end', width: labelWidth }),
      box(0, -8, length, 16, { rx: 4, fill: well }),
      games > 0 && box(0, -8, Math.max(4, (length * games) / tallest), 16, { rx: 4, fill: accent }),
      canvas.text(String(games), length + 8, 0, { size: 13, fill: games > 0 ? undefined : quiet }),
    ),
  );
  return { height: bars.length * BAR_PITCH, markup: drawn.join('') };
}

export function chartPicture(canvas: Canvas, { title, scope, figures, caption, bars }: Chart): string {
  return canvas.picture(`${title}: ${scope}`, [
    canvas.heading(title),
    canvas.paragraph(scope.charAt(0).toUpperCase() + scope.slice(1), { size: 13, fill: canvas.colours.quiet }),
    tiles(canvas, figures),
    bars.length > 0 && column([canvas.paragraph(caption, { size: 14 }), histogram(canvas, bars)], 4),
  ]);
}

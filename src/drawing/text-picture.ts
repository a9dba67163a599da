import { COMPACT, folded } from '../text/compact.ts';
import { graphemes } from '../text/graphemes.ts';
import { widthOf } from '../text/width.ts';
import type { Canvas } from './canvas.ts';
import { INNER } from './layout.ts';
import { legible } from './lettering.ts';

const COLUMN = INNER / COMPACT.columns;
const LINE_HEIGHT = 19;
const MOST_LINES = 60;
/** The fonts have no box-drawing characters. Corners and joints become a plus sign. */
const RULES: Readonly<Record<string, string>> = { '─': '-', '━': '-', '═': '=', '│': '|', '┃': '|', '║': '|' };

/** Compact text as a terminal would show it, for a kind that draws no picture of its own. */
export function textPicture(canvas: Canvas, title: string, text: string): string {
  const plain = (line: string): string =>
    line.replace(/[\u2500-\u257f]/g, (sign) => (canvas.canDraw(sign) ? sign : (RULES[sign] ?? '+')));
  const all = text.split('\n').flatMap((line) => folded(legible(plain(line), canvas.canDraw)));
  const lines = all.length > MOST_LINES ? [...all.slice(0, MOST_LINES / 2), '…', ...all.slice(-MOST_LINES / 2)] : all;
  const drawn = lines.flatMap((line, row) => {
    let column = 0;
    return graphemes(line).map((character) => {
      const span = widthOf(character);
      column += span;
      const x = (column - span / 2) * COLUMN;
      return character === ' '
        ? ''
        : canvas.text(character, x, (row + 0.5) * LINE_HEIGHT, { size: 13, anchor: 'middle' });
    });
  });
  return canvas.picture(title, [canvas.heading(title), { height: lines.length * LINE_HEIGHT, markup: drawn.join('') }]);
}

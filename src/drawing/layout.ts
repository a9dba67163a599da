// A picture is a column of blocks. Its units are the pixels of a phone that is 360 wide.
import { sum } from '../lib/lists.ts';
import { at, type Markup } from './svg.ts';

export const WIDTH = 360;
export const MARGIN = 14;
/** The width of a block. */
export const INNER = WIDTH - 2 * MARGIN;

/** Drawn with its top left corner at the origin. */
export interface Block {
  readonly height: number;
  readonly markup: Markup;
}

/** Drawn with the middle of its left side at the origin. */
export interface Item {
  readonly width: number;
  readonly markup: Markup;
}

export type Blocks = readonly (Block | false | null)[];

/** One under another. Absent and empty blocks take no room. */
export function column(blocks: Blocks, gap: number): Block {
  let top = 0;
  let markup = '';
  for (const block of blocks) {
    if (!block || block.height === 0) continue;
    markup += at(0, top, block.markup);
    top += block.height + gap;
  }
  return { height: Math.max(0, top - gap), markup };
}

interface Flow {
  readonly lineHeight: number;
  readonly gap: number;
  readonly width?: number;
  readonly centred?: boolean;
}

/** Side by side, on as many lines as it takes. */
export function flow(items: readonly Item[], { lineHeight, gap, width = INNER, centred = false }: Flow): Block {
  const lengthOf = (line: readonly Item[]): number => sum(line.map((item) => item.width + gap)) - gap;
  const lines: Item[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && lengthOf([...last, item]) <= width + 0.01) last.push(item);
    else lines.push([item]);
  }
  const drawn = lines.flatMap((line, row) => {
    const left = centred ? (width - lengthOf(line)) / 2 : 0;
    return line.map((item, index) =>
      at(left + lengthOf(line.slice(0, index)) + gap, (row + 0.5) * lineHeight, item.markup),
    );
  });
  return { height: lines.length * lineHeight, markup: drawn.join('') };
}

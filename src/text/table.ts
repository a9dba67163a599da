import stringWidth from 'string-width';
import { ASCII } from './graphemes.ts';
import { memoised } from './memoised.ts';
import { widthOf } from './width.ts';

/** Text whose width in columns is already known. */
export interface Measured {
  readonly text: string;
  readonly width: number;
}

/** In code units. Measuring takes microseconds for each, and no screen would line up more than this. */
const MOST_MEASURED = 4096;

/** Measures the pieces of one table, each once. Past a budget, a piece counts one column for each code unit. */
export function measurer(): (text: string) => number {
  let left = MOST_MEASURED;
  return memoised((text) => {
    if (ASCII.test(text)) return text.length;
    left -= text.length;
    return left < 0 ? text.length : stringWidth(text);
  });
}

/** Rows as lines with aligned columns. `align` has a letter for each column: `r` for right, else left. */
export function table(rows: readonly (readonly (string | Measured)[])[], align = ''): string[] {
  const measured = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? { text: cell, width: widthOf(cell) } : cell)),
  );
  const widths: number[] = [];
  for (const row of measured) {
    for (const [column, { width }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width);
  }
  return measured.map((row) =>
    row
      .map(({ text, width }, column) => {
        const gap = ' '.repeat((widths[column] ?? 0) - width);
        return align[column] === 'r' ? gap + text : text + gap;
      })
      .join('  ')
      .trimEnd(),
  );
}

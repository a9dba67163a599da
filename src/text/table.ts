import { widthOf } from './width.ts';

/** Rows as lines with aligned columns. `align` has a letter for each column: `r` for right, else left. */
export function table(rows: readonly (readonly string[])[], align = ''): string[] {
  const measured = rows.map((row) => row.map((text) => ({ text, width: widthOf(text) })));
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

import stringWidth from 'string-width';
import { graphemes } from './graphemes.ts';

const NARROW = /^[ -~\u00a0-\u00ac\u00af-\u024f\u1e00-\u1eff]*$/;

/** Whether it is all Latin letters and signs, which take a column each. That spares the slow segmenter. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** How many columns it takes in a terminal. */
export function widthOf(text: string): number {
  return isNarrow(text) ? text.length : stringWidth(text);
}

/** `padEnd`, by columns. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** At most `width` columns, ending in an ellipsis if any was cut. */
export function truncated(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let left = width - 1;
  for (const character of graphemes(text)) {
    left -= widthOf(character);
    if (left < 0) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

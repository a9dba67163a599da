import wrapAnsi from 'wrap-ansi';
import { COMPACT, type TextStyle } from './compact.ts';
import { isNarrow, widthOf } from './width.ts';

/** Boards keep to this many columns, so that a chat or a narrow terminal does not fold them. */
export const WIDTH = 72;
export const widthIn = ({ compact }: TextStyle): number => (compact ? COMPACT.columns : WIDTH);
const NO_BREAK = '\u00a0';

const MASKED = /[^ -~]|_/g;

function wrapped(text: string, width: number): string[] {
  if (!isNarrow(text)) return wrapAnsi(text, width).split('\n');
  // The library is much faster on ASCII, so accented letters go through it as underscores.
  const masked = text.match(MASKED) ?? [];
  let next = 0;
  return wrapAnsi(text.replace(MASKED, '_'), width)
    .replace(/_/g, () => masked[next++] ?? '')
    .split('\n');
}

function fits(line: string, width: number): boolean {
  return line.length <= width && isNarrow(line);
}

/** `lead` starts the first line, and `indent` the rest. */
export function paragraph(text: string, indent = '', lead = '', width = WIDTH): string[] {
  if (fits(lead + text, width)) return [(lead + text.trim()).trimEnd()];
  const [first = '', ...more] = wrapped(text, width - widthOf(lead));
  // The library knows one width, and the first line may have more room than the rest.
  const rest = more.length === 0 ? [] : wrapped(text.normalize().slice(first.length), width - indent.length);
  return [(lead + first).trimEnd(), ...rest.map((line) => indent + line)];
}

/** A paragraph that never splits one of its pieces. */
export function filled(pieces: readonly string[], { lead = '', indent = '', gap = ' ', width = WIDTH } = {}): string[] {
  const whole = lead + pieces.join(gap);
  if (fits(whole, width)) return [whole.trimEnd()];
  const text = pieces.map((piece) => piece.replaceAll(' ', NO_BREAK)).join(gap);
  return paragraph(text, indent, lead, width).map((line) => line.replaceAll(NO_BREAK, ' '));
}

/** A label and its items. Further lines start under the first item. */
export function hanging(label: string, items: readonly string[], separator = '', width = WIDTH): string[] {
  const pieces = items.map((item, index) => (index < items.length - 1 ? item + separator : item));
  return filled(pieces, { lead: label, indent: ' '.repeat(widthOf(label)), width });
}

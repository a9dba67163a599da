// Text for a phone's chat window.
import wrapAnsi from 'wrap-ansi';
import { widthOf } from './width.ts';

/** Published in docs/pictures.md. */
export const COMPACT = { columns: 36, characters: 1500 } as const;

export interface TextStyle {
  /** The text is for a phone. Whatever is still too wide or too long for `COMPACT` is then folded and cut. */
  readonly compact: boolean;
}

export const FULL: TextStyle = { compact: false };

/** What a compact board may take. The rest is for the seats, the clock and the game's id. */
const BOARD_CHARACTERS = 1250;
/** Kept for the line that says what was left out. */
const NOTICE_CHARACTERS = COMPACT.columns + 1;
/** A game's text ends with what to do next, so the end is kept as well as the start. */
const TAIL_CHARACTERS = 500;
const DEEPEST_INDENT = 4;

/** The text at the first level of detail that is short enough, or else at the last. */
export function firstThatFits<Detail>(details: readonly Detail[], write: (detail: Detail) => string): string {
  let text = '';
  for (const detail of details) {
    text = write(detail);
    // Folding is slow, and cannot save a text that is far too long.
    if (text.length <= 2 * BOARD_CHARACTERS) text = text.split('\n').flatMap(folded).join('\n');
    if (text.length <= BOARD_CHARACTERS) break;
  }
  return text;
}

/** A line that is too wide loses its padding, and is then wrapped under its own indent. */
export function folded(line: string): string[] {
  if (line.length <= COMPACT.characters && widthOf(line) <= COMPACT.columns) return [line];
  const indent = ' '.repeat(Math.min(DEEPEST_INDENT, line.length - line.trimStart().length));
  const words = line
    .trim()
    .replace(/ {2,}/g, ' ')
    .slice(0, 2 * COMPACT.characters);
  return wrapAnsi(words, COMPACT.columns - indent.length, { hard: true })
    .split('\n')
    .map((part) => indent + part);
}

/** Folds lines until the room is used. It is lazy, since a text may run to megabytes. */
function within(lines: readonly string[], room: number): { kept: string[][]; part: string[] } {
  const kept: string[][] = [];
  let left = room;
  for (const line of lines) {
    const part: string[] = [];
    for (const piece of folded(line)) {
      left -= piece.length + 1;
      if (left < 0) return { kept, part };
      part.push(piece);
    }
    kept.push(part);
  }
  return { kept, part: [] };
}

/** Any text within the limits, with room for a final line break. If it is too long, `leftOut` stands for its middle. */
export function compacted(text: string, leftOut: (lines: number) => string): string {
  const lines = text.split('\n');
  const whole = within(lines, COMPACT.characters).kept;
  if (whole.length === lines.length) return whole.flat().join('\n');
  const tail = within(lines.toReversed(), TAIL_CHARACTERS).kept.reverse();
  const end = tail.flat();
  const room = COMPACT.characters - NOTICE_CHARACTERS - end.join('\n').length - 1;
  const { kept, part } = within(lines, room);
  return [...kept.flat(), ...part, leftOut(lines.length - kept.length - tail.length), ...end].join('\n');
}

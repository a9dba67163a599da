// Controls, line breaks and the marks that reverse the direction of what follows.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
const PLAIN = /^[\w ,.-]*$/;
const MARKUP = /[@<`]/g;
const LOOKALIKES: Record<string, string> = { '@': '＠', '<': '‹', '`': 'ˋ' };

/** A user's text, made unable to steer a terminal, start a line, mention someone or close a chat's code block. */
export function safeText(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.replace(UNPRINTABLE, '\ufffd').replace(MARKUP, (mark) => LOOKALIKES[mark] ?? mark);
}

/** A user's text for an error message: safe, short and in quotes. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 100)];
  return `"${safeText(characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text)}"`;
}

/** `plural(1, 'guess', 'guesses')` is "1 guess". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const ASCII = /^[ -~]*$/;
// In these scripts a code point that is no mark stands alone, which spares the slow segmenter.
const UNJOINED = /^(?:(?!\p{M})[ -~\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\uac00-\ud7a3])*$/u;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]|\ufe0f/u;
const WINDOW = 128;
const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** What a reader sees as single characters: a letter with its accents, or a whole emoji. */
export function graphemes(text: string): string[] {
  if (ASCII.test(text) || UNJOINED.test(text)) return [...text];
  // The segmenter's time grows with the square of its input, so it gets a window at a time.
  const found: string[] = [];
  for (let start = 0, width = WINDOW; start < text.length; ) {
    const parts = Array.from(segmenter.segment(text.slice(start, start + width)), (part) => part.segment);
    // The window may have cut its last character short, even in mid-surrogate, which also misleads the one before.
    const whole = start + width < text.length ? parts.slice(0, -2) : parts;
    for (const part of whole) found.push(part);
    start += whole.join('').length;
    width = whole.length === 0 ? width * 2 : WINDOW;
  }
  return found;
}

/** How many terminal columns the text takes. */
export function textWidth(text: string): number {
  if (ASCII.test(text)) return text.length;
  return graphemes(text).reduce((width, grapheme) => width + (WIDE.test(grapheme) ? 2 : 1), 0);
}

/** Rows as lines with aligned columns. `align` has a letter for each column: `r` for right, else left. */
export function table(rows: readonly (readonly string[])[], align = ''): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, textWidth(cell));
    });
  }
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const gap = ' '.repeat((widths[column] ?? 0) - textWidth(cell));
        return align[column] === 'r' ? gap + cell : cell + gap;
      })
      .join('  ')
      .trimEnd(),
  );
}

/** What a terminal or a chat shows without folding. */
export const WIDTH = 72;

/** Fills lines with the pieces, never splitting one. `lead` starts the first line, and `indent` the rest. */
export function wrapped(pieces: readonly string[], lead = '', indent = '  '): string[] {
  const lines: string[] = [];
  let line = lead;
  pieces.forEach((piece, index) => {
    if (index === 0) {
      line += piece;
    } else if (line.length + 1 + piece.length <= WIDTH) {
      line += ` ${piece}`;
    } else {
      lines.push(line);
      line = indent + piece;
    }
  });
  return [...lines, line.trimEnd()];
}

/** A list with commas, whose further lines start under its first item. */
export function hanging(lead: string, items: readonly string[]): string[] {
  const pieces = items.map((item, index) => (index < items.length - 1 ? `${item},` : item));
  return wrapped(pieces, lead, ' '.repeat(lead.length));
}

/** Boards keep to this many columns, so that a chat or a narrow terminal does not fold them. */
export const WIDTH = 72;

/** Fills lines with the pieces, never splitting one. `lead` starts the first line, and `indent` the rest. */
export function filled(pieces: readonly string[], { lead = '', indent = '', gap = ' ' } = {}): string[] {
  const lines: string[] = [];
  let line = lead + (pieces[0] ?? '');
  for (const piece of pieces.slice(1)) {
    if (line.length + gap.length + piece.length <= WIDTH) line += gap + piece;
    else {
      lines.push(line);
      line = indent + piece;
    }
  }
  return [...lines, line.trimEnd()];
}

export function paragraph(text: string, indent = '', lead = ''): string[] {
  return filled(text.split(' '), { lead, indent });
}

/** A label and its items. Further lines start under the first item. */
export function hanging(label: string, items: readonly string[], separator = ''): string[] {
  const pieces = items.map((item, index) => (index < items.length - 1 ? item + separator : item));
  return filled(pieces, { lead: label, indent: ' '.repeat(label.length) });
}

const COLUMNS = 72;

/** A label and its items, on as many lines as they need. Later lines hang under the first item. */
export function wrapped(label: string, items: readonly string[], separator = ''): string[] {
  const lines: string[] = [];
  let line = label;
  items.forEach((item, index) => {
    const piece = index < items.length - 1 ? item + separator : item;
    if (index > 0 && line.length + piece.length > COLUMNS) {
      lines.push(line.trimEnd());
      line = ' '.repeat(label.length);
    }
    line += `${piece} `;
  });
  return [...lines, line.trimEnd()];
}

export function paragraph(text: string): string[] {
  return wrapped('', text.split(' '));
}

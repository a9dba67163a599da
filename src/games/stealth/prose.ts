const COLUMNS = 72;

/** Fills lines with the parts, never breaking inside one. Lines after the first are indented. */
export function filled(parts: readonly string[], gap: string, indent = ''): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(part);
    else if (last.length + gap.length + part.length > COLUMNS) lines.push(indent + part);
    else lines[lines.length - 1] = last + gap + part;
  }
  return lines;
}

export function wrapped(text: string, indent = ''): string[] {
  return filled(text.split(' '), ' ', indent);
}

// The little Markdown that a rulebook uses: headings, paragraphs, lists and tables.
import { paragraph } from './wrapping.ts';

export interface Section {
  readonly heading: string;
  readonly markdown: string;
}

const MARKER = /^ *(?:-|\d+\.) /;

/** Parted at each `##`. What comes before the first has the heading `opening`, and a `#` title is dropped. */
export function sectionsOf(markdown: string, opening: string): Section[] {
  const [before = '', ...parts] = markdown
    .replaceAll('\r\n', '\n')
    .replace(/^# .*$/m, '')
    .split(/^## +/m);
  const sections = parts.map((part) => {
    const [heading = '', ...lines] = part.split('\n');
    return { heading: heading.trim(), markdown: lines.join('\n').trim() };
  });
  return before.trim() === '' ? sections : [{ heading: opening, markdown: before.trim() }, ...sections];
}

/** Without marks, with one line for each paragraph or item. A table becomes a list, which suits any width. */
export function plainText(markdown: string): string {
  return markdown
    .split(/\n{2,}/)
    .map((block) => (block.startsWith('|') ? rowsAsItems(block) : joinedLines(block)).join('\n'))
    .join('\n\n')
    .replace(/\*\*|`/g, '');
}

/** Plain text for a terminal. An item's further lines start under its first word. */
export function wrappedText(plain: string): string {
  return plain
    .split('\n')
    .flatMap((line) => {
      const marker = MARKER.exec(line)?.[0] ?? '';
      return paragraph(line.slice(marker.length), ' '.repeat(marker.length), marker);
    })
    .join('\n');
}

function joinedLines(block: string): string[] {
  const items: string[] = [];
  for (const line of block.split('\n')) {
    items.push(items.length === 0 || MARKER.test(line) ? line : `${items.pop()} ${line.trim()}`);
  }
  return items;
}

function rowsAsItems(table: string): string[] {
  const [headings = [], , ...rows] = table.split('\n').map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  return rows.map(([first = '', ...cells]) => {
    if (cells.every((cell) => cell === '')) return `${first}:`;
    if (cells.length === 1) return `- ${first}: ${cells[0]}`;
    const facts = cells.flatMap((cell, index) => (cell === '' ? [] : `  - ${headings[index + 1]}: ${cell}`));
    return [`- ${first}`, ...facts].join('\n');
  });
}

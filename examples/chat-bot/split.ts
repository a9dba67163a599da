/** Splits text into parts of at most `limit` characters, between lines where it can. Nothing is dropped. */
export function split(text: string, limit: number): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > limit) {
    const lineEnd = rest.lastIndexOf('\n', limit);
    // One place earlier, if the limit falls within a character of two code units.
    const end = lineEnd > 0 ? lineEnd : limit - Number((rest.codePointAt(limit - 1) ?? 0) > 0xffff);
    parts.push(rest.slice(0, end));
    rest = rest.slice(lineEnd > 0 ? end + 1 : end);
  }
  return [...parts, rest];
}

/** The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other. */
function editDistance(one: string, other: string): number {
  const rows = [Array.from({ length: other.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= other.length; j++) {
      const replaced = at(i - 1, j - 1) + (one[i - 1] === other[j - 1] ? 0 : 1);
      const swapped = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1] ? at(i - 2, j - 2) + 1 : replaced;
      row.push(Math.min(replaced, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1));
    }
  }
  return at(one.length, other.length);
}

/** Without case, and without what parts the words of a name: `waiting_on` is `waitingOn`. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s_.[\]-]/g, '');

/** A short name is one slip away from too many other words. */
function slipsAllowed({ length }: string): number {
  if (length < 4) return 0;
  return length < 8 ? 1 : 2;
}

/** The name that `typed` most likely misspells, if any is close. In a tie, the first. */
export function nearMiss(typed: string, names: Iterable<string>): string | undefined {
  const word = plain(typed);
  let best: { name: string; slips: number } | undefined;
  for (const name of names) {
    const meant = plain(name);
    const most = Math.min(slipsAllowed(meant), (best?.slips ?? Number.POSITIVE_INFINITY) - 1);
    if (Math.abs(word.length - meant.length) > most) continue;
    const slips = editDistance(word, meant);
    if (slips <= most) best = { name, slips };
  }
  return best?.name;
}

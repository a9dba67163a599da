const REMEMBERED = 10_000;

/**
 * Tells whether an id has been seen lately, so that a message that is delivered twice is not answered twice. A restart
 * forgets them, which costs at most a repeated reply: it is Umpire that makes the move count once.
 */
export function recentIds(): (id: string) => boolean {
  const seen = new Set<string>();
  return (id) => {
    if (seen.has(id)) return true;
    seen.add(id);
    if (seen.size > REMEMBERED) seen.delete(seen.values().next().value ?? id);
    return false;
  };
}

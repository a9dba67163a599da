/**
 * Remembers its latest result, so that work can begin before it is known to be wanted. A failure surfaces only for
 * whoever then awaits it.
 */
export function rehearsed<Given, Made>(make: (given: Given) => Promise<Made>): (given: Given) => Promise<Made> {
  let latest: { given: Given; made: Promise<Made> } | undefined;
  return (given) => {
    if (latest === undefined || latest.given !== given) {
      latest = { given, made: make(given) };
      latest.made.catch(() => {});
    }
    return latest.made;
  };
}

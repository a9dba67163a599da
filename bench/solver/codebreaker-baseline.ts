// The plain implementation that the solver is timed against: arrays of numbers, the textbook two-pass rating and no
// pruning. It is a yardstick, so leave it as it is.

export function allCodes(length: number, colours: number): number[][] {
  if (length === 0) return [[]];
  return allCodes(length - 1, colours).flatMap((start) =>
    Array.from({ length: colours }, (_, last) => [...start, last]),
  );
}

/** Black and white pegs as one number. */
export function pegs(secret: number[], guess: number[], colours: number): number {
  const unspent = new Array<number>(colours).fill(0);
  let black = 0;
  let white = 0;
  for (let place = 0; place < secret.length; place++) {
    if (secret[place] === guess[place]) black++;
    else unspent[secret[place]]++;
  }
  for (let place = 0; place < secret.length; place++) {
    if (secret[place] !== guess[place] && unspent[guess[place]] > 0) {
      unspent[guess[place]]--;
      white++;
    }
  }
  return black * (secret.length + 1) + white;
}

/** The guess whose largest part is smallest. Ties go to a possible secret, then to the lowest code. */
export function knuthGuess(secrets: number[][], codes: number[][], colours: number): number[] {
  const { length } = codes[0];
  let best = codes[0];
  let bestScore = Number.POSITIVE_INFINITY;
  for (const guess of codes) {
    const parts = new Array<number>((length + 1) ** 2).fill(0);
    for (const secret of secrets) parts[pegs(secret, guess, colours)]++;
    const isPossible = parts[length * (length + 1)] > 0;
    const score = 2 * Math.max(...parts) + (isPossible ? 0 : 1);
    if (score < bestScore) {
      best = guess;
      bestScore = score;
    }
  }
  return best;
}

export const MARKS = ['exact', 'present', 'absent'] as const;
export type Mark = (typeof MARKS)[number];

export const FEEDBACKS = ['counts', 'dots', 'positions'] as const;
export type Feedback = (typeof FEEDBACKS)[number];

/** A row of symbols, each as its index in the pool. */
export type Code = readonly number[];

export interface Rating {
  exact: number;
  present: number;
  absent: number;
  positions?: Mark[];
  dots?: Mark[];
}

/** The mark of each place. Exact matches spend their symbols first, and the rest are spent from left to right. */
export function markPlaces<Item>(secret: readonly Item[], guess: readonly Item[]): Mark[] {
  const unspent = secret.map((symbol, place) => (symbol === guess[place] ? undefined : symbol));
  return guess.map((symbol, place) => {
    if (symbol === secret[place]) return 'exact';
    const copy = unspent.indexOf(symbol);
    if (copy < 0) return 'absent';
    unspent[copy] = undefined;
    return 'present';
  });
}

/** As much of the marks as this kind of feedback shows. */
export function rate<Item>(secret: readonly Item[], guess: readonly Item[], feedback: Feedback): Rating {
  const marks = markPlaces(secret, guess);
  let [exact, present] = [0, 0];
  for (const mark of marks) {
    if (mark === 'exact') exact++;
    if (mark === 'present') present++;
  }
  const rating: Rating = { exact, present, absent: marks.length - exact - present };
  if (feedback === 'positions') rating.positions = marks;
  if (feedback === 'dots') rating.dots = marks.filter((mark) => mark !== 'absent');
  return rating;
}

export function isSameRating(one: Rating, other: Rating): boolean {
  return (
    one.exact === other.exact &&
    one.present === other.present &&
    (one.positions ?? one.dots)?.join() === (other.positions ?? other.dots)?.join()
  );
}

export function hasRepeat(code: Code): boolean {
  return new Set(code).size < code.length;
}

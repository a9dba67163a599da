import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rate } from '../../../src/games/codebreaker/rating.ts';

/** Shares no idea with the real rater: the nth misplaced copy of a symbol is present if the secret has n to spare. */
function naiveRating(secret, guess) {
  const positions = guess.map((symbol, place) => {
    if (secret[place] === symbol) return 'exact';
    let spare = 0;
    let asked = 0;
    for (let other = 0; other < secret.length; other++) {
      if (secret[other] === guess[other]) continue;
      if (secret[other] === symbol) spare++;
      if (guess[other] === symbol && other <= place) asked++;
    }
    return asked <= spare ? 'present' : 'absent';
  });
  const count = (mark) => positions.filter((other) => other === mark).length;
  return { exact: count('exact'), present: count('present'), absent: count('absent'), positions };
}

test.each([
  ['ABA', 'AAC', 'exact present absent', 1, 1],
  ['AABC', 'BAAA', 'present exact present absent', 1, 2],
  ['AABC', 'CBBC', 'absent absent exact exact', 2, 0],
  ['those', 'geese', 'absent absent absent exact exact', 2, 0],
  ['dread', 'added', 'present present absent present exact', 1, 3],
  ['1234', '1122', 'exact absent present absent', 1, 1],
])('secret %s, guess %s: %s', (secret, guess, marks, exact, present) => {
  const positions = marks.split(' ');
  const counts = { exact, present, absent: secret.length - exact - present };
  expect(rate([...secret], [...guess], 'counts')).toStrictEqual(counts);
  expect(rate([...secret], [...guess], 'positions')).toStrictEqual({ ...counts, positions });
  const dots = positions.filter((mark) => mark !== 'absent');
  expect(rate([...secret], [...guess], 'dots')).toStrictEqual({ ...counts, dots });
});

test('agrees with a naive rater on all 1,679,616 pairs of the 4x6 game', () => {
  const codes = Array.from({ length: 1296 }, (_, number) => [...number.toString(6).padStart(4, '0')].map(Number));
  let agreed = 0;
  for (const secret of codes) {
    for (const guess of codes) {
      const real = rate(secret, guess, 'positions');
      const naive = naiveRating(secret, guess);
      const sameCounts = real.exact === naive.exact && real.present === naive.present && real.absent === naive.absent;
      if (sameCounts && real.positions.every((mark, place) => mark === naive.positions[place])) agreed++;
    }
  }
  expect(agreed).toBe(1_679_616);
});

test('agrees with a naive rater on any pool and length, and counts are symmetric', () => {
  const pairs = fc.integer({ min: 1, max: 40 }).chain((size) => {
    const symbol = fc.nat(size - 1);
    return fc.array(fc.tuple(symbol, symbol), { minLength: 1, maxLength: 32, size: 'max' });
  });
  const property = fc.property(pairs, (places) => {
    const [secret, guess] = [0, 1].map((side) => places.map((place) => place[side]));
    expect(rate(secret, guess, 'positions')).toEqual(naiveRating(secret, guess));
    expect(rate(secret, guess, 'counts')).toEqual(rate(guess, secret, 'counts'));
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});

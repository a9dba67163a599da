import { expect, test } from 'vitest';
import fixture from './fixtures/cases.json' with { type: 'json' };
import { seen, solved } from './playing.ts';

test.each(fixture.cases)('$name', ({ level, moves, expect: expected, shortest }) => {
  const { status, player, lit, par } = seen(level, moves);
  expect({ status, player, lit }).toEqual(expected);

  const answer = solved(level);
  expect(answer.outcome).toBe(shortest === null ? 'unsolvable' : 'solved');
  expect(answer.moves?.length ?? null).toBe(shortest);
  expect(par).toBe(shortest === null ? null : shortest + 2);
});

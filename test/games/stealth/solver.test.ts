import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOSTILE } from '../../../bench/solver/stealth-layouts.ts';
import { plainSearch } from '../../../bench/solver/stealth-plain.ts';
import { legalMoves, play } from '../../../src/games/stealth/position.ts';
import { solveTool } from '../../../src/games/stealth/solve-tool.ts';
import { FULL_BUDGET, solve } from '../../../src/games/stealth/solver/search.ts';
import { range } from '../../../src/lib/lists.ts';
import { layouts } from './layouts.ts';
import { after, seen, solved, viewOf, yard } from './playing.ts';

const capped = (states) => ({ ...FULL_BUDGET, states });

test("the solver's lines win through the real rules", () => {
  let wins = 0;
  let throws = 0;
  const property = fc.property(layouts(13, 10), ({ layout }) => {
    const { moves } = solved(layout, capped(2000));
    if (moves === null) return;
    wins++;
    if (moves.some(({ type }) => type === 'throw')) throws++;
    expect(seen(layout, moves)).toMatchObject({ status: 'won', turn: moves.length });
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(wins).toBeGreaterThan(100);
  expect(throws).toBeGreaterThan(5);
});

test('from any position it finds the line of the plain search, or meets exactly its states', () => {
  const outcomes = { solved: 0, unsolvable: 0 };
  const property = fc.property(layouts(7, 4), ({ layout, random }) => {
    let state = after(layout);
    for (const _ of range(random.below(4))) {
      const position = play(state.position, random.pick(legalMoves(state.position)));
      if (position.status === 'in-progress') state = { ...state, position };
    }
    const plain = plainSearch(state.position, 300);
    if (plain.outcome === 'unknown') return;
    outcomes[plain.outcome]++;
    const answer = solve(viewOf(state));
    expect(answer).toMatchObject({ outcome: plain.outcome, moves: plain.moves });
    if (plain.outcome === 'unsolvable') expect(answer.states).toBe(plain.expanded);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
  expect(Math.min(outcomes.solved, outcomes.unsolvable)).toBeGreaterThan(50);
});

test('states that take four words are told apart as the plain search tells them', () => {
  // The doors keep the player too far off to be chased, but stones pass them and turn the chasers.
  const guards = range(10).map((col) => ({ type: 'chaser', row: 2, col, radius: 1 }));
  const grid = ['S.........#G', 'AAAAAAAAAA##', '..........##'];
  const position = after({ grid, guards, stones: 2, par: 1 }).position;
  const plain = plainSearch(position);
  expect(plain.expanded).toBeGreaterThan(200);
  expect(solve(position)).toEqual({ outcome: 'unsolvable', moves: null, states: plain.expanded });
});

describe('caps', () => {
  const sealed = { grid: ['S..#G', '...##', '.....'] };

  test('a proof needs room for every state, and one fewer is unknown', () => {
    expect(solved(sealed, capped(11))).toEqual({ outcome: 'unsolvable', moves: null, states: 11 });
    expect(solved(sealed, capped(10))).toEqual({ outcome: 'unknown', moves: null, states: 10 });
  });

  test('running out of work is unknown too', () => {
    expect(solved(sealed, { ...FULL_BUDGET, work: 1000 }).outcome).toBe('unknown');
  });

  test.each(Object.entries(HOSTILE))('%s stops at the cap of the request', (_, layout) => {
    const answer = solveTool.run(solveTool.input.schema.parse({ layout, maxStates: 20_000 }), null);
    expect(answer).toEqual({ outcome: 'unknown', moves: null, states: 20_000, par: null });
    expect(solveTool.text(answer)).toBe('Unknown: the search stopped at its cap, after 20,000 states.');
  });

  test('a request cannot raise the cap', () => {
    expect(solveTool.input.schema.safeParse({ layout: sealed, maxStates: 2_000_001 }).success).toBe(false);
  });
});

test('the tool gives the line in notation, with the par that it implies', () => {
  const text = (layout) => solveTool.text(solveTool.run({ layout }, null));
  expect(text({ grid: yard(3) })).toBe('Solved in 4 turns (par 6), after 7 states:\ndown, down, right, right');
  expect(text({ grid: ['S#G', '.#.', '.#.'] })).toBe('Unsolvable: no win among all 3 states.');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/games/random.ts';
import { movesOf, positionOf } from '../../../src/games/scoundrel/planning.ts';
import { playLegal, scoreOf } from '../../../src/games/scoundrel/rules.ts';
import { beamSearch } from '../../../src/games/scoundrel/search/beam.ts';
import { appraise, ROWS, UNITS } from '../../../src/games/scoundrel/search/network.ts';
import { enter, exitsOf } from '../../../src/games/scoundrel/search/position.ts';
import { trained } from '../../../src/games/scoundrel/search/trained.ts';
import { bestPossible, dealOf, randomRuns, seenBy } from './runs.ts';

const numeric = (state) => positionOf(seenBy(state), state.deck, state.unseen);

test('each exit, played by the rules, leads to the position or the score that the search expects', () => {
  const property = fc.property(randomRuns(44), ({ states }) => {
    for (const state of states.slice(0, -1)) {
      const position = numeric(state);
      for (const exit of exitsOf(position)) {
        const next = movesOf(exit, state.room).reduce(playLegal, state);
        expect(scoreOf(next)).toBe(exit.score);
        if (exit.score === null) expect(enter(position, exit)).toEqual(numeric(next));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a beam that drops nothing wins when any line does, and with the best score', () => {
  const outcomes = { won: 0, lost: 0 };
  const property = fc.property(randomRuns(10, 4), ({ states }) => {
    const known = new Map();
    for (const state of states.slice(0, -1)) {
      const best = bestPossible(state, known);
      const route = beamSearch(trained, numeric(state), Number.POSITIVE_INFINITY);
      expect(route.exhaustive).toBe(true);
      if (best > 0) expect(route.score).toBe(best);
      else expect(route.score).toBeLessThanOrEqual(best);
      outcomes[best > 0 ? 'won' : 'lost']++;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 120 });
  expect(Math.min(outcomes.won, outcomes.lost)).toBeGreaterThan(50);
});

test('a beam that drops a line does not claim to be exhaustive', () => {
  expect(beamSearch(trained, numeric(dealOf('narrow')), 2).exhaustive).toBe(false);
});

test('the stored weights fit the network', () => {
  expect(trained).toHaveLength(ROWS * UNITS);
});

test('the network is blind to the order of unseen cards, so training cannot peek', () => {
  const random = seededRandom('blind');
  const property = fc.property(randomRuns(44, 10), ({ states }) => {
    for (const position of states.slice(0, -1).map(numeric)) {
      const { deck, unseen } = position;
      const shuffled = { ...position, deck: [...random.shuffled(deck.slice(0, unseen)), ...deck.slice(unseen)] };
      const expected = appraise(trained, position, exitsOf(position)).map((worth) => expect.closeTo(worth, 9));
      expect(appraise(trained, shuffled, exitsOf(shuffled))).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
});

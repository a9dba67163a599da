import { expect, test } from 'vitest';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { accepted, contextOf } from '../kit.ts';
import fixture from './fixtures/scenarios.json' with { type: 'json' };

test.each(fixture.scenarios)('$name', ({ wizards, turns, expect: expected }) => {
  let duel = wavingHands.start({}, wizards, contextOf());
  for (const moves of turns) {
    const seats = moves.flatMap((move, seat) => (move ? [seat] : []));
    expect(wavingHands.toMove(duel)).toEqual(seats);
    for (const seat of seats) {
      duel = accepted(wavingHands.apply(duel, seat, wavingHands.schemas.move.parse(moves[seat]), contextOf())).state;
    }
  }
  const outcomes = wavingHands.outcomes(duel);
  expect({
    hp: duel.wizards.map(({ hp }) => hp),
    status: outcomes ? 'finished' : 'in-progress',
    winners: (outcomes ?? []).flatMap((outcome, seat) => (outcome === 'won' ? [seat] : [])),
    monsters: duel.monsters,
  }).toMatchObject(expected);
});

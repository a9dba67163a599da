import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/games/random.ts';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { STRENGTH } from '../../../src/games/waving-hands/monsters.ts';
import { outlookOf } from '../../../src/games/waving-hands/outlook.ts';
import { WIDTH } from '../../../src/text/wrapping.ts';
import { accepted, contextOf } from '../kit.ts';
import { wildMove } from './players.ts';
import { see, start } from './staging.ts';

/** Plays wild duels, and checks each turn as it resolves. */
function forEveryTurn(check, numRuns = 40) {
  const property = fc.property(fc.integer({ min: 2, max: 4 }), fc.nat(), (seats, seed) => {
    const random = seededRandom(`${seed}`);
    for (let duel = start(seats); !duel.outcomes; ) {
      const before = duel;
      const moves = wavingHands.toMove(duel).map((seat) => ({ seat, move: wildMove(see(before, seat), random) }));
      const resolve = (order) =>
        order.reduce(
          (state, { seat, move }) =>
            accepted(wavingHands.apply(state, seat, move, contextOf(`${seed}`, before.turn))).state,
          before,
        );
      duel = resolve(moves);
      check({ before, after: duel, moves, resolve });
    }
  });
  fc.assert(property, { seed: 1, numRuns });
}

test('the order in which wizards submit makes no difference', () => {
  forEveryTurn(({ after, moves, resolve }) => expect(resolve(moves.toReversed())).toEqual(after));
});

test('health stays in bounds, the chronicle accounts for it, and no monster outlives its master', () => {
  forEveryTurn(({ before, after }) => {
    const lines = wavingHands.history
      .chapters(before, after, { seat: null, over: true })
      .flatMap(({ chronicle }) => chronicle);
    after.wizards.forEach(({ id, hp, status }, seat) => {
      const change = lines.findLast(({ code, values }) => code === 'health-changed' && values.being === id);
      expect(hp).toBe(status === 'dead' ? 0 : (change?.values.to ?? before.wizards[seat].hp));
      expect(hp <= 15 && hp > 0).toBe(status !== 'dead');
    });
    for (const { kind, hp, controller } of after.monsters) {
      expect(hp > 0 && hp <= STRENGTH[kind]).toBe(true);
      if (controller) expect(after.wizards.find(({ id }) => id === controller).status).toBe('duelling');
    }
  });
});

test('a preview foretells the gestures and casts, unless it says that it cannot', () => {
  forEveryTurn(({ before, after, moves }) => {
    const [{ ledger }] = wavingHands.history.chapters(before, after, { seat: null, over: true });
    for (const { seat, move } of moves) {
      const view = see(before, seat);
      if (accepted(outlookOf(view)).uncertain) continue;
      const { hands } = wavingHands.preview.schema.parse(wavingHands.preview.preview(view, move));
      const made = ledger.flatMap(({ entries }) => entries.filter(({ wizard }) => wizard === view.you));
      expect(hands.flatMap(({ gesture, casts }) => [gesture, casts])).toEqual(
        made.flatMap(({ left, leftSpell, right, rightSpell }) => [left, leftSpell, right, rightSpell]),
      );
    }
  });
});

test('the text fits its width', () => {
  forEveryTurn(({ after }) => {
    expect(
      wavingHands
        .text(see(after, 0))
        .split('\n')
        .filter((line) => line.length > WIDTH),
    ).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/games/random.ts';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { SPELLS } from '../../../src/games/waving-hands/spells.ts';
import { range } from '../../../src/lib/lists.ts';
import { accepted, contextOf } from '../kit.ts';
import { attempt, health, play, see, start, withWizard } from './staging.ts';

const { roster, decide } = wavingHands.bots;
const movesIn = (duel) =>
  roster.flatMap(({ name }) => range(5).map((seed) => decide(see(duel, 0), name, seededRandom(`${seed}`))));
const answered = (duel, move, reply) =>
  attempt(accepted(wavingHands.apply(duel, 0, move, contextOf())).state, 1, reply).state;

describe('every bot', () => {
  test('takes a kill', () => {
    const duel = withWizard(play(2, 'D -', 'F -', 'F -', 'D -'), 1, { hp: 5 });
    for (const move of movesIn(duel)) expect(answered(duel, move, '- -').outcomes).toEqual(['won', 'lost']);
  });

  test('counters a bolt that would kill it', () => {
    const duel = withWizard(play(2, '| D -', '| F -', 'W - | F -', 'W - | D -'), 0, { hp: 4 });
    for (const move of movesIn(duel)) expect(health(answered(duel, move, 'D -'))[0]).toBe(4);
  });

  test.each([
    ['confusion', 'W W | confusion -', ['left', 'right']],
    ['a charm', 'W W | charm-person/right -', ['left']],
    ['paralysis of a wave', 'W W | paralysis/left -', ['right']],
  ])('shows no palm that %s could turn into a surrender', (_, turn, hands) => {
    // A giant makes a shield very tempting.
    for (const move of movesIn(play(2, '| summon-giant -', turn))) {
      for (const hand of hands) expect(move[hand]).not.toBe('P');
    }
  });

  test('uses a second pair under haste, and releases what it has banked', () => {
    for (const move of movesIn(play(2, 'delayed-effect -', 'fireball -', 'haste -'))) {
      expect(Object.keys(move)).toEqual(expect.arrayContaining(['second', 'release']));
    }
  });
});

/** Every position after a resolved turn, in a duel between bots. */
function duelOf(names, seed, from = start(), lastTurn = 25) {
  const random = seededRandom(`${seed}`);
  const positions = [];
  for (let duel = from; !duel.outcomes && duel.turn < lastTurn; ) {
    const [seat] = wavingHands.toMove(duel);
    const applied = accepted(wavingHands.apply(duel, seat, decide(see(duel, seat), names[seat], random), contextOf()));
    duel = applied.state;
    if (!applied.sealed) positions.push(duel);
  }
  return positions;
}

test.each([2, 5])('two bots with %i hp each do not feint and parry for ever', (hp) => {
  const frail = play(withWizard(withWizard(start(), 0, { hp }), 1, { hp }), 'W W | W W');
  for (const seed of range(4)) expect(duelOf(['aldous', 'aldous'], seed, frail, 100).at(-1).outcomes).not.toBeNull();
});

test('the temperaments differ as they are described', () => {
  function shares(name) {
    const groups = range(12)
      .flatMap((seed) => duelOf([name, roster[0].name], seed))
      .flatMap(({ episodes }) => episodes.at(-1).rows.flat())
      .flatMap(({ wizard, leftSpell, rightSpell }) => (wizard === 'w0' ? [leftSpell, rightSpell] : []))
      .flatMap((spell) => (spell ? [SPELLS[spell].group] : []));
    return (group) => groups.filter((each) => each === group).length / groups.length;
  }
  const bots = roster.map(({ name }) => ({ name, share: shares(name) }));
  const fondest = (group) => bots.toSorted((one, other) => other.share(group) - one.share(group))[0].name;
  expect(['damage', 'summons', 'enchantment'].map(fondest)).toEqual(['cinder', 'bramble', 'vesper']);
});

test('a hint is a legal move with its reason, and the same each time', () => {
  const duel = play(2, 'D -', 'F -', 'F -', 'D -');
  const hint = wavingHands.hints.give(see(duel, 0), 1, null);
  expect(wavingHands.hints.schema.parse(hint)).toEqual(wavingHands.hints.give(see(duel, 0), 1, null));
  expect(hint.text).toContain('it casts lightning-bolt');
  expect(health(answered(duel, hint.move, '- -'))[1]).toBeLessThanOrEqual(10);
});

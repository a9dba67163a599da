import type { Random } from '../../../src/games/random.ts';
import { UNBOUND } from '../../../src/games/waving-hands/binding.ts';
import { playPairs } from '../../../src/games/waving-hands/choosing.ts';
import { GESTURES, HANDS, isDoubleStab, isSurrender, otherHand } from '../../../src/games/waving-hands/gestures.ts';
import { begunSpells } from '../../../src/games/waving-hands/matching.ts';
import { outlookOf } from '../../../src/games/waving-hands/outlook.ts';
import { isTwoHanded } from '../../../src/games/waving-hands/spells.ts';
import type { Submission } from '../../../src/games/waving-hands/submission.ts';
import type { View } from '../../../src/games/waving-hands/view-schema.ts';
import { accepted } from '../kit.ts';

const PAIRS = GESTURES.flatMap((left) => GESTURES.map((right) => ({ left, right }))).filter(
  (pair) => !isDoubleStab(pair) && !isSurrender(pair),
);

/** A hand that mostly carries on with the spell that it is deepest into, so that long spells do get cast. */
function purposefulPair(caster, random: Random) {
  const pair = { ...random.pick(PAIRS) };
  for (const hand of random.shuffled(HANDS)) {
    const begun = begunSpells(caster, hand);
    const deepest = Math.max(...begun.map(({ made }) => made));
    if (begun.length === 0 || random.below(12) === 0) continue;
    const letter = random.pick(begun.filter(({ made }) => made === deepest)).missing[0];
    pair[hand] = letter.toUpperCase();
    if (isTwoHanded(letter)) pair[otherHand(hand)] = pair[hand];
  }
  return isSurrender(pair) && random.below(30) > 0 ? { ...pair, [random.pick(HANDS)]: '-' } : pair;
}

/** A legal move that now and then uses every field, aimed anywhere at all. */
export function wildMove(view: View, random: Random): Submission {
  const { self, submitter } = accepted(outlookOf(view));
  const sometimes = (odds, fields) => (random.below(odds) === 0 ? fields() : {});
  const wizards = view.wizards.map(({ id }) => id);
  const newcomer = () => `${random.pick(wizards)}.${random.pick([...HANDS, 'bank'])}`;
  const monster = () => random.pick([newcomer(), 'm1', ...view.monsters.map(({ id }) => id)]);
  const target = () => (random.below(2) === 0 ? monster() : random.pick(wizards));

  let caster = submitter;
  function pairWithChoices() {
    const pair = purposefulPair(caster, random);
    const [{ completed, history }] = playPairs(caster, [pair], UNBOUND);
    caster = { ...caster, history };
    const hand = random.pick(HANDS);
    const aim = target();
    return {
      ...pair,
      ...sometimes(6, () => ({ spells: { [hand]: random.pick(['none', ...completed[hand]]) } })),
      ...sometimes(3, () => (pair[hand] === '>' && aim === self.id ? {} : { targets: { [hand]: aim } })),
      ...sometimes(4, () => ({ victimHands: { [hand]: random.pick(HANDS) } })),
    };
  }

  return {
    ...pairWithChoices(),
    ...(self.hastened && { second: pairWithChoices() }),
    ...sometimes(4, () => ({ element: random.pick(['fire', 'ice']) })),
    ...sometimes(4, () => ({ monsterOrders: { [monster()]: random.pick(['none', target(), target()]) } })),
    ...sometimes(4, () => ({ charmGestures: { [random.pick(wizards)]: random.pick(GESTURES) } })),
    ...sometimes(8, () => ({ bankHand: random.pick(HANDS), permanentHand: random.pick(HANDS) })),
    ...(self.bankFull &&
      sometimes(3, () => ({ release: sometimes(2, () => ({ target: target(), victimHand: 'right' })) }))),
  };
}

import { describe, expect, test } from 'vitest';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { contextOf } from '../kit.ts';
import { attempt, health, monsters, play, spellsOn, start, withWizard } from './staging.ts';

/** A name, the turns, then each wizard's health and the monsters left. */
type Case = [string, string[], number[], string[]?];

function check(cases: Case[]) {
  test.each(cases)('%s', (...[, turns, hp, living = []]) => {
    const duel = play(hp.length, ...turns);
    expect({ hp: health(duel), monsters: monsters(duel) }).toEqual({ hp, monsters: living });
  });
}

describe('choosing', () => {
  check([
    ['none declines a spell', ['S -', 'D:none -'], [15, 15]],
    ['none cannot decline a storm', ['S -', 'W -', 'W -', 'C:none C'], [10, 10]],
    [
      'none cannot decline an elemental',
      ['C C', 'S -', 'W -', 'W -', 'S:none -'],
      [12, 12],
      ['m1 fire-elemental null 3'],
    ],
    ['a named spell displaces a storm on the same clap', ['S W', 'W D', 'W D', 'C C:lightning-bolt-short'], [15, 10]],
    ['of two joint spells of one length, the left stands', ['S W', 'W D', 'W D', 'C C'], [10, 10]],
    [
      'a displaced hand casts its longest lone spell at the default target',
      ['P -', 'P W', 'W W', 'S@w1 S:counter-spell | > -'],
      [15, 15],
    ],
    ['the right hand aims a mirror only if it names it', ['C C | S -', 'W W@w1 | D -'], [15, 14]],
    [
      'a mirror named by the right hand goes where that hand aims',
      ['C C | S -', 'W W:magic-mirror@w1 | D -'],
      [14, 15],
    ],
    [
      'a short bolt is spent even if it fails',
      ['lightning-bolt-short - | counter-spell -', 'W -', 'D -', 'D -', 'C C'],
      [15, 15],
    ],
  ]);
});

describe('aiming, counters and mirrors', () => {
  check([
    ['a target that never appears loses the spell', ['missile@m4 >@w1.left'], [15, 15]],
    ['an m id does not reach a newcomer', ['missile@m1 - | summon-goblin -'], [14, 15], ['m1 goblin w1 1']],
    ['a newcomer can be killed by name, after it attacks', ['missile@w1.left - | summon-goblin -'], [14, 15]],
    [
      'a newcomer can be countered',
      ['fireball@w1.left - | summon-ogre counter-spell@w1.left'],
      [13, 15],
      ['m1 ogre w1 2'],
    ],
    ['a counter-spell cancels its own caster’s summons', ['counter-spell summon-ogre'], [15, 15]],
    ['a counter-spell cancels a mirror', ['magic-mirror - | fireball - | counter-spell@w0 -'], [15, 15, 10]],
    ['a spell is lost between two mirrors', ['fireball - | magic-mirror - | magic-mirror@w0 -'], [15, 15, 15]],
    ['a reflected spell meets its caster’s counter-spell', ['fireball counter-spell | magic-mirror -'], [15, 15]],
    ['a reflected finger-of-death does not', ['finger-of-death counter-spell | magic-mirror -'], [0, 15]],
    ['a reflected summons serves its caster', ['summon-goblin@w1 - | magic-mirror -'], [15, 14], ['m1 goblin w0 1']],
    [
      'a mirror on a newcomer reflects',
      ['fireball@w1.left - | summon-goblin - | magic-mirror@w1.left -'],
      [10, 15, 14],
      ['m1 goblin w1 1'],
    ],
    [
      'aimed spells miss the invisible, and storms do not',
      ['invisibility -', '| fireball -', '| ice-storm -'],
      [10, 10],
    ],
    ['a reflected spell finds its invisible caster', ['invisibility -', 'fireball - | magic-mirror -'], [10, 15]],
    ['dispel-magic exposes the invisible at once', ['invisibility -', '| dispel-magic >'], [14, 15]],
    ['a counter-spell does not stop dispel-magic', ['dispel-magic > | counter-spell -'], [15, 14]],
  ]);
});

describe('monsters', () => {
  const ogre = 'summon-ogre - w0.left=none';
  check([
    ['an order to stand idle stands', [ogre, '', ''], [15, 15], ['m1 ogre w0 2']],
    ['a summons at a wizard serves that wizard', ['summon-goblin@w1 -'], [14, 15], ['m1 goblin w1 1']],
    [
      'a summons at a monster serves its controller of the turn’s start',
      [ogre, '- - | summon-goblin@m1 charm-monster m1=none'],
      [15, 14],
      ['m1 ogre w1 2', 'm2 goblin w0 1'],
    ],
    ['a summons at a newcomer is lost', ['summon-goblin summon-ogre@w0.left'], [15, 14], ['m1 goblin w0 1']],
    [
      'a summons at an elemental is lost',
      ['summon-elemental -', 'summon-goblin@m1 -'],
      [9, 9],
      ['m1 fire-elemental null 3'],
    ],
    ['an order at an absent target is wasted, and then forgotten', [ogre, '- - m1=m9', ''], [15, 13], ['m1 ogre w0 2']],
    [
      'an order against a newcomer follows it',
      [ogre, '- - m1=w1.left | summon-giant - w1.left=none', ''],
      [15, 15],
      ['m1 ogre w0 2'],
    ],
    [
      'a monster may attack its controller, but not itself',
      [ogre, '- - m1=w0', '- - m1=m1'],
      [13, 15],
      ['m1 ogre w0 2'],
    ],
    ['a charmed monster forgets its order', [ogre, '| charm-monster -'], [13, 15], ['m1 ogre w1 2']],
    ['rival charms fail', [ogre, '| charm-monster - | charm-monster -'], [15, 15, 15], ['m1 ogre w0 2']],
    [
      'charm-monster clashes with a spell that does nothing to monsters',
      [ogre, '| charm-monster fear@m1'],
      [15, 15],
      ['m1 ogre w0 2'],
    ],
    [
      'paralysis holds a monster on the next turn',
      ['summon-ogre - | paralysis@w0.left -', '', ''],
      [15, 11],
      ['m1 ogre w0 2'],
    ],
    [
      'amnesia keeps a monster to its target, while the new order waits',
      ['summon-ogre - | amnesia@w0.left -', '- - m1=w0', ''],
      [13, 11],
      ['m1 ogre w0 2'],
    ],
    [
      'a hastened monster hits twice for three turns',
      ['summon-goblin -', 'haste@m1 -', '', '', '', ''],
      [15, 6],
      ['m1 goblin w0 1'],
    ],
    [
      'a monster in stopped time acts with no submission',
      ['summon-ogre -', 'time-stop@m1 - | protection-from-evil -'],
      [15, 11],
      ['m1 ogre w0 2'],
    ],
    ['remove-enchantment on a summoner dooms the newcomer', ['summon-troll - | remove-enchantment -'], [15, 12]],
    ['invisibility destroys a monster before it attacks', ['summon-troll - | invisibility@w0.left -'], [15, 15]],
    ['a monster heals no higher than it began', [ogre, 'raise-dead@m1 - | >@m1 -'], [15, 15], ['m1 ogre w0 2']],
    ['poison kills a monster', [ogre, '| poison@m1 -', '', '', '', '', ''], [15, 15]],
    ['the monsters of a wizard who leaves attack, and vanish', ['summon-ogre -', 'P P', ''], [15, 11, 15]],
  ]);
});

describe('elements', () => {
  const fire = 'summon-elemental -';
  const ice = 'summon-elemental - element=ice';
  check([
    ['two storms of a kind count as one', ['fire-storm - | fire-storm -'], [10, 10]],
    ['a counter-spell spares its subject from a storm', ['fire-storm - | counter-spell -'], [10, 15]],
    [
      'elementals of a kind merge, and the oldest is healed',
      [`${fire} | >@w0.left -`, `| ${fire}`],
      [9, 9],
      ['m1 fire-elemental null 3'],
    ],
    ['opposite elementals cancel', [`${fire} | ${ice}`], [15, 15]],
    ['a storm and the opposite elemental cancel', [`${fire} | ice-storm -`], [15, 15]],
    ['a storm takes its own elemental, and still blows', [`${fire} | fire-storm -`], [10, 10]],
    ['a fireball destroys an ice elemental before it attacks', [`${ice} | fireball@w0.left -`], [15, 15]],
    [
      'a fireball does nothing to a fire elemental',
      [`${fire} | fireball@w0.left -`],
      [12, 12],
      ['m1 fire-elemental null 3'],
    ],
    ['resist-heat destroys a fire elemental', [`${fire} | resist-heat@w0.left -`], [15, 15]],
    ['resist-heat does not protect an ice elemental', [`${ice} | resist-heat@w0.left -`, '| fireball@m1 -'], [12, 12]],
    ['a fireball and an ice-storm cancel on one subject', ['fireball - | ice-storm -'], [10, 15]],
    [
      'an elemental hits the invisible, and other monsters',
      ['invisibility - | summon-giant - w1.left=none', `| ${fire}`],
      [12, 12],
      ['m1 giant w1 1', 'm2 fire-elemental null 3'],
    ],
    [
      'mind spells do nothing to an elemental',
      [`${fire} | charm-monster@w0.left -`, '| paralysis@m1 -', ''],
      [6, 6],
      ['m1 fire-elemental null 3'],
    ],
  ]);
});

describe('health', () => {
  check([
    ['raise-dead cancels one finger-of-death and heals nothing', ['> -', 'finger-of-death - | raise-dead -'], [15, 14]],
    ['a second finger is left over', ['finger-of-death finger-of-death | raise-dead -'], [15, 0]],
    [
      'healing is set against damage before anyone dies',
      ['fireball fireball', 'fireball - | cure-light-wounds -'],
      [15, 1],
    ],
    ['a second disease keeps the earlier deadline', ['disease -', 'disease -', '', '', '', ''], [15, 0]],
    [
      'cure-heavy-wounds ends a disease caught that turn',
      ['disease - | cure-heavy-wounds -', '', '', '', '', ''],
      [15, 15],
    ],
    ['remove-enchantment cures poison', ['poison -', '| remove-enchantment@w1 -', '', '', '', ''], [15, 15]],
    ['surrender spares a wizard the illness', ['poison -', '', '', '', '', '| P P'], [15, 15]],
    [
      'remove-enchantment cancels a protection as it arrives',
      ['remove-enchantment > | protection-from-evil -'],
      [15, 14],
    ],
    ['remove-enchantment leaves a plain shield', ['remove-enchantment > | P -'], [15, 15]],
  ]);
});

describe('stopped time', () => {
  check([
    [
      'the frozen lose their resistance and invisibility',
      ['| resist-heat -', 'time-stop - | invisibility -', 'fireball -'],
      [15, 10],
    ],
    ['a ward cast on the frozen during it works', ['time-stop -', 'protection-from-evil@w1 >'], [15, 15]],
    [
      'an actor’s monsters and new summons are frozen',
      ['summon-goblin -', 'time-stop -', 'summon-ogre -'],
      [15, 13],
      ['m1 goblin w0 1', 'm2 ogre w0 2'],
    ],
    ['a frozen wizard’s sequence is unbroken', ['time-stop - | S -', '', '| D -'], [14, 15]],
    ['no illness falls due in it', ['poison -', '', '', '', 'time-stop -', ''], [15, 15]],
    ['a mind spell does not bind an actor', ['time-stop - | amnesia -', '> -'], [15, 14]],
    [
      'a mind spell cast in it clashes with one that is due',
      ['time-stop - | amnesia -', 'fear@w0 -', 'missile -'],
      [15, 14],
    ],
  ]);

  test('only the actors move, and the turn number stands still', () => {
    const duel = play(3, 'time-stop - | | time-stop -');
    expect([duel.turn, wavingHands.toMove(duel)]).toEqual([1, [0, 2]]);
    const again = play(duel, 'time-stop@w1 -');
    expect([again.turn, wavingHands.toMove(again)]).toEqual([1, [1]]);
    expect(play(again, '').turn).toBe(2);
  });

  test('recasting runs to the later end, and durations stand still', () => {
    const duel = play(2, 'protection-from-evil -', 'protection-from-evil -', 'time-stop -', '', '');
    expect(spellsOn(duel.wizards[0])).toEqual(['protection-from-evil']);
    expect(spellsOn(play(duel, '').wizards[0])).toEqual([]);
  });
});

describe('endings', () => {
  const frail = (seats) => withWizard(start(seats), 1, { hp: 1 });
  const forfeit = (duel, ...seats) => wavingHands.forfeit(duel, seats, contextOf());

  test('a wizard who surrenders wins if every rival dies that turn', () => {
    expect(play(frail(2), 'P P | missile@w1 -').outcomes).toEqual(['won', 'lost']);
  });

  test('a wizard who surrenders can still be killed', () => {
    expect(play(frail(2), 'fireball - | P P').wizards[1]).toMatchObject({ hp: 0, status: 'dead' });
  });

  test('the duel goes on without a wizard who leaves, and the foe skips that seat', () => {
    const duel = play(frail(3), '> -', '> -');
    expect([health(duel), wavingHands.toMove(duel), wavingHands.isOut(duel, 1)]).toEqual([[15, 0, 14], [0, 2], true]);
  });

  test('a draw is among those who began the last turn', () => {
    expect(play(frail(3), '> -', 'P P | | P P').outcomes).toEqual(['drawn', 'lost', 'drawn']);
  });

  test('a duel is drawn after turn 500', () => {
    const last = play({ ...start(3), turn: 499 }, '');
    expect(last.outcomes).toBeNull();
    expect(play(last, '| P P')).toMatchObject({ turn: 500, outcomes: ['drawn', 'lost', 'drawn'] });
  });

  test('a forfeit resolves the turn if all who remain have moved, without the leaver’s monsters', () => {
    const duel = play(3, '| summon-ogre - w1.left=w0');
    const after = forfeit(attempt(attempt(duel, 0, '> -').state, 2, '- -').state, 1);
    expect([after.turn, health(after), monsters(after)]).toEqual([3, [13, 15, 14], []]);
  });

  test('a forfeit takes the leaver’s sealed move with it, and leaves the others sealed', () => {
    const after = forfeit(attempt(attempt(start(3), 0, '- -').state, 1, '> -').state, 1);
    expect(wavingHands.toMove(after)).toEqual([2]);
    expect(health(play(after, ''))).toEqual([15, 15, 15]);
  });

  test('when the only actor forfeits, time runs again', () => {
    const after = forfeit(play(3, 'time-stop -'), 0);
    expect([after.turn, wavingHands.toMove(after)]).toEqual([2, [1, 2]]);
  });

  test('the last wizard wins by forfeit, and all who forfeit together draw', () => {
    const duel = forfeit(start(3), 0);
    expect(forfeit(duel, 1).outcomes).toEqual(['lost', 'lost', 'won']);
    expect(forfeit(duel, 1, 2).outcomes).toEqual(['lost', 'drawn', 'drawn']);
  });
});

import { describe, expect, test } from 'vitest';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { range } from '../../../src/lib/lists.ts';
import { contextOf } from '../kit.ts';
import { attempt, health, lastPair, monsters, moveOf, play, spellsOn } from './staging.ts';

/** Resolves a turn of two wizards with the draws of this seed. */
const drawn = (duel, seed, first, second) => attempt(attempt(duel, 0, first).state, 1, second, `seed ${seed}`).state;

describe('confusion', () => {
  const confused = play(2, 'confusion -');

  test('replaces one hand’s gesture, evenly over both hands and six gestures', () => {
    const counts = new Map();
    for (const seed of range(1200)) {
      const pair = lastPair(drawn(confused, seed, '- -', '- -'), 1);
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual(
      [...'CDFPSW'].flatMap((gesture) => [`${gesture} -`, `- ${gesture}`]).sort(),
    );
    for (const count of counts.values()) expect(Math.abs(count - 100)).toBeLessThan(35);
  });

  test('draws only from the move that resolves the turn', () => {
    const random = { pick: () => expect.unreachable(), below: () => expect.unreachable() };
    expect(wavingHands.apply(confused, 1, moveOf('- -'), { ...contextOf(), random })).toMatchObject({ sealed: true });
  });

  test('makes one draw for both hastened pairs', () => {
    const duel = play(2, 'confusion - | haste -');
    for (const seed of range(20)) {
      const [first, second] = drawn(duel, seed, '- -', '- - then - -').episodes.at(-1).rows;
      expect([second[0].left, second[0].right]).toEqual([first[1].left, first[1].right]);
    }
  });

  test('sends a monster at any other being', () => {
    const duel = play(2, 'summon-goblin summon-giant w0.left=none w0.right=none | confusion@w0.left -');
    const victims = range(40).map((seed) => drawn(duel, seed, '- -', '- -').monsters[0].lastTarget);
    expect(new Set(victims)).toEqual(new Set(['w0', 'w1', 'm2']));
  });
});

describe('mind spells', () => {
  test.each([
    ['C C', 'F -'],
    ['S -', 'D -'],
    ['W -', 'P -'],
    ['> -', '> -'],
    ['D -', 'D -'],
  ])('paralysis after %s forces %s', (before, after) => {
    expect(lastPair(play(2, `paralysis - | ${before}`, ''), 1)).toBe(after);
  });

  test('a forced stab blanks the other hand’s, and goes to the foe', () => {
    const duel = play(3, 'paralysis - | >@w0 -', '| F@w0 >@w0');
    expect([lastPair(duel, 1), health(duel)]).toEqual(['> -', [14, 15, 14]]);
  });

  test('a wizard who submits the forced gesture keeps their aim', () => {
    expect(health(play(3, 'paralysis - | S -', '| D@w0 -'))).toEqual([14, 15, 15]);
    expect(health(play(3, 'paralysis - | S -', '| F@w0 -'))).toEqual([15, 15, 14]);
  });

  test('an override of the other hand that spoils a named spell drops its target', () => {
    const duel = play(3, '| P -', '| P -', 'charm-person/right - | W W', '- - w1=F | S:invisibility@w0 S');
    expect(duel.wizards.map(spellsOn)).toEqual([[], [], []]);
  });

  test('paralysis seizes the same hand again', () => {
    expect(lastPair(play(2, 'paralysis/right - | D D', 'paralysis/left - | S S', '| W W'), 1)).toBe('W D');
  });

  test('copies act as one, and the first supplies the hand', () => {
    expect(lastPair(play(2, 'paralysis/right paralysis/left | D D', '| W W'), 1)).toBe('W D');
  });

  test('one in force does not clash with one being cast', () => {
    expect(lastPair(play(2, 'fear -', 'amnesia - | W D', '| F F'), 1)).toBe('W -');
  });

  test('charms from two charmers fail', () => {
    expect(spellsOn(play(3, 'charm-person - | | charm-person@w1 -').wizards[1])).toEqual([]);
  });

  test('a reflected charm obeys the wizard behind the mirror', () => {
    expect(lastPair(play(2, 'charm-person/right - | magic-mirror -', '- - w0=S | - - w0=W'), 0)).toBe('- W');
  });

  test('a charmer who says nothing forces nothing', () => {
    expect(lastPair(play(2, 'charm-person -', '| F F'), 1)).toBe('- F');
  });

  test('amnesia makes both hastened pairs copy the last', () => {
    const duel = play(2, '| haste -', 'amnesia - | F F then > W', '| S S then D D');
    expect([duel.wizards[1].history.right.slice(-3), health(duel)]).toEqual(['WWW', [12, 15]]);
  });

  test('a second pair can surrender', () => {
    expect(play(2, 'haste -', '- - then P P').outcomes).toEqual(['lost', 'won']);
  });
});

describe('delayed-effect', () => {
  const waiting = play(2, 'delayed-effect -');
  const banked = (duel) => duel.wizards[0].bank?.spell;

  test.each([
    ['P missile', 'shield'],
    ['P missile bank=right', 'missile'],
    ['- missile bank=left', 'missile'],
  ])('%s banks %s', (move, spell) => {
    const duel = play(waiting, move);
    expect([banked(duel), spellsOn(duel.wizards[0])]).toEqual([spell, []]);
  });

  test('its window is the next three turns', () => {
    expect(banked(play(2, 'delayed-effect missile'))).toBeUndefined();
    expect(banked(play(waiting, '', '', 'missile -'))).toBe('missile');
    expect(banked(play(waiting, '', '', '', 'missile -'))).toBeUndefined();
  });

  test('target and element are given on release', () => {
    expect(health(play(waiting, 'fireball@w1 -', '- - release@w0'))).toEqual([10, 15]);
    expect(monsters(play(waiting, 'summon-elemental -', '- - release element=ice'))).toEqual([
      'm1 ice-elemental null 3',
    ]);
  });

  test('a released summons is the newcomer of the bank', () => {
    expect(health(play(waiting, 'summon-ogre -', '- - release w0.bank=w0'))).toEqual([13, 15]);
  });

  test('a released spell is not banked again, and the enchantment goes on waiting', () => {
    const duel = play(waiting, 'fireball -', 'delayed-effect -', '- - release');
    expect([health(duel), banked(duel), spellsOn(duel.wizards[0])]).toEqual([[15, 10], undefined, ['delayed-effect']]);
  });

  test('a banked short bolt is spent, and stripping empties the bank', () => {
    const duel = play(waiting, 'lightning-bolt-short -', '| remove-enchantment -');
    expect(duel.wizards[0]).toMatchObject({ bank: null, boltSpent: true });
  });
});

describe('permanency', () => {
  const waiting = play(2, 'permanency -');
  const afterwards = (duel) => play(duel, '', '', '', '').wizards.map(spellsOn);

  test.each([
    ['protection-from-evil fear', [['protection-from-evil'], []]],
    ['protection-from-evil fear permanent=right', [[], ['fear']]],
    ['missile fear permanent=left', [[], ['fear']]],
  ])('after %s there stays %j', (move, lasting) => {
    expect(afterwards(play(waiting, move))).toEqual(lasting);
  });

  test('is used up by a cast that fails', () => {
    expect(play(waiting, 'fear - | counter-spell -').wizards.map(spellsOn)).toEqual([[], []]);
  });

  test('goes on waiting if the bank takes the only eligible cast, and never extends a released one', () => {
    const duel = play(2, 'permanency delayed-effect', 'fear -', '- - release');
    expect(spellsOn(duel.wizards[0])).toEqual(['permanency']);
    expect(afterwards(duel)).toEqual([[], []]);
  });

  test('a permanent charm forces its first gesture for ever, and shuts out other mind spells', () => {
    const duel = play(waiting, 'charm-person -', '- - w1=W', 'fear - w1=D', '| F F');
    expect(lastPair(duel, 1)).toBe('W F');
    expect(lastPair(play(duel, 'remove-enchantment -', '| F F'), 1)).toBe('F F');
  });

  test('a permanent confusion keeps its first draw', () => {
    const duel = play(waiting, 'confusion -', '');
    for (const seed of range(10)) expect(lastPair(drawn(duel, seed, '- -', '- -'), 1)).toBe(lastPair(duel, 1));
  });
});

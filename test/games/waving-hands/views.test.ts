import { describe, expect, test } from 'vitest';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { contextOf } from '../kit.ts';
import { attempt, play, see, start, told } from './staging.ts';

const lastRow = (duel, seat) =>
  see(duel, seat)
    .ledger.at(-1)
    .entries.map(({ wizard, left, right }) => `${wizard} ${left} ${right}`);
const threats = (duel, seat) =>
  see(duel, seat).threats.map(
    ({ wizard, hand, spell, missing, rows }) => `${wizard} ${hand} ${spell} ${missing.join('')} ${rows}`,
  );

describe('a sealed move', () => {
  const { state, sealed } = attempt(start(), 0, 'S D');

  test('shows only to its author', () => {
    expect(sealed).toBe(true);
    expect(see(state, 0).submission).toEqual({ left: 'S', right: 'D' });
    for (const seat of [1, null]) {
      expect(see(state, seat)).toEqual(see(attempt(start(), 0, '> W').state, seat));
      expect(see(state, seat).wizards[0].submitted).toBe(true);
    }
  });

  test('has a result that says so, until the last move resolves the turn', () => {
    expect(wavingHands.result(see(state, 0))).toMatchObject({ resolved: false, waitingOn: ['w1'], chronicle: [] });
    expect(wavingHands.result(see(state, null)).resolved).toBeNull();
    const last = attempt(state, 1, '> -');
    expect(last.sealed).toBeUndefined();
    expect(wavingHands.result(see(attempt(last.state, 0, '- -').state, 1)).resolved).toBe(true);
    expect(wavingHands.result(see(last.state, 1))).toMatchObject({ resolved: true, turn: 2, waitingOn: ['w0', 'w1'] });
  });
});

describe('the chronicle', () => {
  test.each([
    ['summon-goblin', 'worked'],
    ['magic-mirror', 'worked'],
    ['counter-spell', 'worked'],
    ['remove-enchantment', 'worked'],
    ['missile', 'destroyed'],
    ['haste', 'destroyed'],
  ])('gives %s, at a monster that is then destroyed, the outcome %s', (spell, outcome) => {
    const doom =
      spell === 'summon-goblin' ? ['summon-ogre -', 'blindness@m1 -'] : ['summon-elemental -', 'fire-storm -'];
    const { chronicle } = see(play(2, doom[0], `${spell}@m1 - | ${doom[1]}`), 0);
    expect(chronicle.findLast(({ values }) => values.spell === spell).values.outcome).toBe(outcome);
    expect(chronicle.find(({ code }) => code === 'monster-died').values.monster).toBe('m1');
  });

  test('gives what changed a wizard’s health, as data and as a sentence', () => {
    expect(see(play(2, 'fireball > | cure-light-wounds -'), null).chronicle.at(-1)).toEqual({
      turn: 1,
      stopped: false,
      code: 'health-changed',
      values: {
        being: 'w1',
        from: 15,
        to: 10,
        damage: 6,
        healing: 1,
        causes: 'cure-light-wounds +1, fireball -5, stab -1',
      },
      text: 'w1 goes from 15 to 10 hp (cure-light-wounds +1, fireball -5, stab -1).',
    });
  });

  test.each([
    ['fear amnesia', 'w0 casts fear at w1, but different mind spells on one subject all fail.'],
    ['fire-storm - | ice-storm -', 'w0 casts fire-storm, but heat and cold cancel each other.'],
    ['missile - | magic-mirror -', 'w0 casts missile at w1; a mirror turns it back on w0.'],
    ['fireball - | ice-storm -', 'The ice-storm spares w1: a fireball and an ice-storm cancel on one subject.'],
  ])('gives the rule behind the outcome of %s', (turn, sentence) => {
    expect(told(play(2, turn), null)).toContain(sentence);
  });

  test('tells of an overridden gesture, and a standing order, only to its author', () => {
    const duel = play(2, 'fear summon-goblin', '- - m1=none | D -');
    expect([told(duel, 0), told(duel, 1)]).toEqual([[], ["Under fear, w1's left hand makes - in place of D."]]);
    expect([0, 1, null].map((seat) => see(duel, seat).monsters[0].order)).toEqual(['none', null, null]);
  });
});

describe('blindness', () => {
  const duel = play(3, 'blindness -', 'summon-goblin >@w1 w0.left=w2 | missile - | resist-heat -');

  test('hides the gestures of others, and for good', () => {
    expect(lastRow(duel, 1)).toEqual(['w0 ? ?', 'w1 D -', 'w2 ? ?']);
    expect(lastRow(duel, 2)).toEqual(['w0 W >', 'w1 D -', 'w2 P -']);
    expect(see(play(duel, '', '', ''), 1).ledger.map(({ entries }) => entries[0].left)).toEqual([
      'D',
      '?',
      '?',
      '?',
      '-',
    ]);
  });

  test('leaves only what reaches the wizard, and their own casts without the outcome', () => {
    expect(told(duel, 1)).toEqual([
      'w1 casts missile at w2, and cannot see what comes of it.',
      'w0 stabs w1 for 1.',
      'w1 goes from 15 to 14 hp (stab -1).',
    ]);
  });

  test('keeps the last sighted picture until a turn is seen again', () => {
    const stale = see(play(duel, '', ''), 1);
    expect(stale).toMatchObject({
      lastSeenTurn: 1,
      monsters: [],
      wizards: [{ hp: 15 }, { hp: 14 }, { hp: 15, enchantments: [] }],
    });
    expect(see(play(duel, '', '', ''), 1)).toMatchObject({ lastSeenTurn: null, monsters: [{ id: 'm1' }] });
  });

  test('hides which spell was banked, even afterwards', () => {
    const banked = play(3, 'blindness - | | delayed-effect -', '| | fireball -', '', '', '');
    expect([0, 1, 2, null].map((seat) => see(banked, seat).wizards[2].bankedSpell)).toEqual([
      'fireball',
      null,
      'fireball',
      null,
    ]);
    expect(see(banked, 1).wizards[2].bankFull).toBe(true);
  });

  test('hides from a spectator all that it hides from the wizard', () => {
    expect(lastRow(duel, null)).toEqual(['w0 ? ?', 'w1 D -', 'w2 ? ?']);
    expect(told(duel, null)).toEqual(['w0 stabs w1 for 1.', 'w1 goes from 15 to 14 hp (stab -1).']);
    expect(see(duel, null)).toMatchObject({ lastSeenTurn: 1, monsters: [], wizards: [{}, {}, { enchantments: [] }] });
    expect(wavingHands.text(see(duel, null))).toContain('A wizard has been blind');
    expect(threats(play(2, 'blindness -', 'S -'), null)).toEqual([]);
    const later = see(play(duel, '', '', ''), null);
    expect(later.ledger.map(({ entries }) => entries[0].left)).toEqual(['D', '?', '?', '?', '-']);
    expect(later).toMatchObject({ lastSeenTurn: null, monsters: [{ id: 'm1' }] });
  });

  test('hides as much from a wizard who is out, who keeps what they saw before', () => {
    const out = play(duel, '| | P P', 'summon-ogre -');
    expect(see(out, 2).ledger.map(({ entries }) => entries[0].left)).toEqual(['D', 'W', '-', '?']);
    expect(see(out, 2).monsters).toEqual([]);
  });

  test('shows a spectator no picture that one wizard saw and another missed', () => {
    const overlapping = play(3, 'blindness -', 'summon-goblin - w0.left=none', 'blindness@w2 -', '', '');
    expect(see(overlapping, 1).lastSeenTurn).toBeNull();
    expect(see(overlapping, 2)).toMatchObject({ lastSeenTurn: 3, monsters: [{ id: 'm1' }] });
    expect(see(overlapping, null)).toMatchObject({ lastSeenTurn: 0, monsters: [] });
  });

  test('hides nothing once the duel is over', () => {
    const over = see(play(duel, 'P P | | P P'), 1);
    expect(JSON.stringify(over.ledger)).not.toContain('?');
    expect(over.chronicle.map(({ text }) => text)).toContain('w1 casts missile at w2.');
  });
});

describe('invisibility', () => {
  const unseen = play(2, 'invisibility -');

  test('hides the gestures, from spectators too, but not the casts', () => {
    const duel = play(unseen, 'missile -');
    for (const seat of [1, null]) {
      expect(see(duel, seat).ledger.at(-1).entries[0]).toMatchObject({ left: '?', right: '?', leftSpell: null });
      expect(told(duel, seat)).toContain('w0 casts missile at w1.');
    }
  });

  test.each([
    ['missile', 'fireball'],
    ['resist-heat@w1', 'fear'],
    ['missile@w0', 'missile'],
    ['summon-goblin', '>'],
  ])('does not show which hand made %s and which %s', (one, other) => {
    expect(see(play(unseen, `${one} ${other}`), 1)).toEqual(see(play(unseen, `${other} ${one}`), 1));
  });
});

describe('a stopped turn', () => {
  const duel = play(3, 'time-stop - | | W -', 'summon-goblin >');

  test('gives the frozen, and spectators, a row of ?', () => {
    expect(lastRow(duel, 0)).toEqual(['w0 W >']);
    expect(lastRow(duel, 1)).toEqual(['w0 ? ?', 'w2 ? ?']);
    expect(lastRow(duel, null)).toEqual(['w0 ? ?', 'w1 ? ?', 'w2 ? ?']);
  });

  test('tells the frozen only what reaches them', () => {
    const codes = (seat) => see(duel, seat).chronicle.flatMap(({ stopped, code }) => (stopped ? [code] : []));
    expect([codes(1), codes(2)]).toEqual([['time-stopped', 'stabbed', 'health-changed'], ['time-stopped']]);
  });

  test('does not break the threats of a frozen opponent', () => {
    expect(threats(play(duel, '| | F -'), 1)).toEqual(['w2 left cause-light-wounds P 1,3']);
  });
});

describe('progress', () => {
  const progress = (duel) =>
    see(duel, 0).progress.map(({ hand, spell, missing }) => `${hand} ${spell} ${missing.join('')}`);

  test('takes each spell’s longest match', () => {
    expect(progress(play(2, 'F -', 'F -', 'F -')).sort()).toEqual([
      'left fireball SSDD',
      'left paralysis F',
      'left summon-troll PSFW',
    ]);
  });

  test('says when the next gesture takes both hands, and counts no lone clap', () => {
    expect(see(play(2, 'C C'), 0).progress).toContainEqual({
      hand: 'left',
      spell: 'magic-mirror',
      made: 1,
      missing: ['w'],
      next: 'W',
      bothHands: true,
    });
    expect(progress(play(2, 'C -'))).toEqual([]);
  });

  test('starts afresh after a cut', () => {
    expect(progress(play(2, 'F D | anti-spell -'))).toEqual([]);
  });
});

describe('threats', () => {
  test('are the hostile spells that lack one gesture, with the rows that match', () => {
    expect(threats(play(2, '', '| D W', '| F P', '| F -', '| D -'), 0)).toEqual(['w1 left lightning-bolt D 2,3,4,5']);
  });

  test('reach two gestures ahead under haste', () => {
    expect(threats(play(2, '| haste -', '| - - then D -'), 0)).toEqual([
      'w1 left amnesia PP 3',
      'w1 left confusion SF 3',
    ]);
  });

  test('leave out a spent short bolt, gestures before a cut, and gestures unseen', () => {
    const run = ['| W -', '| D -', '| D -'];
    expect(threats(play(2, ...run), 0)).toEqual(['w1 left lightning-bolt-short C 1,2,3']);
    expect(threats(play(2, ...run, '| C C', ...run), 0)).toEqual([]);
    expect(threats(play(2, 'anti-spell - | S -'), 0).filter((threat) => threat.startsWith('w1'))).toEqual([]);
    expect(threats(play(2, '| invisibility -', '| S -'), 0)).toEqual([]);
  });

  test('see the whole of the longest spell, even just after a forfeit', () => {
    const duel = play(3, '', '', '', ...[...'PWPFSSS'].map((gesture) => `| ${gesture} -`));
    expect(threats(wavingHands.forfeit(duel, [2], contextOf()), 0)).toContain(
      'w1 left finger-of-death D 4,5,6,7,8,9,10',
    );
  });
});

test.each([
  ['on the turn after the charm', ['charm-person -'], true],
  ['on the first turn of a permanent charm', ['permanency -', 'charm-person -'], true],
  ['once a permanent charm has its gesture', ['permanency -', 'charm-person -', '- - w1=S'], false],
  ['when blind, after the charm has ended', ['charm-person - | blindness -', '- - w1=S'], false],
  ['in a stopped turn', ['charm-person - | time-stop@w0 -'], false],
])('a charmer is asked for a gesture only when it counts: %s', (_, turns, asked) => {
  expect(wavingHands.text(see(play(2, ...turns), 0)).includes('You have charmed w1')).toBe(asked);
});

describe('history', () => {
  const { chapters, text } = wavingHands.history;

  test('state and view keep a window of turns', () => {
    const duel = play(2, ...Array(40).fill('P - | > -'));
    expect(see(duel, 0).ledger.map(({ row }) => row)).toEqual([33, 34, 35, 36, 37, 38, 39, 40]);
    expect(new Set(see(duel, 0).chronicle.map(({ turn }) => turn))).toEqual(new Set([38, 39, 40]));
    expect(duel.episodes).toHaveLength(8);
  });

  test('a sealed move adds no chapter; a turn, a stopped turn and a forfeit each add one', () => {
    const before = play(3, 'summon-goblin -');
    const viewer = { seat: 0, over: false };
    expect(chapters(before, attempt(before, 0, '- -').state, viewer)).toEqual([]);
    expect(chapters(before, play(before, 'time-stop@m1 -'), viewer)).toMatchObject([
      { turn: 2, stopped: false },
      { turn: 2, stopped: true },
    ]);
    expect(text(chapters(before, wavingHands.forfeit(before, [2], contextOf()), viewer))).toBe(
      'In turn 2:\n  w2 forfeits and leaves the duel.',
    );
  });

  test('a chapter hides what the seat could not see, until the duel is over', () => {
    const before = play(2, 'blindness -');
    const firstEntry = (over) => chapters(before, play(before, 'S W'), { seat: 1, over })[0].ledger[0].entries[0].left;
    expect([firstEntry(false), firstEntry(true)]).toEqual(['?', 'S']);
  });
});

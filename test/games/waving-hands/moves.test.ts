import { describe, expect, test } from 'vitest';
import { wavingHands } from '../../../src/games/waving-hands/index.ts';
import { attempt, moveOf, play, see, start } from './staging.ts';

describe('refusals', () => {
  const hastened = play(2, 'haste -');

  test.each([
    ['> >', start(), 'two-stabs', 'right'],
    ['- - then > >', hastened, 'two-stabs', 'second.right'],
    ['- >@w0', start(), 'stab-at-self', 'targets.right'],
    ['D:missile -', start(), 'spell-incomplete', 'spells.left'],
    ['W:magic-mirror W', play(2, 'C -'), 'spell-incomplete', 'spells.left'],
    [
      'C:lightning-bolt-short C',
      play(2, 'lightning-bolt-short -', 'W -', 'D -', 'D -'),
      'spell-incomplete',
      'spells.left',
    ],
    ['F - then D:missile -', hastened, 'spell-incomplete', 'second.spells.left'],
    ['- - then - -', start(), 'not-hastened', 'second'],
    ['- - then - -', play(hastened, 'time-stop -'), 'not-hastened', 'second'],
    ['- - release', start(), 'bank-empty', 'release'],
    ['S@w2 -', start(), 'no-such-wizard', 'targets'],
    ['- - w3.left=w1', start(), 'no-such-wizard', 'monsterOrders'],
    ['- - m1=w10', start(), 'no-such-wizard', 'monsterOrders'],
    ['- - w2=P', start(), 'no-such-wizard', 'charmGestures'],
  ])('%s is refused, in a preview too (%#)', (notation, duel, code, path) => {
    const refusal = attempt(duel, 0, notation);
    expect(refusal).toMatchObject({ code, errors: [{ path }] });
    expect(wavingHands.preview.preview(see(duel, 0), moveOf(notation))).toEqual(refusal);
  });

  test.each([
    ['a spell named for a gesture that fear forbids', play(2, 'S - | fear -'), 'D:missile -'],
    ['a spell that the first pair prepares', hastened, 'S - then D:missile -'],
    ['fields that do not apply', start(), 'F@m7/right - m2=w1.bank w1=P element=ice bank=left'],
  ])('%s is accepted', (_, duel, notation) => {
    expect(attempt(duel, 0, notation)).toHaveProperty('state');
  });

  test.each([
    { left: 'X' },
    { right: undefined },
    { spells: { left: 'sleep' } },
    { targets: { left: 'w1.foot' } },
    { targets: { middle: 'w1' } },
    { monsterOrders: { w1: 'w0' } },
    { charmGestures: { m1: 'P' } },
    { element: 'earth' },
    { second: { left: 'S' } },
  ])('the schema refuses %j', (fields) => {
    expect(wavingHands.schemas.move.safeParse({ left: 'S', right: 'D', ...fields }).success).toBe(false);
  });
});

describe('notation', () => {
  test.each([
    ['sd', { left: 'S', right: 'D' }],
    ['stab, -', { left: '>', right: '-' }],
    [
      'W : summon-goblin  D @ m1',
      { left: 'W', right: 'D', spells: { left: 'summon-goblin' }, targets: { right: 'm1' } },
    ],
    ['F@w1/right -', { left: 'F', right: '-', targets: { left: 'w1' }, victimHands: { left: 'right' } }],
    ['S - D -', { left: 'S', right: '-', second: { left: 'D', right: '-' } }],
    [
      '- - m1=none w0.left=m1 w1=> element=ice bank=left permanent=right release@w1/left',
      {
        left: '-',
        right: '-',
        monsterOrders: { m1: 'none', 'w0.left': 'm1' },
        charmGestures: { w1: '>' },
        element: 'ice',
        bankHand: 'left',
        permanentHand: 'right',
        release: { target: 'w1', victimHand: 'left' },
      },
    ],
  ])('reads %s', (notation, move) => {
    expect(moveOf(notation)).toEqual(move);
  });

  test.each([
    ['', 'one gesture for each hand'],
    ['S D F', 'one gesture for each hand'],
    ['S X', 'the gestures are'],
    ['S D:zap', 'no such spell'],
    ['S D@bob', 'a target is'],
    ['S D m1=', 'a target or none'],
    ['S D __proto__=w1', 'before = comes'],
  ])('says what is wrong with "%s"', (notation, why) => {
    expect(wavingHands.parse(notation, see(start(), 0))).toMatchObject({
      code: 'bad-notation',
      detail: expect.stringContaining(why),
    });
  });
});

describe('preview', () => {
  const preview = (duel, notation) => wavingHands.preview.preview(see(duel, 0), moveOf(notation));

  test('gives each hand’s options with their default targets, and what it will cast', () => {
    expect(preview(play(2, 'W -', 'F -'), 'P >').hands).toMatchObject([
      {
        options: [
          { spell: 'cause-light-wounds', defaultTarget: 'w1' },
          { spell: 'shield', defaultTarget: 'w0' },
        ],
        casts: 'cause-light-wounds',
        target: 'w1',
      },
      { options: [], casts: null, target: 'w1' },
    ]);
  });

  test('shows a conflict', () => {
    const report = preview(play(2, 'W P', 'W P', 'W W'), 'S S');
    expect(report.conflicts).toEqual([
      { second: false, hand: 'left', spell: 'counter-spell', givesWayTo: 'invisibility' },
    ]);
    expect(wavingHands.preview.text(report).split('\n')).toEqual([
      'Your left hand makes S and casts nothing. It could name counter-spell at',
      '  w0.',
      'Your right hand makes S and casts invisibility at w0.',
      'counter-spell gives way to invisibility: they share a last gesture.',
    ]);
  });

  test('applies the overrides that are known, and warns of the rest', () => {
    expect(preview(play(2, 'W - | paralysis -'), 'F P')).toMatchObject({
      surrenders: true,
      hands: [{ gesture: 'P', overridden: true }, { overridden: false }],
    });
    expect(preview(play(2, '| confusion -'), 'C F').warnings.map(({ code }) => code)).toEqual([
      'uncertain',
      'lone-clap',
    ]);
  });

  test('is only for a wizard who can move', () => {
    expect(wavingHands.preview.preview(see(start(), null), moveOf('S D'))).toMatchObject({ code: 'not-your-turn' });
    expect(preview(play(2, '| time-stop -'), 'S D')).toMatchObject({ code: 'not-your-turn' });
  });
});

test('the spell book has the 40 spells, and no hand can complete two of one length', () => {
  const { items } = wavingHands.tools[0].run(undefined, null);
  expect(items).toHaveLength(40);
  const sequences = items.flatMap((spell) => spell.sequences.map((sequence) => sequence.join('').toUpperCase()));
  expect(new Set(sequences).size).toBe(41);
});

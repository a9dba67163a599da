import { expect, test } from 'vitest';
import { notate, parse } from '../../../src/games/scoundrel/notation.ts';
import { accepted } from '../kit.ts';
import { after, seenBy } from './runs.ts';

const DECK = 'D5 S9 H2 S8 C9 S12 H7';
const view = seenBy(after(DECK, 'D5, S9, H2'));

test.each([
  ['fight S8', 'fight S8'],
  ['fight C9', 'fight C9 bare'],
  ['fight C9 weapon', 'fight C9'],
  [' FIGHT \t s8  Bare\n', 'fight S8 bare'],
  ['s8', 'fight S8'],
  ['s8 bare', 'fight S8 bare'],
  ['h7', 'drink H7'],
  ['10d', 'equip D10'],
  ['fight QS', 'fight S12 bare'],
  ['fight ca', 'fight C14 bare'],
  ['Avoid', 'avoid'],
])('%j is read as %j', (notation, meant) => {
  expect(notate(accepted(parse(notation, view)))).toBe(meant);
});

test('a plain fight follows the weapon rule, and is bare with no weapon', () => {
  expect(parse('fight C9', seenBy(after(DECK, 'D5, S9, H2', 'weaker-or-equal')))).toMatchObject({ weapon: true });
  expect(parse('fight S9', seenBy(after(DECK)))).toMatchObject({ weapon: false });
});

test.each([
  ['', '"" is not a move'],
  ['fight', '"fight" is not a move'],
  ['avoid S8', 'is not a move'],
  ['drink H7 bare', 'is not a move'],
  ['fight S8 bare now', 'is not a move'],
  ['fight S15', '"s15" is not a card'],
  ['drink HK', '"hk" is not a card'],
  ['fight @everyone', '"＠everyone" is not a card'],
])('%j is refused', (notation, detail) => {
  expect(parse(notation, view)).toMatchObject({ code: 'invalid-notation', detail: expect.stringContaining(detail) });
});

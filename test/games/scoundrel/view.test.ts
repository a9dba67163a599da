import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoundrel } from '../../../src/games/scoundrel/index.ts';
import { forfeit } from '../../../src/games/scoundrel/rules.ts';
import { viewerAt } from '../kit.ts';
import { after, randomRuns, seenBy } from './runs.ts';

const DECK = 'S14 C13 S12 C11 D7 H3 S9 C9 H8 D2 S5 C2';
const board = (state) => scoundrel.text(seenBy(state));

test('the view gives what a card counter knows, and the order of the deck only at the end', () => {
  const state = after(DECK, 'avoid, D7, S9');
  expect(seenBy(state)).toMatchObject({
    cardsLeft: 8,
    cardsToCome: ['S5', 'S12', 'S14', 'C2', 'C11', 'C13', 'D2', 'H8'],
    avoided: ['S14', 'C13', 'S12', 'C11'],
    weapon: { card: 'D7', value: 7, limit: 9, reach: 8, kills: ['S9'] },
    deck: [],
  });
  expect(seenBy(forfeit(state)).deck).toEqual(['H8', 'D2', 'S5', 'C2', 'S14', 'C13', 'S12', 'C11']);
});

test('the avoided cards are those of the deck that have been in a room', () => {
  const property = fc.property(randomRuns(44), ({ states }) => {
    const shown = new Set();
    for (const state of states) {
      for (const card of state.room) shown.add(card);
      expect(seenBy(state).avoided).toEqual(state.deck.filter((card) => shown.has(card)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a concealed viewer is shown no card and no move, during the run or after it', () => {
  const property = fc.property(randomRuns(44), ({ states, final }) => {
    for (const state of [...states, forfeit(states[0])]) {
      const view = scoundrel.view(state, viewerAt(null, true));
      const shown = JSON.stringify([view, scoundrel.result(view), scoundrel.text(view)]);
      expect(shown).not.toMatch(/[SCDH]\d|"type"/);
      expect(view).toMatchObject({ concealed: true, health: seenBy(state).health, cardsLeft: state.deck.length });
    }
    expect(scoundrel.view(final, viewerAt(null, true)).score).toBe(seenBy(final).score);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test("undo and redo are the referee's to tell", () => {
  const viewer = { ...viewerAt(0), canRedo: true };
  expect(scoundrel.view(after(DECK), viewer)).toMatchObject({ canUndo: false, canRedo: true });
});

test.each([
  ['avoid', { damage: 0, healed: 0, newRoom: true }],
  ['avoid, D7, S9', { damage: 2, healed: 0, newRoom: false }],
  ['avoid, D7, S9, H3', { damage: 0, healed: 2, newRoom: true }],
  ['S14, C13', { damage: 13, healed: 0, newRoom: false }],
])('the result of %s', (script, result) => {
  expect(scoundrel.result(seenBy(after(DECK, script)))).toMatchObject(result);
});

test('the board shows each move with its effect', () => {
  expect(board(after(DECK, 'avoid, D7, S9, H3'))).toMatchInlineSnapshot(`
    "Scoundrel (weaker)
    You drank H3 and healed 2.
    Health  [####################] 20/20
    Weapon  D7, last killed S9: it can strike monsters up to 8

    Room: play 3 cards; one stays for the next room.
      C9  monster  > fight C9 bare  take 9
      H8  potion   > drink H8       heal 0
      D2  weapon   > equip D2       blocks 2, replaces D7
      S5  monster  > fight S5       no damage with D7
                   > fight S5 bare  take 5
                   > avoid          put the room under the deck

    Deck: 5 cards.
    1 unseen, in unknown order:
      monsters  2
    4 avoided, to return in this order:
      S14 C13 S12 C11"
  `);
});

test.each([
  ['Doomed: no way through this room', after(DECK, 'S14')],
  ['take 13 and die', after(DECK, 'S14')],
  ['heal 0: one potion a room', after('H2 H3 S4', 'H2')],
  ['Last room: play every card.', after('H2 H3 S4')],
  ['it is spent', after('D5 S2 S4', 'D5, S2')],
  ['Score 29: 20 health, and 9 for the last potion.', after('S2 H9', 'S2, H9')],
  ['You left the dungeon. Score -6: 0 health, less 6', forfeit(after('S2 S4'))],
])('the board says %j', (words, state) => {
  expect(board(state)).toContain(words);
});

test('every board fits 72 columns', () => {
  const property = fc.property(randomRuns(44, 30), ({ states }) =>
    states.every((state) => !/.{73}/.test(board(state))),
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
});

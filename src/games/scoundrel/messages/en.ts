import { listed, plural } from '../../../text/english.ts';
import { ENGLISH_NOTATION } from '../../../text/vocabulary.ts';
import { type Card, type Role, strengthOf, VERBS } from '../cards.ts';
import type { WeaponRule } from '../dungeon.ts';
import type { Reasons } from '../reasons.ts';

export type NotationWord = 'fight' | 'equip' | 'drink' | 'avoid' | 'bare' | 'weapon';

const CARDS = 'The cards are S2 to S14, C2 to C14, D2 to D10 and H2 to H10.';

const reasons: Reasons = {
  'avoid-deadly': () => 'Avoid this room: every way through it kills you.',
  'avoid-costly': ({ cost }) => `Avoid this room: the cheapest way through it costs ${cost} health.`,
  'avoid-for-later': ({ cards }) => `Avoid this room: it saves ${listed(cards.split(' '))} for later.`,
  'avoid-to-scout': () => 'Avoid this room: you see more of the deck for free, and know when these return.',
  'avoid-to-reorder': () => 'Avoid this room: the rest of the deck plays better with these cards last.',
  'equip-first': ({ card, value }) => `Equip ${card}: you have no weapon, and it takes ${value} off a blow.`,
  'equip-better': ({ card, held }) => `Equip ${card}: it is stronger than ${held}.`,
  'equip-fresh': ({ card, held, reach }) =>
    `Equip ${card}: it can strike any monster, and ${held} none above ${reach}.`,
  'equip-to-clear': ({ card, held }) =>
    `Equip ${card}: it is weaker than ${held}, but is the best way on through this room.`,
  'equip-in-passing': ({ card, next }) =>
    `Equip ${card} only to clear it from the room, since ${next} will replace it.`,
  'drink-to-heal': ({ card, healed }) => `Drink ${card}: it heals ${healed}.`,
  'drink-to-clear': ({ card }) => `Drink ${card}: it heals nothing, but clears a card at no cost in health.`,
  'drink-for-bonus': ({ card, bonus }) =>
    `Drink ${card}: ending on a potion at full health adds ${bonus} to your score.`,
  'fight-armed': ({ card, weapon, damage }) =>
    `Fight ${card} with ${weapon}: it cuts the damage from ${strengthOf(card)} to ${damage}.`,
  'fight-bare': ({ card, damage }) =>
    `Fight ${card} with bare hands, for ${damage} damage: you hold no weapon that can strike it.`,
  'fight-bare-to-spare': ({ card, damage, weapon }) =>
    `Fight ${card} with bare hands, for ${damage} damage: it keeps the limit of ${weapon} where it is.`,
};

export const en = {
  about: {
    rules:
      'Get through a deck of 44 cards alive, from 20 health. Each room is four cards: play three in any order, and ' +
      'the fourth stays for the next room. Monsters (S and C) cost their value in health. A weapon (D) takes its ' +
      'value off the blow, but each monster that it strikes must be weaker than its last. Potions (H) heal, once a ' +
      'room and up to 20. You may avoid a room, which goes under the deck, but never two in a row. A win scores ' +
      'the health left; a death scores minus the monsters left.',
    credit: 'Scoundrel is by Zach Gage and Kurt Bieg (2011).',
    variants: {
      weaker: 'After a kill, a weapon may strike only weaker monsters.',
      'weaker-or-equal': "The designers' rule: it may also strike a monster of equal value.",
    },
    notation:
      'A verb and a card, or `avoid`. `fight` uses the weapon where it may; add `bare` or `weapon` to insist. ' +
      'A card alone takes the verb that fits it. Commas part several moves in one request.',
  },
  notation: ENGLISH_NOTATION,
  issues: {
    card: `Not a card. ${CARDS}`,
    emptyDeck: 'A deck needs at least one card.',
    longDeck: 'A deck has at most 44 cards.',
  },
  refusals: {
    'card-not-in-room': ({ card, room }: { card: Card; room: readonly Card[] }) =>
      `${card} is not in the room, which holds ${listed(room)}.`,
    'wrong-card-type': ({ card, role }: { card: Card; role: Role }) => `${card} is a ${role}: ${VERBS[role]} it.`,
    'no-weapon': ({ card }: { card: Card }) => `You have no weapon. Fight ${card} with bare hands.`,
    'weapon-limit': ({ card, weapon, kill, rule }: { card: Card; weapon: Card; kill: Card; rule: WeaponRule }) =>
      `Your ${weapon} last killed ${kill}, so it can strike only ` +
      `${rule === 'weaker' ? 'weaker monsters' : 'monsters that are no stronger'}. Fight ${card} with bare hands.`,
    'avoid-after-move': () => 'You have begun this room, so you can no longer avoid it.',
    'avoid-twice': () => 'You avoided the room before this one, and cannot avoid two in a row.',
    'avoid-last-room': () => 'This is the last room, so it cannot be avoided.',
    'invalid-notation:move': ({ typed }: { typed: string }) =>
      `"${typed}" is not a move. Try "fight S14", "fight S14 bare", "equip D5", "drink H7" or "avoid".`,
    'invalid-notation:card': ({ typed }: { typed: string }) => `"${typed}" is not a card. ${CARDS}`,
    'invalid-request:repeated-card': ({ card }: { card: Card }) => `The deck has ${card} twice.`,
    'assist-not-allowed': () => 'There is no hint while the cards are hidden from you.',
    'game-over': () => 'The run is over, so there is no move to suggest.',
  },
  board: {
    variants: { weaker: 'weaker', 'weaker-or-equal': 'weaker-or-equal' },
    labels: { health: 'Health', weapon: 'Weapon', room: 'Room', deck: 'Deck' },
    role: { monster: 'monster', weapon: 'weapon', potion: 'potion' },
    roles: { monster: 'monsters', weapon: 'weapons', potion: 'potions' },
    unarmed: 'none',
    fresh: (card: Card) => `${card}, fresh: it can strike any monster`,
    spent: (card: Card, kill: Card) => `${card}, last killed ${kill}: it is spent`,
    worn: (card: Card, kill: Card, reach: number) =>
      `${card}, last killed ${kill}: it can strike monsters up to ${reach}`,
    fought: (card: Card, armed: boolean, damage: number) =>
      `You fought ${card} with ${armed ? 'your weapon' : 'bare hands'} and took ${damage} damage.`,
    equipped: (card: Card) => `You equipped ${card}.`,
    drank: (card: Card, healed: number) => `You drank ${card} and healed ${healed === 0 ? 'nothing' : healed}.`,
    avoided: 'You avoided a room.',
    ifFought: (damage: number, weapon: Card | null, fatal: boolean) =>
      `${damage === 0 ? 'no damage' : `take ${damage}`}${weapon ? ` with ${weapon}` : ''}${fatal ? ' and die' : ''}`,
    ifEquipped: (value: number, held: Card | null) => `blocks ${value}${held ? `, replaces ${held}` : ''}`,
    ifDrunk: (healing: number) => `heal ${healing}`,
    ifWasted: 'heal 0: one potion a room',
    ifAvoided: 'put the room under the deck',
    room: (toPlay: number) => `Room: play ${plural(toPlay, 'card')}; one stays for the next room.`,
    lastRoom: 'Last room: play every card.',
    doomed: 'Doomed: no way through this room. Play on for a better score.',
    cards: (count: number) => plural(count, 'card'),
    unseen: (count: number) => `${count} unseen, in unknown order:`,
    returning: (count: number) => `${count} avoided, to return in this order:`,
    won: (score: number, health: number, bonus: number) =>
      `You cleared the dungeon. Score ${score}${bonus > 0 ? `: ${health} health, and ${bonus} for the last potion` : ''}.`,
    lost: (forfeited: boolean, score: number, health: number, monsters: number) =>
      `${forfeited ? 'You left the dungeon' : 'You died'}. Score ${score}: ${health} health, less ${monsters} for the monsters left.`,
    endings: { won: 'Won', lost: 'Lost', forfeited: 'Forfeited' },
    ended: (ending: string, score: number) => `${ending}, with a score of ${score}.`,
    concealed: 'The cards are hidden while others can still play this deal.',
  },
  tier: 'A move, the reason for it, and a plan for the rest of the room.',
  hint: {
    reasons,
    sequel: (moves: readonly string[]) => `Then ${moves.join(', ')}.`,
    outlooks: {
      'sure-win': 'A win is certain with the right play.',
      'sure-loss': 'No win is left, so this plays for the best score.',
    },
  },
  analysis: {
    verdicts: {
      winnable: 'This deal could be won.',
      unwinnable: 'This deal could not be won: every line was tried.',
      unknown: 'No win was found for this deal, but not every line was tried.',
    },
    scores: (score: number, best: number) => `You scored ${score}. The best line found scores ${best}:`,
    forfeited: (number: number) => `The run was forfeited at move ${number} with a win still there.`,
    lostAt: (number: number, move: string, proved: boolean) =>
      `No win was ${proved ? 'left' : 'found'} after move ${number}, ${move}.`,
    instead: (score: number) => `With the deck known, this wins in its place, with ${score}:`,
    deal: 'The deal, top first:',
  },
  scoring: {
    best: 'Best score',
    average: 'Average score',
    decimal: (value: number) => value.toFixed(2),
    histogram: 'Runs by score',
    order: 'By best score, then by average score.',
  },
};

export type Words = typeof en;

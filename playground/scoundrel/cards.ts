import type { Schemas } from '../api.ts';
import { type Child, h } from '../dom.ts';
import { icon } from '../widgets.ts';

export type Card = Schemas['ScoundrelCard'];
export type Move = Schemas['ScoundrelMove'];

const SUITS = {
  S: {
    pip: '♠',
    name: 'spades',
    role: 'monster',
    art: 'M5 21V11a7 7 0 0 1 14 0v10l-2.3-2-2.4 2-2.3-2-2.3 2-2.4-2zM8.5 10l2 1.2M15.5 10l-2 1.2M10.5 15.5q1.5-2 3 0',
  },
  C: {
    pip: '♣',
    name: 'clubs',
    role: 'monster',
    art: 'M6 9Q2.5 7 3.5 3 5 6 8.5 6.5h7Q19 6 20.5 3q1 4-2.5 6 2 11-6 12Q4 20 6 9zM8.5 11l2 1M15.5 11l-2 1M8.5 16h7M10 16v1.6M14 16v1.6',
  },
  D: {
    pip: '♦',
    name: 'diamonds',
    role: 'weapon',
    art: 'M21 3l-1 4.5L10.5 17 7 13.5 16.5 4zM5 11.5l7.5 7.5M8.5 15.5 4 20M3 19l2 2M17 7l-6 6',
  },
  H: {
    pip: '♥',
    name: 'hearts',
    role: 'potion',
    art: 'M9 3h6M10 3v5.3a6.6 6.6 0 1 0 4 0V3M5.6 14q3.2-2 6.4 0t6.4 0M10 17.5h.1M13.5 18.3h.1',
  },
} as const;
const COURT: Readonly<Record<number, string>> = { 11: 'J', 12: 'Q', 13: 'K', 14: 'A' };

export const strengthOf = (card: Card): number => Number(card.slice(1));

function suitOf(card: Card): (typeof SUITS)[keyof typeof SUITS] {
  return Object.entries(SUITS).find(([letter]) => card.startsWith(letter))?.[1] ?? SUITS.S;
}

export const roleOf = (card: Card): string => suitOf(card).role;

/** U+FE0E keeps a phone from drawing the suit as an emoji. */
const indexOf = (card: Card): string => `${COURT[strengthOf(card)] ?? strengthOf(card)}${suitOf(card).pip}\uFE0E`;
const labelOf = (card: Card): string => `${roleOf(card)} ${strengthOf(card)} of ${suitOf(card).name}`;

export function faceOf(card: Card): Child {
  const { role, art } = suitOf(card);
  return h(
    'div',
    { class: `card ${role}`, role: 'img', 'aria-label': labelOf(card) },
    h('b', {}, indexOf(card)),
    icon(art),
    h('span', {}, `${role} ${strengthOf(card)}`),
  );
}

export function chipOf(card: Card): Child {
  return h('span', { class: `chip ${roleOf(card)}`, role: 'img', 'aria-label': labelOf(card) }, indexOf(card));
}

const isCard = (word: string): word is Card => /^[SCDH]\d+$/.test(word);

/** The server's sentences name cards as S12. */
export function withChips(sentence: string): Child {
  return sentence.split(/\b/).map((word) => (isCard(word) ? chipOf(word) : word));
}

export function verbOf(move: Move): string {
  if (move.type === 'fight') return move.weapon ? 'Strike' : 'Punch';
  return { equip: 'Equip', drink: 'Drink', avoid: 'Avoid the room' }[move.type];
}

export function phraseOf(move: Move): Child {
  return h('span', {}, verbOf(move), move.type !== 'avoid' && [' ', chipOf(move.card)]);
}

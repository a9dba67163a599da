import { range, sum } from '../../lib/lists.ts';

/** A suit letter and a value, such as `S14` or `H7`. */
export type Card = string;
export type Role = 'monster' | 'weapon' | 'potion';

const suit = (letter: string, highest: number): Card[] => range(highest - 1).map((index) => `${letter}${index + 2}`);

/** The whole dungeon, in the order in which cards are sorted. Seeded deals shuffle it, so it must never change. */
export const CARDS: readonly Card[] = [...suit('S', 14), ...suit('C', 14), ...suit('D', 10), ...suit('H', 10)];

export const VERBS = { monster: 'fight', weapon: 'equip', potion: 'drink' } as const satisfies Record<Role, string>;

export function roleOf(card: Card): Role {
  if (card.startsWith('D')) return 'weapon';
  return card.startsWith('H') ? 'potion' : 'monster';
}

export function strengthOf(card: Card): number {
  return Number(card.slice(1));
}

export function withRole(cards: readonly Card[], role: Role): Card[] {
  return cards.filter((card) => roleOf(card) === role);
}

export function monsterTotal(cards: readonly Card[]): number {
  return sum(withRole(cards, 'monster').map(strengthOf));
}

/** In an order that tells nothing of the order given. */
export function sorted(cards: readonly Card[]): Card[] {
  const present = new Set(cards);
  return CARDS.filter((card) => present.has(card));
}

// The cards, with the art of the server's pictures.
import type { VNode } from 'preact';
import { CARDS, type Card, roleOf, strengthOf } from '../../src/games/scoundrel/cards.ts';
import { suitOf } from '../../src/games/scoundrel/picture/cards.ts';
import { Icon } from '../frame/widgets.tsx';
import { words } from './messages/index.ts';

const COURT: Readonly<Record<number, string>> = { 11: 'J', 12: 'Q', 13: 'K', 14: 'A' };

export const nameOf = (card: Card): string => `${words().roles[roleOf(card)]} ${strengthOf(card)}`;

const Pip = ({ card }: { card: Card }): VNode => (
  <svg class="pip" viewBox="-7 -7 14 14" aria-hidden="true">
    <path d={suitOf(card).pip} />
  </svg>
);

export function Face({ card }: { card: Card }): VNode {
  return (
    <span class={`card ${roleOf(card)}`} role="img" aria-label={nameOf(card)}>
      <b>
        {COURT[strengthOf(card)] ?? strengthOf(card)}
        <Pip card={card} />
      </b>
      <Icon path={suitOf(card).art} />
      <span>{nameOf(card)}</span>
    </span>
  );
}

/** A card in a line of text. It shows its value, which is what a player adds up. */
export function Chip({ card }: { card: Card }): VNode {
  return (
    <span class={`chip ${roleOf(card)}`} role="img" aria-label={nameOf(card)}>
      {strengthOf(card)}
      <Pip card={card} />
    </span>
  );
}

export const chipsOf = (cards: readonly Card[]): VNode[] => cards.map((card) => <Chip key={card} card={card} />);

/** The server's sentences name a card as S12. */
export function WithChips({ text }: { text: string }): VNode {
  return <>{text.split(/\b/).map((word, index) => (CARDS.includes(word) ? <Chip key={index} card={word} /> : word))}</>;
}

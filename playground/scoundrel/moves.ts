// What a move will do, said before it is made.
import { type Card, strengthOf } from '../../src/games/scoundrel/cards.ts';
import { MAX_HEALTH } from '../../src/games/scoundrel/dungeon.ts';
import { words } from './messages/index.ts';
import type { CardMove, Move, View } from './types.ts';

const isBare = (move: Move): boolean => move.type === 'fight' && !move.weapon;

/** With the weapon first, where it may be used. */
export function movesOn({ legalMoves }: View, card: Card | undefined): CardMove[] {
  return legalMoves
    .flatMap(({ move }) => (move.type !== 'avoid' && move.card === card ? [move] : []))
    .sort((one, other) => Number(isBare(one)) - Number(isBare(other)));
}

export function verbOf(move: Move): string {
  return words().verbs[isBare(move) ? 'punch' : move.type];
}

function damageOf({ weapon }: View, move: Move): number {
  if (move.type !== 'fight') return 0;
  return Math.max(0, strengthOf(move.card) - (move.weapon ? (weapon?.value ?? 0) : 0));
}

export const isFatal = (view: View, move: Move): boolean => damageOf(view, move) >= view.health;

export function effectOf(view: View, move: CardMove): string {
  const { effects } = words();
  const strength = strengthOf(move.card);
  if (move.type === 'equip') return effects.blocks(strength);
  if (move.type === 'drink')
    return view.potionUsed ? effects.wasted : `+${Math.min(strength, MAX_HEALTH - view.health)}`;
  const damage = damageOf(view, move);
  if (damage === 0) return effects.unhurt;
  return isFatal(view, move) ? `−${damage} ${effects.fatal}` : `−${damage}`;
}

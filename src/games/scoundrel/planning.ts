// Between the game's cards and moves, and the numbers that the searches use.
import { itemAt } from '../../lib/lists.ts';
import type { Card } from './cards.ts';
import { moveFor } from './rules.ts';
import type { Move, View } from './schemas.ts';
import { avoids, type Exit, faceOf, type Position, stepsOf } from './search/position.ts';

/** The position in a view, with the deck taken to lie as given and its top `unseen` cards not yet shown. */
export function positionOf(view: View, deck: readonly Card[], unseen: number): Position {
  return {
    health: view.health,
    weapon: view.weapon?.value ?? 0,
    reach: view.weapon?.reach ?? 0,
    rule: view.weaponRule,
    room: view.room.map(faceOf),
    deck: deck.map(faceOf),
    unseen,
    potionUsed: view.potionUsed,
    canAvoid: view.canAvoid,
  };
}

export function movesOf(exit: Exit, room: readonly Card[]): Move[] {
  if (avoids(exit)) return [{ type: 'avoid' }];
  return stepsOf(exit).map(({ slot, armed }) => moveFor(itemAt(room, slot), armed));
}

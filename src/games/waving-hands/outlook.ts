import type { Refusal } from '../../lib/refusal.ts';
import { type Binding, foreseenBinding, UNBOUND } from './binding.ts';
import { IDLE_PAIR, isGesture, type Pair } from './gestures.ts';
import type { Submitter } from './legality.ts';
import { messages } from './messages/index.ts';
import { casterOf, pairsMade } from './reading.ts';
import { SPELLS } from './spells.ts';
import { isDuelling } from './state.ts';
import type { EnchantmentView, MonsterView, View, WizardView } from './view-schema.ts';

/** What a wizard who is about to move knows, worked out from their view. Previews, hints and bots begin here. */
export interface Outlook {
  readonly view: View;
  readonly self: WizardView;
  readonly submitter: Submitter;
  readonly field: { readonly wizards: readonly WizardView[]; readonly monsters: readonly MonsterView[] };
  /** The mind spell that rules this turn. */
  readonly mind: EnchantmentView | undefined;
  /** What it is known to force. */
  readonly binding: Binding;
  /** A random draw or a charmer will decide one gesture. */
  readonly uncertain: boolean;
}

export function outlookOf(view: View): Outlook | Refusal {
  const self = view.wizards.find(({ id }) => id === view.you);
  if (view.over) return messages.refuse('game-over', {});
  if (!self || !isDuelling(self)) return messages.refuse('not-your-turn:out', {});
  if (self.frozen) return messages.refuse('not-your-turn:frozen', {});
  const mind = view.stopped ? undefined : self.enchantments.find(({ spell }) => SPELLS[spell].mind);
  const binding = mind ? foreseenBinding(mind, lastPairOf(view, self)) : UNBOUND;
  const { history, boltSpent } = casterOf(view.ledger, self);
  const { id, hastened, bankFull } = self;
  return {
    view,
    self,
    submitter: { id, history, boltSpent, seats: view.wizards.length, hastened, hasBanked: bankFull },
    field: { wizards: view.wizards.filter(isDuelling), monsters: view.monsters },
    mind,
    binding: binding ?? UNBOUND,
    uncertain: binding === null,
  };
}

function lastPairOf(view: View, self: WizardView): Pair {
  const { left, right } = pairsMade(view.ledger, self.id).at(-1)?.entry ?? IDLE_PAIR;
  return isGesture(left) && isGesture(right) ? { left, right } : IDLE_PAIR;
}

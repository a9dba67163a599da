import { type Gesture, type Hand, isDoubleStab, type Pair } from './gestures.ts';
import type { SpellId } from './spells.ts';

/** What a mind spell does to a wizard's hands for one turn. */
export interface Binding {
  readonly forces: Partial<Pair>;
  readonly afraid: boolean;
}

export const UNBOUND: Binding = { forces: {}, afraid: false };

const STIFFENED: Partial<Record<Gesture, Gesture>> = { C: 'F', S: 'D', W: 'P' };
const TOO_BOLD: readonly Gesture[] = ['C', 'D', 'F', 'S'];

/** The binding of a mind spell, or null where a random draw or a charmer has yet to decide it. */
export function foreseenBinding(
  mind: { readonly spell: SpellId; readonly hand?: Hand | null; readonly forces?: Partial<Pair> | null },
  lastPair: Pair,
): Binding | null {
  if (mind.forces) return { forces: mind.forces, afraid: false };
  if (mind.spell === 'fear') return { forces: {}, afraid: true };
  if (mind.spell === 'amnesia') return { forces: lastPair, afraid: false };
  if (mind.spell !== 'paralysis') return null;
  const hand = mind.hand ?? 'left';
  return { forces: { [hand]: STIFFENED[lastPair[hand]] ?? lastPair[hand] }, afraid: false };
}

/** The pair that is really made. */
export function obey(pair: Pair, { forces, afraid }: Binding): Pair {
  const gesture = (hand: Hand): Gesture => forces[hand] ?? (afraid && TOO_BOLD.includes(pair[hand]) ? '-' : pair[hand]);
  const made = { left: gesture('left'), right: gesture('right') };
  if (isDoubleStab(made)) made[forces.left === '>' ? 'right' : 'left'] = '-';
  return made;
}

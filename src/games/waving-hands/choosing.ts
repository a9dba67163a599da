import { type Binding, obey } from './binding.ts';
import { extended, HANDS, type Hand, type History, IDLE_PAIR, type Pair } from './gestures.ts';
import { type Caster, completedSpells } from './matching.ts';
import { isJoint, lengthOf, type SpellId } from './spells.ts';
import type { Submission, SubmittedPair } from './submission.ts';

/** A spell that a hand casts. A target or victim's hand that is missing takes its default. */
export interface Choice {
  readonly hand: Hand;
  readonly spell: SpellId;
  readonly target?: string | undefined;
  readonly victimHand?: Hand | undefined;
}

/** Two picks wanted the same gesture, and only one could have it. */
export interface Conflict {
  readonly winner: Choice;
  readonly loser: Choice;
}

export interface PlayedPair {
  readonly submitted: Pair;
  readonly made: Pair;
  /** With this pair in it. */
  readonly history: History;
  readonly completed: Readonly<Record<Hand, readonly SpellId[]>>;
  /** Left before right. */
  readonly choices: readonly Choice[];
  readonly conflict: Conflict | null;
  readonly stab: { readonly hand: Hand; readonly target: string | undefined } | null;
}

interface Pick extends Choice {
  readonly named: boolean;
}

const UNDECLINABLE: readonly SpellId[] = ['fire-storm', 'ice-storm', 'summon-elemental'];

/** The one pair of a turn, or the two of a hastened one. */
export function pairsOf(submission: Submission, hastened: boolean): SubmittedPair[] {
  return hastened ? [submission, submission.second ?? IDLE_PAIR] : [submission];
}

/** Makes the pairs one after the other, each under the same binding. */
export function playPairs(caster: Caster, pairs: readonly SubmittedPair[], binding: Binding): PlayedPair[] {
  let { history } = caster;
  return pairs.map((pair) => {
    const played = playPair({ history, boltSpent: caster.boltSpent }, pair, binding);
    history = played.history;
    return played;
  });
}

export function playPair(caster: Caster, submitted: SubmittedPair, binding: Binding): PlayedPair {
  const made = obey(submitted, binding);
  const after = { history: extended(caster.history, made), boltSpent: caster.boltSpent };
  const completed = { left: completedSpells(after, 'left'), right: completedSpells(after, 'right') };

  /** An override that changes a hand's gesture, or spoils its named spell, voids all that was asked of that hand. */
  function wishesOf(hand: Hand): SubmittedPair {
    const named = submitted.spells?.[hand];
    const spoiled = named !== undefined && named !== 'none' && !completed[hand].includes(named);
    return spoiled || made[hand] !== submitted[hand] ? made : submitted;
  }

  const [left, right] = HANDS.map((hand) => pick(hand, completed[hand], wishesOf(hand)));
  const stabbing = HANDS.find((hand) => made[hand] === '>');
  const stab = stabbing ? { hand: stabbing, target: wishesOf(stabbing).targets?.[stabbing] } : null;
  return { submitted, made, history: after.history, completed, stab, ...settle(left, right, completed) };
}

function pick(hand: Hand, completed: readonly SpellId[], wishes: SubmittedPair): Pick | undefined {
  const wish = wishes.spells?.[hand];
  if (wish === 'none' && !completed.some((spell) => UNDECLINABLE.includes(spell))) return undefined;
  const named = wish === 'none' ? undefined : wish;
  const spell = named ?? completed[0];
  if (spell === undefined) return undefined;
  const target = wishes.targets?.[hand];
  return { hand, spell, named: named !== undefined, target, victimHand: wishes.victimHands?.[hand] };
}

/** A gesture can be the last of only one cast, so a joint spell cannot share its pair. */
function settle(
  left: Pick | undefined,
  right: Pick | undefined,
  completed: PlayedPair['completed'],
): { choices: Choice[]; conflict: Conflict | null } {
  if (!left || !right || !(isJoint(left.spell) || isJoint(right.spell))) {
    return { choices: [left, right].filter((choice) => choice !== undefined), conflict: null };
  }
  const rightWins = left.named === right.named ? lengthOf(right.spell) > lengthOf(left.spell) : right.named;
  const [winner, loser] = rightWins ? [right, left] : [left, right];
  const fallback = isJoint(winner.spell) ? undefined : completed[loser.hand].find((spell) => !isJoint(spell));
  const choices: Choice[] = fallback ? [winner, { hand: loser.hand, spell: fallback }] : [winner];
  // Both hands complete any mirror, and nothing is given up when they pick the same spell.
  const conflict = winner.spell === loser.spell ? null : { winner, loser };
  return { choices: rightWins ? choices.reverse() : choices, conflict };
}

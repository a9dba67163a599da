import type { Refusal } from '../../lib/refusal.ts';
import { extended, HANDS, isDoubleStab } from './gestures.ts';
import { type Caster, completedSpells } from './matching.ts';
import { messages } from './messages/index.ts';
import type { Submission, SubmittedPair } from './submission.ts';
import { seatNamed, wizardId } from './targets.ts';

export const REFUSALS = {
  'bad-notation': 'The notation cannot be read.',
  'no-such-wizard': 'The move names a seat that this duel does not have.',
  'two-stabs': 'Both hands of one pair stab.',
  'stab-at-self': 'A stab is aimed at its maker.',
  'spell-incomplete': 'A hand names a spell that its gestures, as submitted, do not complete.',
  'not-hastened': 'A second pair is sent without haste, or in a stopped turn.',
  'bank-empty': 'A spell is released from an empty bank.',
} as const;

/** All that decides whether a submission is legal. The wizard knows every part, so a refusal gives nothing away. */
export interface Submitter extends Caster {
  readonly id: string;
  readonly seats: number;
  readonly hastened: boolean;
  readonly hasBanked: boolean;
}

export function refusalOf(submission: Submission, wizard: Submitter): Refusal | null {
  if (submission.second && !wizard.hastened) {
    return messages.refuse('not-hastened', {}, 'second');
  }
  if (submission.release && !wizard.hasBanked) {
    return messages.refuse('bank-empty', {}, 'release');
  }
  const afterFirst = { ...wizard, history: extended(wizard.history, submission) };
  return (
    unknownSeat(submission, wizard.seats) ??
    faultInPair(submission, wizard, '') ??
    (submission.second ? faultInPair(submission.second, afterFirst, 'second.') : null)
  );
}

function unknownSeat(submission: Submission, seats: number): Refusal | null {
  const mentions: [string, (string | undefined)[]][] = [
    ['targets', Object.values(submission.targets ?? {})],
    ['second.targets', Object.values(submission.second?.targets ?? {})],
    ['release.target', [submission.release?.target]],
    ['monsterOrders', Object.entries(submission.monsterOrders ?? {}).flat()],
    ['charmGestures', Object.keys(submission.charmGestures ?? {})],
  ];
  for (const [path, names] of mentions) {
    const seat = names.map((name) => seatNamed(name ?? '') ?? 0).find((named) => named >= seats);
    if (seat !== undefined) {
      return messages.refuse('no-such-wizard', { wizard: wizardId(seat), last: wizardId(seats - 1) }, path);
    }
  }
  return null;
}

function faultInPair(pair: SubmittedPair, wizard: Submitter, path: string): Refusal | null {
  if (isDoubleStab(pair)) return messages.refuse('two-stabs', {}, `${path}right`);
  const after = { history: extended(wizard.history, pair), boltSpent: wizard.boltSpent };
  for (const hand of HANDS) {
    if (pair[hand] === '>' && pair.targets?.[hand] === wizard.id) {
      return messages.refuse('stab-at-self', { wizard: wizard.id }, `${path}targets.${hand}`);
    }
    const named = pair.spells?.[hand];
    if (named === undefined || named === 'none') continue;
    const completed = completedSpells(after, hand);
    if (!completed.includes(named)) {
      const spent = named === 'lightning-bolt-short' && wizard.boltSpent;
      return messages.refuse('spell-incomplete', { hand, spell: named, spent, completed }, `${path}spells.${hand}`);
    }
  }
  return null;
}

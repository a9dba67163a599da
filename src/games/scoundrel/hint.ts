import { itemAt } from '../../lib/lists.ts';
import type { Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { seededRandom } from '../random.ts';
import type { Hints } from '../rules.ts';
import { messages } from './messages/index.ts';
import { notate, notated } from './notation.ts';
import { movesOf, positionOf } from './planning.ts';
import { type Reason, reasonFor, wordReason } from './reasons.ts';
import { type Advice, adviceSchema, type View } from './schemas.ts';
import { decide } from './search/lookahead.ts';
import { trained } from './search/trained.ts';
import { unseenCards } from './view.ts';

function textOf(reason: Reason, { plan, outlook }: Pick<Advice, 'plan' | 'outlook'>, language?: Language): string {
  const { hint } = messages.in(language);
  const sequel = plan.slice(1).map(({ move }) => notate(move, language));
  return [
    wordReason(reason, hint.reasons),
    ...(sequel.length > 0 ? [hint.sequel(sequel)] : []),
    ...(outlook === 'open' ? [] : [hint.outlooks[outlook]]),
  ].join(' ');
}

function give(view: View, tier: number): Advice | Refusal {
  if (view.concealed) return messages.refuse('assist-not-allowed', {});
  if (view.status !== 'in-progress') return messages.refuse('game-over', {});
  const unseen = unseenCards(view);
  const position = positionOf(view, [...unseen, ...view.avoided], unseen.length);
  // Seeded by the position alone, so that undoing back to it gives the same hint.
  const { exit, outlook } = decide(trained, position, seededRandom(JSON.stringify(position), 'hint'));
  const moves = movesOf(exit, view.room);
  const plan = moves.map(notated);
  const reason = reasonFor(moves, view, position);
  return { tier, ...reason, text: textOf(reason, { plan, outlook }), ...itemAt(plan, 0), plan, outlook };
}

export const hints: Hints<View, Advice> = {
  tiers: [messages.in().tier],
  schema: adviceSchema,
  give,
  // The published type widens the code and values that `reasonFor` gave.
  word: (advice, language) => textOf(advice as Reason, advice, language),
};

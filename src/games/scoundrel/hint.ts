import { itemAt } from '../../lib/lists.ts';
import { type Refusal, refuse } from '../../lib/refusal.ts';
import { seededRandom } from '../random.ts';
import type { Hints } from '../rules.ts';
import { notated } from './notation.ts';
import { movesOf, positionOf } from './planning.ts';
import { reasonFor } from './reasons.ts';
import { type Advice, adviceSchema, type View } from './schemas.ts';
import { decide, type Outlook } from './search/lookahead.ts';
import { trained } from './search/trained.ts';
import { unseenCards } from './view.ts';

const OUTLOOKS: Readonly<Record<Outlook, string[]>> = {
  'sure-win': ['A win is certain with the right play.'],
  'sure-loss': ['No win is left, so this plays for the best score.'],
  open: [],
};

function give(view: View, tier: number): Advice | Refusal {
  if (view.concealed) return refuse('assist-not-allowed', 'There is no hint while the cards are hidden from you.');
  if (view.status !== 'in-progress') return refuse('game-over', 'The run is over, so there is no move to suggest.');
  const unseen = unseenCards(view);
  const position = positionOf(view, [...unseen, ...view.avoided], unseen.length);
  // Seeded by the position alone, so that undoing back to it gives the same hint.
  const { exit, outlook } = decide(trained, position, seededRandom(JSON.stringify(position), 'hint'));
  const moves = movesOf(exit, view.room);
  const plan = moves.map(notated);
  const { code, values, text } = reasonFor(moves, view, position);
  const sequel = plan.slice(1).map(({ notation }) => notation);
  const sentences = [text, ...(sequel.length > 0 ? [`Then ${sequel.join(', ')}.`] : []), ...OUTLOOKS[outlook]];
  return { tier, code, values, text: sentences.join(' '), ...itemAt(plan, 0), plan, outlook };
}

export const hints: Hints<View, Advice> = {
  tiers: ['A move, the reason for it, and a plan for the rest of the room.'],
  schema: adviceSchema,
  give,
};

import * as z from 'zod';
import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { seededRandom } from '../random.ts';
import { hintSchema } from '../schemas.ts';
import { decide } from './bot/decide.ts';
import { TEMPERAMENTS } from './bot/temperaments.ts';
import { messages } from './messages/index.ts';
import { notateMove } from './notation.ts';
import { outlookOf } from './outlook.ts';
import { isSpellId } from './spells.ts';
import { submissionSchema } from './submission.ts';
import type { View } from './view-schema.ts';

export const duelHintSchema = hintSchema
  .extend({ move: submissionSchema, notation: z.string().describe('The same move, as one would type it.') })
  .meta({ id: 'WavingHandsHint', description: 'The move that the default bot would make in your place, and why.' });

type DuelHint = z.infer<typeof duelHintSchema>;

export function wordHint({ values }: Pick<DuelHint, 'values'>, language?: Language): string {
  const { hint, notation, spells } = messages.in(language);
  const namesIn = (ids: unknown): string[] =>
    String(ids)
      .split(',')
      .filter(isSpellId)
      .map((id) => spells[id].name);
  const [casts, prepares] = [namesIn(values.casts), namesIn(values.prepares)];
  return hint.suggestion(notation.write(String(values.notation)), [
    ...(casts.length > 0 ? [hint.casts(casts)] : []),
    ...(values.stabs ? [hint.stabs] : []),
    ...(prepares.length > 0 ? [hint.prepares(prepares)] : []),
  ]);
}

export function hintFor(view: View): DuelHint | Refusal {
  const outlook = outlookOf(view);
  if (isRefusal(outlook)) return outlook;
  const { move, played, aims } = decide(outlook, TEMPERAMENTS[0], seededRandom('hint', String(view.turn)));
  const notation = notateMove(move);
  const casts = [...new Set(played.choices.map(({ spell }) => spell))];
  const prepares = [...new Set(aims.map(({ spell }) => spell))];
  const values = { notation, casts: casts.join(','), prepares: prepares.join(','), stabs: played.stab !== null };
  return { tier: 1, code: 'suggested-move', values, text: wordHint({ values }), move, notation };
}

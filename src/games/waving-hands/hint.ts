import { z } from 'zod';
import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import { listed } from '../../text/english.ts';
import { seededRandom } from '../random.ts';
import { hintSchema } from '../schemas.ts';
import { decide } from './bot/decide.ts';
import { TEMPERAMENTS } from './bot/temperaments.ts';
import { notateMove } from './notation.ts';
import { outlookOf } from './outlook.ts';
import { submissionSchema } from './submission.ts';
import type { View } from './view-schema.ts';

export const duelHintSchema = hintSchema
  .extend({ move: submissionSchema, notation: z.string().describe('The same move, as one would type it.') })
  .meta({ id: 'WavingHandsHint', description: 'The move that the default bot would make in your place, and why.' });

export function hintFor(view: View): z.infer<typeof duelHintSchema> | Refusal {
  const outlook = outlookOf(view);
  if (isRefusal(outlook)) return outlook;
  const { move, played, aims } = decide(outlook, TEMPERAMENTS[0], seededRandom('hint', String(view.turn)));
  const notation = notateMove(move);
  const casts = [...new Set(played.choices.map(({ spell }) => spell))];
  const prepares = [...new Set(aims.map(({ spell }) => spell))];
  const reasons = [
    ...(casts.length > 0 ? [`casts ${listed(casts)}`] : []),
    ...(played.stab ? ['stabs'] : []),
    ...(prepares.length > 0 ? [`works towards ${listed(prepares)}`] : []),
  ];
  return {
    tier: 1,
    code: 'suggested-move',
    values: { notation, casts: casts.join(','), prepares: prepares.join(','), stabs: played.stab !== null },
    text: `Try "${notation}"${reasons.length > 0 ? `: it ${reasons.join(', and ')}` : ''}.`,
    move,
    notation,
  };
}

import { z } from 'zod';
import { type Refusal, refuse } from '../../lib/refusal.ts';
import { plural } from '../../text/english.ts';
import { graphemes } from '../../text/graphemes.ts';
import { canonical, caseless } from '../../text/spelling.ts';
import type { Tool } from '../rules.ts';
import { isFarTooLong, type Typed } from './codes.ts';
import { LIMITS } from './presets.ts';
import { type Rating, rate } from './rating.ts';
import { ratingSchema, typedCodeSchema } from './schemas.ts';
import { ratingText } from './text.ts';

const requestSchema = z
  .strictObject({ secret: typedCodeSchema, guess: typedCodeSchema })
  .meta({ id: 'CodebreakerRateRequest' });
type Request = z.infer<typeof requestSchema>;

function wordsOf(typed: Typed): readonly string[] {
  return typeof typed === 'string' ? typed.split(/[\s,]+/).filter((word) => word !== '') : typed;
}

/** With no pool to go by, a lone word is its letters, unless the other side is an array of one symbol. */
function symbolsOf(typed: Typed, other: Typed): string[] {
  const words = wordsOf(typed).map(canonical);
  const isWhole = typeof typed !== 'string' || (typeof other !== 'string' && other.length === 1);
  return words.length === 1 && !isWhole ? graphemes(words.join('')) : words;
}

function rateTyped(request: Request): Rating | Refusal {
  const tooLong = (['secret', 'guess'] as const).find((field) => isFarTooLong(request[field]));
  if (tooLong !== undefined) return refuse('wrong-length', `The ${tooLong} is longer than any code can be.`, tooLong);
  const secret = symbolsOf(request.secret, request.guess);
  const guess = symbolsOf(request.guess, request.secret);
  if (secret.length < 1 || secret.length > LIMITS.length) {
    return refuse(
      'wrong-length',
      `A secret needs 1 to ${LIMITS.length} symbols, but this has ${secret.length}.`,
      'secret',
    );
  }
  if (guess.length !== secret.length) {
    return refuse(
      'wrong-length',
      `The guess needs ${plural(secret.length, 'symbol')}, but has ${guess.length}.`,
      'guess',
    );
  }
  const isRunTogether = wordsOf(request.secret).length !== wordsOf(request.guess).length;
  if (isRunTogether && [...secret, ...guess].some((symbol) => graphemes(symbol).length > 1)) {
    return refuse('invalid-request', 'With no pool, a prefix could mean anything. Write each symbol in full.', 'guess');
  }
  // The secret stands in for the pool: case counts only where it tells the secret's own symbols apart.
  const cased = [...new Set(secret)].map(caseless);
  const compared = (symbol: string): string => {
    const key = caseless(symbol);
    return cased.indexOf(key) < cased.lastIndexOf(key) ? symbol : key;
  };
  return rate(secret.map(compared), guess.map(compared), 'positions');
}

export const rateTool: Tool<Request, Rating> = {
  name: 'rate',
  summary: 'Rate a guess against a secret',
  description:
    'Gives the mark of every place and stores nothing. A string is split at spaces or commas, or else into letters. Case is ignored unless it tells two symbols of the secret apart.',
  input: { schema: requestSchema, example: { secret: 'those', guess: 'geese' } },
  output: ratingSchema,
  heavy: false,
  refusals: { 'wrong-length': 'The guess and the secret differ in length.' },
  run: rateTyped,
  text: (rating) => `${ratingText(rating)}  (${rating.exact} exact, ${rating.present} present)`,
};

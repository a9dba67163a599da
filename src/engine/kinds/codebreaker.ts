// Codebreaker for a small bundle: without its solver, and without the schemas that describe it in the OpenAPI document.
import * as z from 'zod/mini';
import { type Figures, figuresOf, scoreOf } from '../../games/codebreaker/figures.ts';
import { playing, type Result } from '../../games/codebreaker/playing.ts';
import { LIMITS, PRESET_NAMES } from '../../games/codebreaker/presets.ts';
import { FEEDBACKS } from '../../games/codebreaker/rating.ts';
import type { Move, Options, View } from '../../games/codebreaker/schemas.ts';
import { catalogue } from '../../lib/messages.ts';
import { type Refusal, refuse } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import { excerpt } from '../../text/safe-text.ts';
import type { Kind, Validator } from '../kind.ts';

type Code = string | readonly string[];

export type CodebreakerOptions = Omit<Options, 'symbols' | 'secret'> & {
  readonly symbols?: readonly string[];
  readonly secret?: Code;
  /** Judges each guess that the rules allow, except the secret itself, so the game can always be won. */
  readonly validator?: Validator;
};

export type Codebreaker = Kind<
  CodebreakerOptions,
  { readonly guess: Code },
  View,
  Result,
  Figures,
  {
    move: { readonly guess: string[]; readonly rating: Result['rating'] };
    /** `guess` is the last one, or null if there was none. */
    end: { readonly guess: string[] | null; readonly secret: string[] };
  }
>;

// Full zod would add 70 KB, so these repeat the kind's schemas in zod/mini. A test holds the two to be the same.
const code = z.union([z.array(z.string()), z.string()]);
const text = (longest: number): z.ZodMiniString<string> => z.string().check(z.minLength(1), z.maxLength(longest));
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.minimum(1), z.maximum(most));
const schemas = {
  options: z.partial(
    z.strictObject({
      preset: z.enum(PRESET_NAMES),
      length: upTo(LIMITS.length),
      symbols: z.array(text(LIMITS.symbolLength)).check(z.minLength(1), z.maxLength(LIMITS.symbols)),
      maxGuesses: upTo(LIMITS.guesses),
      allowDuplicates: z.boolean(),
      feedback: z.enum(FEEDBACKS),
      hardMode: z.boolean(),
      dictionary: z.nullable(text(64)),
      secret: code,
    }),
  ) satisfies z.ZodMiniType<Options>,
  move: z.strictObject({ guess: code }) satisfies z.ZodMiniType<Move>,
};

const messages = catalogue('validator', {
  en: { refusals: { 'validation-failed': ({ word }: { word: string }) => `"${word}" is not allowed in this game.` } },
  es: { refusals: { 'validation-failed': ({ word }) => `«${word}» no vale en esta partida.` } },
  vi: { refusals: { 'validation-failed': ({ word }) => `“${word}” không hợp lệ trong ván này.` } },
});

function validate(view: View, validator: Validator, language: Language = 'en'): Refusal | null {
  const { guess, rating, word = guess.join(' ') } = playing.result(view);
  const verdict: unknown = rating.exact === view.length || validator(guess);
  if (verdict === true) return null;
  if (typeof verdict !== 'string' && verdict !== false) {
    throw new TypeError('A validator must give true, false or a sentence. It cannot be async.');
  }
  const values = { word: excerpt(word) };
  if (verdict) return { ...refuse('validation-failed', verdict, 'guess'), values };
  return messages.wordRefusal(messages.refuse('validation-failed', values, 'guess'), language);
}

/** Mastermind, Wordle and the like. It has no hints or pictures: see `fullCodebreaker`. */
export const codebreaker: Codebreaker = {
  ...playing,
  schemas,
  scoring: { score: scoreOf, figures: figuresOf },
  validate,
  facts: {
    move: playing.result,
    end: ({ guesses, secret }) => ({ guess: guesses.at(-1)?.guess ?? null, secret: secret ?? [] }),
  },
};

import { z } from 'zod';
import { range } from '../../lib/lists.ts';
import { isRefusal, type Refusal, refuse } from '../../lib/refusal.ts';
import { listed, plural } from '../../text/english.ts';
import { safeText } from '../../text/safe-text.ts';
import type { Dictionary } from '../dictionary.ts';
import type { Hints } from '../rules.ts';
import { hintSchema } from '../schemas.ts';
import { spell } from './codes.ts';
import { remainingText, SOLVER_REFUSALS, solverFields, suggest, surveyOf } from './consult.ts';
import type { Clue } from './hard-mode.ts';
import { moveSchema, type View, wordSchema } from './schemas.ts';
import { ruledOut } from './solver/survey.ts';
import { wordText } from './text.ts';

const SYMBOLS_NAMED = 13;

const codebreakerHintSchema = hintSchema
  .extend({
    remaining: solverFields.remaining,
    estimate: solverFields.estimate,
    ruledOut: z
      .array(z.array(z.string()))
      .describe('For each place, the symbols that it cannot hold. Each is certain, but an estimate may miss some.'),
    move: moveSchema.optional(),
    word: wordSchema,
    method: solverFields.method.optional(),
    optimal: solverFields.optimal.optional(),
  })
  .meta({ id: 'CodebreakerHint', description: 'What the ratings leave open. Tier 2 adds a guess as `move`.' });
type Hint = z.infer<typeof codebreakerHintSchema>;

function cluesIn({ guesses, symbols }: View): Clue[] {
  const indexes = new Map(symbols.map((symbol, index) => [symbol, index]));
  return guesses.map(({ guess, rating }) => ({ code: guess.flatMap((symbol) => indexes.get(symbol) ?? []), rating }));
}

/** Names what the place may hold or what it may not, whichever is shorter. */
function placeText(place: number, barred: readonly number[], view: View): string[] {
  if (barred.length === 0) return [];
  const isBarred = new Set(barred);
  const open = range(view.symbols.length).filter((symbol) => !isBarred.has(symbol));
  const shorter = open.length <= barred.length ? open : barred;
  const names = spell(shorter.slice(0, SYMBOLS_NAMED), view).map(safeText);
  if (shorter.length > names.length) names.push(plural(shorter.length - names.length, 'other'));
  return [`Place ${place + 1} is ${shorter === open ? '' : 'not '}${listed(names, 'or')}.`];
}

function give(view: View, tier: number, dictionary: Dictionary | null): Hint | Refusal {
  if (view.concealed) return refuse('assist-not-allowed', 'The guesses of this game are hidden from you.');
  const known = surveyOf(view, dictionary, cluesIn(view));
  if (isRefusal(known)) return known;
  const { remaining, isCounted } = known;
  const barred = ruledOut(known);
  const facts = { tier, remaining, ruledOut: barred.map((symbols) => spell(symbols, view)) };
  const count = remainingText(remaining, isCounted);

  if (tier === 1) {
    const text = [count, ...barred.flatMap((symbols, place) => placeText(place, symbols, view))].join(' ');
    const estimate = !isCounted;
    return { ...facts, estimate, code: 'secrets-remaining', values: { remaining, estimate }, text };
  }
  const { guess, ...how } = suggest(known, 'best');
  const values = { remaining, estimate: how.estimate, guess: wordText(guess, how.word) };
  return { ...facts, ...how, move: { guess }, code: 'try-guess', values, text: `${count} Try ${values.guess}.` };
}

export const hints: Hints<View, Hint> = {
  refusals: SOLVER_REFUSALS,
  tiers: [
    'How many secrets remain, and for each place the symbols that it cannot hold.',
    "The solver's guess as well.",
  ],
  schema: codebreakerHintSchema,
  give,
};

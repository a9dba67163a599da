// The part of the rules that plays a game. It imports neither zod nor the solver, so that a browser's bundle stays small.
import { itemAt } from '../../lib/lists.ts';
import type { Rules } from '../rules.ts';
import { guess, outcomeOf, type State, start } from './game.ts';
import { messages } from './messages/index.ts';
import { parse } from './notation.ts';
import type { Guess, Move, Options, View } from './schemas.ts';
import { configure, dictionaryOf, type Setup } from './setup.ts';
import { boardText } from './text.ts';
import { viewOf } from './view.ts';

export type Result = Omit<Guess, 'submittedAt'>;

export const playing = {
  name: 'codebreaker',
  version: 1,
  messages,
  seats: { min: 1, max: 1 },

  dictionaryOf,
  configure,
  start: (setup, _seats, context) => start(setup, context),
  apply: (state, _seat, move, context) => guess(state, move, context),
  forfeit: (state) => ({ ...state, forfeited: true }),
  toMove: (state) => (outcomeOf(state) === null ? [0] : []),
  outcomes(state) {
    const outcome = outcomeOf(state);
    return outcome === null ? null : [outcome];
  },

  view: viewOf,
  result({ guesses }): Result {
    const latest = itemAt(guesses, guesses.length - 1);
    return { guess: latest.guess, word: latest.word, rating: latest.rating };
  },
  text: (view, _begun, language, style) => boardText(view, language, style),
  parse,
} satisfies Partial<Rules<Options, Setup, State, Move, View>>;

import { itemAt } from '../../lib/lists.ts';
import type { Rules } from '../rules.ts';
import { analysis } from './analysis.ts';
import { CODE_REFUSALS } from './codes.ts';
import { guess, outcomeOf, type State, start } from './game.ts';
import { hints } from './hints.ts';
import { rateTool } from './rate-tool.ts';
import { type Move, moveSchema, type Options, optionsSchema, resultSchema, type View, viewSchema } from './schemas.ts';
import { scoring } from './scoring.ts';
import { configure, dictionaryOf, type Setup } from './setup.ts';
import { solveTool } from './solve-tool.ts';
import { boardText, sampleGuess } from './text.ts';
import { viewOf } from './view.ts';

export const codebreaker: Rules<Options, Setup, State, Move, View> = {
  name: 'codebreaker',
  version: 1,
  about: {
    title: 'Codebreaker',
    rules:
      'Find a secret row of symbols. Each guess is rated: a symbol is exact if it is in the right place, and present if it belongs in another. Guess the whole secret before your guesses run out.',
    credit: 'Mastermind is by Mordecai Meirowitz and Wordle by Josh Wardle. Bulls and Cows is traditional.',
    variants: [
      { name: 'mastermind', description: 'Four of six colours in ten guesses, rated by counts.' },
      { name: 'logik', description: 'Four of six colours in fifteen guesses, rated by dots in order.' },
      { name: 'bulls-and-cows', description: 'Four different digits in ten guesses, rated by counts.' },
      { name: 'wordle', description: 'An English word of five letters in six guesses, rated place by place.' },
      { name: 'wordle:es', description: 'Wordle in Spanish. Accents are ignored, and ñ is a letter of its own.' },
      { name: 'wordle:fr', description: 'Wordle in French. Accents are ignored.' },
    ],
    notation: {
      description:
        'The symbols of your guess, with or without spaces or commas. A prefix will do if it fits one symbol.',
      examples: ['red red green blue', 'rrgb', 'crane', '0123'],
    },
  },
  seats: { min: 1, max: 1 },
  chance: true,
  refusals: { ...CODE_REFUSALS, 'hard-mode-violation': 'The guess ignores earlier feedback.' },
  schemas: { options: optionsSchema, move: moveSchema, result: resultSchema, view: viewSchema },
  examples: { options: { preset: 'mastermind' }, move: { guess: ['red', 'red', 'green', 'blue'] } },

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
  result({ guesses }) {
    const latest = itemAt(guesses, guesses.length - 1);
    return { guess: latest.guess, word: latest.word, rating: latest.rating };
  },
  text: boardText,
  parse: (notation) => ({ guess: notation }),
  notate: (move) => (typeof move.guess === 'string' ? move.guess : move.guess.join(', ')),
  sampleMove: sampleGuess,

  scoring,
  hints,
  analysis,
  tools: [rateTool, solveTool],
};

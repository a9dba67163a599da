import { itemAt } from '../../lib/lists.ts';
import type { Language } from '../../text/languages.ts';
import { CODE_REFUSALS } from '../codebreaker/codes.ts';
import { daily } from '../codebreaker/daily.ts';
import { type Figures, pointsFor } from '../codebreaker/figures.ts';
import { codebreaker } from '../codebreaker/index.ts';
import { aboutWords } from '../codebreaker/messages/index.ts';
import { notate, parse } from '../codebreaker/notation.ts';
import { type Move, moveSchema } from '../codebreaker/schemas.ts';
import { scoring as codebreakerScoring } from '../codebreaker/scoring.ts';
import { sampleGuess } from '../codebreaker/text.ts';
import type { Description, Rules, Scoring, Variant } from '../rules.ts';
import { gamesOf, guess, outcomeOf, type State, start } from './game.ts';
import { hints } from './hints.ts';
import { messages } from './messages/index.ts';
import { picture } from './picture.ts';
import { PRESET_NAMES, type PresetName, titleOf } from './presets.ts';
import { type Options, optionsSchema, resultSchema, type View, viewSchema } from './schemas.ts';
import { configure, dictionaryOf, freshOptions, type Setup } from './setup.ts';
import { boardText } from './text.ts';
import { asCodebreaker, resultOf, viewOf } from './view.ts';

function describe(language?: Language): Description {
  const { about, tiers } = messages.in(language);
  const shared = aboutWords(language);
  const { title, rules, credit } = about;
  const variant = (name: PresetName): Variant => ({ name, description: about.variants[name] });
  const [first, ...rest] = PRESET_NAMES;
  const notation = { description: shared.about.notation, examples: ['crane'] } as const;
  return {
    about: { title, rules, credit, variants: [variant(first), ...rest.map(variant)], notation },
    tiers: [tiers.count, tiers.guess],
    order: shared.scoring.order,
    histogram: shared.scoring.histogram,
  };
}

const scoreOf = (state: State): number | null => (outcomeOf(state) === 'won' ? state.guesses.length : null);

export const scoring: Scoring<State, Figures> = {
  ...codebreakerScoring,
  score: scoreOf,
  points: (state) => pointsFor(scoreOf(state), state.puzzle),
};

/** For what depends on the rules alone, any board will do. */
const anyBoard = (view: View): ReturnType<typeof asCodebreaker> => asCodebreaker(view, itemAt(view.boards, 0));

export const multiboard: Rules<Options, Setup, State, Move, View> = {
  name: 'multiboard',
  version: 1,
  about: describe().about,
  messages,
  describe,
  seats: { min: 1, max: 1 },
  chance: true,
  startsBlind: true,
  refusals: CODE_REFUSALS,
  schemas: { options: optionsSchema, move: moveSchema, result: resultSchema, view: viewSchema },
  examples: { options: { preset: 'quordle' }, move: { guess: 'crane' } },

  optionsOf: (variant) => ({ preset: PRESET_NAMES.find((name) => name === variant) }),
  freeOptions: ['secrets'],
  dictionaryOf,
  configure,
  freshOptions,
  start: (setup, _seats, context) => start(setup, context),
  apply: (state, _seat, move, context) => guess(state, move, context),
  forfeit: (state) => ({ ...state, forfeited: true }),
  toMove: (state) => (outcomeOf(state) === null ? [0] : []),
  outcomes(state) {
    const outcome = outcomeOf(state);
    return outcome === null ? null : [outcome];
  },

  view: viewOf,
  result: resultOf,
  text: (view, _begun, language, style) => boardText(view, language, style),
  picture,
  parse: (notation, view, language) => parse(notation, anyBoard(view), language),
  unreadable: codebreaker.unreadable,
  notate,
  sampleMove: (view, language) => sampleGuess(anyBoard(view), language),

  scoring,
  daily: {
    // The same secrets in another order are the same puzzle.
    answer: (state) => JSON.stringify(gamesOf(state).map(daily.answer).sort()),
    title: titleOf,
    whenChosen: { anySecret: true },
    solution: (state, language) =>
      gamesOf(state)
        .map((game) => daily.solution(game, language))
        .join(' / '),
  },
  hints,
};

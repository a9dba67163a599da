import { isRefusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import type { Description, Rules } from '../rules.ts';
import { analysis } from './analysis.ts';
import { hints } from './hint.ts';
import { messages } from './messages/index.ts';
import { notate, parse, split } from './notation.ts';
import { picture } from './picture/index.ts';
import { configure, forfeit, play, REFUSALS, type Setup, type State, start, statusOf } from './rules.ts';
import { type Move, moveSchema, type Options, optionsSchema, resultSchema, type View, viewSchema } from './schemas.ts';
import { scoring } from './scoring.ts';
import { text } from './text.ts';
import { result, view } from './view.ts';

function describe(language?: Language): Description {
  const {
    about,
    notation,
    tier,
    scoring: { order, histogram },
  } = messages.in(language);
  return {
    about: {
      title: 'Scoundrel',
      rules: about.rules,
      credit: about.credit,
      variants: [
        { name: 'weaker', description: about.variants.weaker },
        { name: 'weaker-or-equal', description: about.variants['weaker-or-equal'] },
      ],
      notation: {
        description: about.notation,
        examples: [
          notation.write('fight S14'),
          ...['fight S14 bare', 'equip D5', 'drink H7', 'avoid'].map(notation.write),
        ],
      },
    },
    tiers: [tier],
    order,
    histogram,
  };
}

export const scoundrel: Rules<Options, Setup, State, Move, View> = {
  name: 'scoundrel',
  version: 1,
  about: describe().about,
  messages,
  describe,
  seats: { min: 1, max: 1 },
  chance: true,
  refusals: REFUSALS,
  schemas: { options: optionsSchema, move: moveSchema, result: resultSchema, view: viewSchema },
  examples: { options: { weaponRule: 'weaker' }, move: { type: 'avoid' } },

  optionsOf: (variant) => ({ weaponRule: variant === 'weaker' ? 'weaker' : 'weaker-or-equal' }),
  freeOptions: ['deck'],
  configure,
  freshOptions: ({ deck: _deck, ...options }) => options,
  start: (setup, _seats, { random }) => start(setup, random),
  apply(state, _seat, move) {
    const next = play(state, move);
    return isRefusal(next) ? next : { state: next };
  },
  forfeit,
  toMove: (state) => (statusOf(state) === 'in-progress' ? [0] : []),
  outcomes(state) {
    const status = statusOf(state);
    return status === 'in-progress' ? null : [status];
  },

  view,
  result,
  text: (seen, _begun, language, style) => text(seen, messages.in(language), style),
  picture,
  parse,
  split,
  notate,
  sampleMove: ({ legalMoves }, language) => notate(legalMoves[0]?.move ?? { type: 'avoid' }, language),

  scoring,
  daily: { solution: ({ room, deck }) => [...room, ...deck].join(' ') },
  undo: { depth: () => Number.POSITIVE_INFINITY, counts: false },
  hints,
  analysis,
};

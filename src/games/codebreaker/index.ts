import type { Language } from '../../text/languages.ts';
import type { Description, Rules, Variant } from '../rules.ts';
import { analysis } from './analysis.ts';
import { CODE_REFUSALS } from './codes.ts';
import { daily } from './daily.ts';
import type { State } from './game.ts';
import { hints } from './hints.ts';
import { aboutWords, messages } from './messages/index.ts';
import { notate } from './notation.ts';
import { picture } from './picture/index.ts';
import { playing } from './playing.ts';
import { PRESET_NAMES, type PresetName } from './presets.ts';
import { rateTool } from './rate-tool.ts';
import { type Move, moveSchema, type Options, optionsSchema, resultSchema, type View, viewSchema } from './schemas.ts';
import { scoring } from './scoring.ts';
import { freshOptions, type Setup } from './setup.ts';
import { solveTool } from './solve-tool.ts';
import { sampleGuess } from './text.ts';

function describe(language?: Language): Description {
  const {
    about,
    scoring: { order, histogram },
  } = aboutWords(language);
  const { tiers } = messages.in(language).hints;
  const { title, rules, credit, notation, examples } = about;
  const variant = (name: PresetName): Variant => ({ name, description: about.variants[name] });
  const [first, ...rest] = PRESET_NAMES;
  return {
    about: {
      title,
      rules,
      credit,
      variants: [variant(first), ...rest.map(variant)],
      notation: { description: notation, examples: [examples.colours, examples.prefixes, examples.word, '0123'] },
    },
    tiers: [tiers.count, tiers.guess],
    order,
    histogram,
  };
}

export const codebreaker: Rules<Options, Setup, State, Move, View> = {
  ...playing,
  about: describe().about,
  describe,
  chance: true,
  startsBlind: true,
  refusals: { ...CODE_REFUSALS, 'hard-mode-violation': 'The guess ignores earlier feedback.' },
  schemas: { options: optionsSchema, move: moveSchema, result: resultSchema, view: viewSchema },
  examples: { options: { preset: 'mastermind' }, move: { guess: ['red', 'red', 'green', 'blue'] } },

  optionsOf: (variant) => ({ preset: PRESET_NAMES.find((name) => name === variant) }),
  freeOptions: ['hardMode', 'secret'],
  freshOptions,
  picture,
  notate,
  unreadable: ['wrong-length', 'symbol-not-in-pool', 'validation-failed'],
  sampleMove: sampleGuess,

  scoring,
  // The adversary draws no secret, so every day would be the same.
  daily: { ...daily, variants: PRESET_NAMES.filter((name) => name !== 'absurdle') },
  hints,
  analysis,
  tools: [rateTool, solveTool],
};

import { range } from '../../lib/lists.ts';
import type { Language } from '../../text/languages.ts';
import type { Description, Rules, Variant } from '../rules.ts';
import { campaign } from './campaign/progress.ts';
import { LEVEL_COUNT, stageOf, variantOf } from './campaign/stages.ts';
import { daily } from './daily.ts';
import { apply, configure, forfeit, type Options, optionsSchema, type Setup, type State, start } from './game.ts';
import { hints, tiersIn } from './hints.ts';
import { messages } from './messages/index.ts';
import { type Move, moveSchema, notate, parse, split } from './moves.ts';
import { picture } from './picture/index.ts';
import { DIFFICULTIES, randomVariant } from './random/bank.ts';
import { scoring } from './scoring.ts';
import { solveTool } from './solve-tool.ts';
import { text } from './text.ts';
import { result, resultSchema, type View, view, viewSchema } from './view.ts';

const UNDO_DEPTH = 50;

function variantAt(level: number, language?: Language): Variant {
  const { name, teaches } = stageOf(level, language);
  return { name: variantOf(level), description: `${name}. ${teaches}` };
}

function optionsOf(variant: string): Options {
  const difficulty = DIFFICULTIES.find((one) => randomVariant(one) === variant);
  if (difficulty !== undefined) return { difficulty };
  return { level: range(LEVEL_COUNT).findIndex((index) => variantOf(index + 1) === variant) + 1 };
}

function describe(language?: Language): Description {
  const {
    about,
    notation,
    random,
    scoring: { order, histogram },
  } = messages.in(language);
  return {
    about: {
      title: about.title,
      rules: about.rules,
      credit: about.credit,
      variants: [
        variantAt(1, language),
        ...range(LEVEL_COUNT - 1).map((index) => variantAt(index + 2, language)),
        ...DIFFICULTIES.map((difficulty) => ({
          name: randomVariant(difficulty),
          description: random[difficulty].description,
        })),
      ],
      notation: {
        description: about.notation,
        examples: [notation.write('right'), ...['down', 'wait', 'throw 2 3'].map(notation.write)],
      },
    },
    tiers: tiersIn(language),
    order,
    histogram,
  };
}

export const stealth: Rules<Options, Setup, State, Move, View> = {
  name: 'stealth',
  version: 1,
  about: describe().about,
  messages,
  describe,
  seats: { min: 1, max: 1 },
  chance: true,
  refusals: {
    'off-board': 'The step or throw would leave the board.',
    wall: 'The step or throw would end on a wall.',
    'door-locked': 'The door needs a key that the player does not hold.',
    'one-way': "A one-way tile can be entered only in its arrow's direction.",
    'no-stones': 'No stone is left.',
    'out-of-range': 'A stone must land 1 to 3 cells from the player.',
    'throw-blocked': "A wall is in the stone's way.",
    'nobody-hears': 'No rotating, patrolling or chaser guard is within 2 cells of the target.',
  },
  schemas: { options: optionsSchema, move: moveSchema, result: resultSchema, view: viewSchema },
  examples: { options: { level: 2 }, move: { type: 'wait' } },

  optionsOf,
  configure,
  isHeavy: ({ layout }) => layout !== undefined && layout.par === undefined,
  start: (setup, _seats, { random }) => start(setup, random),
  apply: (state, _seat, move) => apply(state, move),
  forfeit,
  toMove: ({ position }) => (position.status === 'in-progress' ? [0] : []),
  outcomes: ({ position }) => (position.status === 'in-progress' ? null : [position.status]),

  view,
  result,
  text: (seen, _begun, language, style) => text(seen, messages.in(language), style),
  picture,
  parse: (notation, _view, language) => parse(notation, language),
  split,
  notate,
  sampleMove: ({ legalMoves }, language) => notate(legalMoves[0]?.move ?? { type: 'wait' }, language),

  scoring,
  daily,
  undo: {
    depth: ({ allowUndo }) => (allowUndo ? UNDO_DEPTH : 0),
    counts: true,
    // Other levels can be started again, so there undo only saves time. A random level is played once.
    countsIn: ({ difficulty }) => difficulty === undefined,
  },
  hints,
  campaign,
  tools: [solveTool],
};

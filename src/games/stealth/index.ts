import { range } from '../../lib/lists.ts';
import type { Rules, Variant } from '../rules.ts';
import { campaign } from './campaign/progress.ts';
import { LEVEL_COUNT, stageOf, variantOf } from './campaign/stages.ts';
import { apply, configure, forfeit, type Options, optionsSchema, type Setup, type State, start } from './game.ts';
import { hints } from './hints.ts';
import { type Move, moveSchema, notate, parse } from './moves.ts';
import { scoring } from './scoring.ts';
import { solveTool } from './solve-tool.ts';
import { text } from './text.ts';
import { result, resultSchema, type View, view, viewSchema } from './view.ts';

const UNDO_DEPTH = 50;

function variantAt(level: number): Variant {
  const { name, teaches } = stageOf(level);
  return { name: variantOf(level), description: `${name}. ${teaches}` };
}

export const stealth: Rules<Options, Setup, State, Move, View> = {
  name: 'stealth',
  version: 1,
  about: {
    title: 'Stealth',
    rules:
      'Cross a grid from S to G without being caught. Each turn you step, wait or throw a stone; then the guards ' +
      'act, and you lose if their light is on your cell. There is no chance and nothing is hidden. A campaign of ' +
      'twelve levels brings in eight kinds of guard, keys and doors, one-way tiles and cells that stay warm, or you ' +
      'can post a layout of your own. A win within par earns three stars.',
    credit: 'The rules follow Night Ninja: Twilight Voyage by tiennm99. The levels and their story are our own.',
    variants: [variantAt(1), ...range(LEVEL_COUNT - 1).map((index) => variantAt(index + 2))],
    notation: {
      description: 'A direction, `wait`, or `throw ROW COL`. Rows and columns count from 0 at the top left.',
      examples: ['right', 'down', 'wait', 'throw 2 3'],
    },
  },
  seats: { min: 1, max: 1 },
  chance: false,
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

  configure,
  isHeavy: ({ layout }) => layout !== undefined && layout.par === undefined,
  start,
  apply: (state, _seat, move) => apply(state, move),
  forfeit,
  toMove: ({ position }) => (position.status === 'in-progress' ? [0] : []),
  outcomes: ({ position }) => (position.status === 'in-progress' ? null : [position.status]),

  view,
  result,
  text,
  parse,
  notate,
  sampleMove: ({ legalMoves }) => legalMoves[0]?.notation ?? 'wait',

  scoring,
  undo: { depth: ({ allowUndo }) => (allowUndo ? UNDO_DEPTH : 0), counts: true },
  hints,
  campaign,
  tools: [solveTool],
};

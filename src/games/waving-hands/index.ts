import { z } from 'zod';
import { itemAt } from '../../lib/lists.ts';
import { isRefusal } from '../../lib/refusal.ts';
import type { Random } from '../random.ts';
import type { Rules } from '../rules.ts';
import { decide } from './bot/decide.ts';
import { ROSTER, TEMPERAMENTS } from './bot/temperaments.ts';
import { forfeit, seatsToMove, startDuel, submit } from './duel.ts';
import { duelHintSchema, hintFor } from './hint.ts';
import { REFUSALS } from './legality.ts';
import { NOTATION, notateMove, parseMove } from './notation.ts';
import { outlookOf } from './outlook.ts';
import { previewOf, previewSchema, previewText } from './preview.ts';
import { chaptersBetween, onlookerAt } from './sight.ts';
import { spellBook } from './spell-book.ts';
import { type Duel, isDuelling } from './state.ts';
import { type Submission, submissionSchema } from './submission.ts';
import { duelText, historyText } from './text.ts';
import { resultOf, viewOf } from './view.ts';
import { chapterSchema, resultSchema, type View, viewSchema } from './view-schema.ts';

const VARIANT = 'standard';

function botMove(view: View, name: string, random: Random): Submission {
  const outlook = outlookOf(view);
  if (isRefusal(outlook)) throw new Error(`A bot was asked to move out of turn: ${outlook.detail}`);
  return decide(outlook, TEMPERAMENTS.find((bot) => bot.name === name) ?? TEMPERAMENTS[0], random).move;
}

export const wavingHands: Rules<object, object, Duel, Submission, View> = {
  name: 'waving-hands',
  version: 1,
  about: {
    title: 'Waving Hands',
    rules:
      'Two to four wizards duel, each with 15 hit points. Every turn each makes a gesture with each hand, in secret, ' +
      'and all are revealed together. A run of gestures by one hand casts one of 40 spells: S D is a missile, P a ' +
      'shield, D F F D D a lightning bolt. Runs may overlap, and your opponents can read them coming. Two palms ' +
      'surrender. The last wizard in the duel wins.',
    credit: 'Waving Hands is a game by Richard Bartle (1977). Ask him before you charge for it.',
    variants: [{ name: VARIANT, description: "Bartle's rules, with a wizard's whole turn sent as one move." }],
    notation: {
      description: NOTATION,
      examples: ['S D', 'W:summon-goblin D@m1', '> -', 'F@w1/right P m1=w1', 'S - then D - release@w1'],
    },
  },
  seats: { min: 2, max: 4 },
  chance: false,
  refusals: REFUSALS,
  schemas: { options: z.strictObject({}), move: submissionSchema, result: resultSchema, view: viewSchema },
  examples: { options: {}, move: { left: 'S', right: 'D' } },

  configure: () => ({ setup: {}, variant: VARIANT, rigged: false }),
  start: (_setup, seats) => startDuel(seats),
  apply: (duel, seat, move, { random }) => submit(duel, seat, move, random),
  forfeit: (duel, seats, { random }) => forfeit(duel, seats, random),
  toMove: seatsToMove,
  outcomes: ({ outcomes }) => outcomes && [...outcomes],
  isOut: (duel, seat) => !isDuelling(itemAt(duel.wizards, seat)),

  view: (duel, { seat }) => viewOf(duel, seat),
  result: resultOf,
  text: duelText,
  parse: parseMove,
  notate: notateMove,

  scoring: {
    score: () => null,
    schema: z.object({}),
    figures: () => ({}),
    columns: () => [],
    histogram: null,
    order: 'By Glicko-2 rating, from duels between people.',
    standing: 'glicko',
  },
  hints: { tiers: ['The move that the bot would make, and why.'], schema: duelHintSchema, give: hintFor },
  bots: { roster: ROSTER, decide: botMove },
  preview: { schema: previewSchema, preview: previewOf, text: previewText },
  history: {
    schema: chapterSchema,
    chapters: (before, after, { seat, over }) => chaptersBetween(before, after, onlookerAt(before, seat, over)),
    text: historyText,
  },
  tools: [spellBook],
};

import { isRefusal } from '../../lib/refusal.ts';
import type { Rules } from '../rules.ts';
import { analysis } from './analysis.ts';
import { hints } from './hint.ts';
import { notate, parse } from './notation.ts';
import { configure, forfeit, play, REFUSALS, type Setup, type State, start, statusOf } from './rules.ts';
import { type Move, moveSchema, type Options, optionsSchema, resultSchema, type View, viewSchema } from './schemas.ts';
import { scoring } from './scoring.ts';
import { text } from './text.ts';
import { result, view } from './view.ts';

export const scoundrel: Rules<Options, Setup, State, Move, View> = {
  name: 'scoundrel',
  version: 1,
  about: {
    title: 'Scoundrel',
    rules:
      'Get through a deck of 44 cards alive, from 20 health. Each room is four cards: play three in any order, and ' +
      'the fourth stays for the next room. Monsters (S and C) cost their value in health. A weapon (D) takes its ' +
      'value off the blow, but each monster that it strikes must be weaker than its last. Potions (H) heal, once a ' +
      'room and up to 20. You may avoid a room, which goes under the deck, but never two in a row. A win scores ' +
      'the health left; a death scores minus the monsters left.',
    credit: 'Scoundrel is by Zach Gage and Kurt Bieg (2011).',
    variants: [
      { name: 'weaker', description: 'After a kill, a weapon may strike only weaker monsters.' },
      { name: 'weaker-or-equal', description: "The designers' rule: it may also strike a monster of equal value." },
    ],
    notation: {
      description:
        'A verb and a card, or `avoid`. `fight` uses the weapon where it may; add `bare` or `weapon` to insist. ' +
        'A card alone takes the verb that fits it.',
      examples: ['fight S14', 'fight S14 bare', 'equip D5', 'drink H7', 'avoid'],
    },
  },
  seats: { min: 1, max: 1 },
  chance: true,
  refusals: REFUSALS,
  schemas: { options: optionsSchema, move: moveSchema, result: resultSchema, view: viewSchema },
  examples: { options: { weaponRule: 'weaker' }, move: { type: 'avoid' } },

  configure,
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
  text,
  parse,
  notate,
  sampleMove: ({ legalMoves }) => legalMoves[0]?.notation ?? 'avoid',

  scoring,
  undo: { depth: () => Number.POSITIVE_INFINITY, counts: false },
  hints,
  analysis,
};

import { CARDS } from '../../../src/games/scoundrel/cards.ts';
import { scoundrel } from '../../../src/games/scoundrel/index.ts';
import { type Setup, type State, statusOf } from '../../../src/games/scoundrel/rules.ts';
import type { Move, Options, View } from '../../../src/games/scoundrel/schemas.ts';
import type { Kit } from '../kit.ts';

export const kit: Kit<Options, Setup, State, Move, View> = {
  rules: scoundrel,
  tables: [
    { name: 'a shuffled deck', options: {}, seats: 1 },
    { name: "the designers' weapon rule", options: { weaponRule: 'weaker-or-equal' }, seats: 1 },
    {
      name: 'a gentle fixed deck',
      options: { deck: ['S2', 'D6', 'C7', 'S5', 'H9', 'C3', 'H4', 'D2', 'S4', 'H2', 'C2'] },
      seats: 1,
    },
  ],
  // Every card, and an avoidance before each of the 14 rooms that have a deck behind them.
  longest: 44 + 14,
  randomMove: (view, random) => random.pick(view.legalMoves).move,
  disguise(state, viewer, random) {
    const isOver = statusOf(state) !== 'in-progress';
    if (!viewer.concealed) {
      const unseen = state.deck.slice(0, isOver ? 0 : state.unseen);
      return { ...state, deck: [...random.shuffled(unseen), ...state.deck.slice(unseen.length)] };
    }
    // A finished run's score depends on which cards were left, so there only their places may change.
    const cards = random.shuffled(isOver ? [...state.room, ...state.deck] : CARDS);
    return {
      ...state,
      room: cards.slice(0, state.room.length),
      deck: cards.slice(state.room.length, state.room.length + state.deck.length),
      unseen: random.below(state.deck.length + 1),
      weapon: random.pick([null, { card: 'D7', kills: ['S9'] }]),
      potionUsed: !state.potionUsed,
      lastMove: isOver ? state.lastMove : { move: { type: 'avoid' }, damage: 0, healed: 0, newRoom: true },
    };
  },
};

// The conformance suite on the example kind. It throws if it finds a fault, so it fits in any test runner:
//   npx tsx examples/own-kind/check.ts
import { checkKind } from 'umpire-games/testing';
import { higherLower } from './higher-lower.ts';

const { games } = checkKind(higherLower, {
  randomMove: ({ range }, random) => ({ guess: range ? range.least + random.below(range.most - range.least + 1) : 1 }),
  // The secret could be any number that is still in the range.
  disguise: (state, _viewer, random) => ({
    ...state,
    secret: state.least + random.below(state.most - state.least + 1),
  }),
});
console.log(`checkKind found no fault in ${games} games.`);

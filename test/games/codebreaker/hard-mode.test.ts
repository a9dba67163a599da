import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spell } from '../../../src/games/codebreaker/codes.ts';
import { cluesOf, guess } from '../../../src/games/codebreaker/game.ts';
import { hardModeFault } from '../../../src/games/codebreaker/hard-mode.ts';
import { PRESETS } from '../../../src/games/codebreaker/presets.ts';
import { FEEDBACKS } from '../../../src/games/codebreaker/rating.ts';

test('a move is refused for the first of all earlier clues that it ignores', () => {
  const code = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
  const tries = fc.array(code, { minLength: 60, maxLength: 60 });
  const property = fc.property(fc.constantFrom(...FEEDBACKS), code, tries, (feedback, secret, codes) => {
    const puzzle = { ...PRESETS.mastermind, feedback, hardMode: true };
    let state = { puzzle, secret, guesses: [], forfeited: false };
    for (const tried of codes) {
      const fault = hardModeFault(tried, cluesOf(state), puzzle);
      const applied = guess(state, { guess: spell(tried, puzzle) }, { dictionary: null, at: '' });
      expect(applied.detail).toBe(fault?.detail);
      state = applied.state ?? state;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

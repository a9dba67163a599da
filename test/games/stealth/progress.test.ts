import { describe, expect, test } from 'vitest';
import { stageOf } from '../../../src/games/stealth/campaign/stages.ts';
import { stealth } from '../../../src/games/stealth/index.ts';
import { range } from '../../../src/lib/lists.ts';
import { isRefusal } from '../../../src/lib/refusal.ts';
import { accepted, contextOf } from '../kit.ts';
import { after, movesOf, seen, setupOf, solved, viewOf, yard } from './playing.ts';

const { campaign, hints, scoring } = stealth;

const won = (level, waits = 0) => after(level, [...movesOf('w'.repeat(waits)), ...solved(stageOf(level).layout).moves]);
const caught = after(2, 'rrr');
const times = (count, state) => range(count).map(() => state);
const progressAfter = (...states) => states.reduce(campaign.afterGame, campaign.initial);
const failed = (count) => progressAfter(won(1), ...times(count, caught));
const listing = (progress, level) => campaign.levels(progress)[level - 1];
const statuses = (progress) => campaign.levels(progress).map(({ status }) => status);

describe('progress', () => {
  test('only level 1 is open at first, and a win opens the next', () => {
    expect(statuses(campaign.initial)).toEqual(['open', ...times(11, 'locked')]);
    const progress = progressAfter(won(1));
    expect(statuses(progress)).toEqual(['completed', 'open', ...times(10, 'locked')]);
    expect([1, 2, 3].map((level) => campaign.barsGame(progress, setupOf(level))?.code)).toEqual([
      undefined,
      undefined,
      'level-locked',
    ]);
  });

  test('a guest finds every level and hint open', () => {
    expect(statuses(null)).toEqual(times(12, 'open'));
    expect(campaign.levels(null).map(({ hintsOpen }) => hintsOpen)).toEqual([0, ...times(10, 3), 0]);
  });

  test('the most stars and the fewest turns are kept', () => {
    expect(listing(progressAfter(won(1, 5)), 1)).toMatchObject({ stars: 1, fewestTurns: 21 });
    expect(listing(progressAfter(won(1, 5), won(1, 2), won(1, 9)), 1)).toMatchObject({ stars: 2, fewestTurns: 18 });
  });

  test('being caught is a failure, giving up is not, and a win clears the count', () => {
    const resigned = stealth.forfeit(after(2, 'r'), [0], contextOf());
    expect(listing(progressAfter(won(1), caught, resigned, caught), 2).failures).toBe(2);
    expect(listing(campaign.afterGame(failed(7), won(2)), 2)).toMatchObject({ failures: 0, hintsOpen: 0 });
  });

  test('a posted layout is always open and leaves no trace', () => {
    expect(campaign.barsGame(campaign.initial, setupOf({ grid: yard(3) }))).toBeNull();
    expect(progressAfter(after({ grid: yard(3) }, 'ddrr'))).toEqual(campaign.initial);
  });

  test('the list fits its schema and reads as a table', () => {
    const levels = campaign.levels(JSON.parse(JSON.stringify(failed(8))));
    expect(levels.map((level) => campaign.levelSchema.parse(level))).toEqual(levels);
    expect(campaign.text(levels).split('\n').slice(0, 3)).toEqual([
      'Level  Name                Status     Par  Best  Stars  Failures  Hints',
      '    1  The Quay            completed   17    16  ***           0      0',
      '    2  Braziers            may skip    26     -                8      3',
    ]);
  });
});

describe('the mercy skip', () => {
  test('opens at 8 failures, unlocks the next level, and keeps the count', () => {
    expect(campaign.skip(failed(7), 2)).toMatchObject({
      code: 'assist-not-allowed',
      detail: expect.stringContaining('have 7'),
    });
    expect([7, 8].map((count) => listing(failed(count), 2).canSkip)).toEqual([false, true]);
    const { progress } = accepted(campaign.skip(failed(8), 2));
    expect(listing(progress, 2)).toMatchObject({ status: 'skipped', stars: 0, failures: 8, canSkip: false });
    expect(listing(progress, 3).status).toBe('open');
    expect(campaign.skip(progress, 2)).toEqual({ progress });
    expect(listing(campaign.afterGame(progress, won(2)), 2)).toMatchObject({ status: 'completed', stars: 3 });
  });

  test('does nothing to a level already won', () => {
    const progress = progressAfter(won(1), won(2), ...times(8, caught));
    expect(campaign.skip(progress, 2)).toEqual({ progress });
  });

  test('is refused for a locked level, the last level, and one that does not exist', () => {
    const stuck = progressAfter(...range(11).map((index) => won(index + 1)), ...times(9, after(12, 'r w r')));
    expect(listing(stuck, 12)).toMatchObject({ status: 'open', failures: 9, canSkip: false, hintsOpen: 0 });
    expect(campaign.skip(stuck, 12).code).toBe('assist-not-allowed');
    expect([3, 0, 13, 1.5].map((level) => campaign.skip(failed(8), level).code)).toEqual([
      'level-locked',
      ...times(3, 'not-found'),
    ]);
  });
});

describe('hints', () => {
  test('open at 3, 5 and 7 failures', () => {
    const open = (count) => [1, 2, 3].filter((tier) => campaign.barsHint(failed(count), seen(2), tier) === null).length;
    expect(range(9).map(open)).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 3]);
    expect(range(9).map((count) => listing(failed(count), 2).hintsOpen)).toEqual(range(9).map(open));
    expect(campaign.barsHint(failed(2), seen(2), 1).code).toBe('assist-not-allowed');
  });

  test.each([1, 2, 3])("of tier %i are the solver's on a posted layout, and open to anyone", (tier) => {
    const view = seen({ grid: yard() });
    expect(campaign.barsHint(campaign.initial, view, tier)).toBeNull();
    expect(hints.give(view, tier, null)).toMatchObject({
      tier,
      code: 'next-move',
      values: { move: 'down', turns: 12 },
    });
  });

  test.each([1, 12])('do not exist for %j, even for a guest', (game) => {
    expect(hints.give(seen(game), 1, null).code).toBe('assist-not-allowed');
    expect(campaign.barsHint(failed(8), seen(game), 1).code).toBe('assist-not-allowed');
  });

  test('tell the mechanic, then the strategy', () => {
    const { mechanic, strategy } = stageOf(6).hints;
    expect([1, 2].map((tier) => hints.schema.parse(hints.give(seen(6), tier, null)))).toEqual([
      { tier: 1, code: 'mechanic', values: { level: 6 }, text: mechanic },
      { tier: 2, code: 'strategy', values: { level: 6 }, text: strategy },
    ]);
  });

  test.each([5, 9, 10])('of tier 3 count down to the quickest win of level %i', (level) => {
    let state = after(level);
    for (let left = won(level).position.turn; left > 0; left--) {
      const hint = hints.schema.parse(hints.give(JSON.parse(JSON.stringify(viewOf(state))), 3, null));
      expect(hint).toMatchObject({ code: 'next-move', values: { turns: left } });
      state = accepted(stealth.apply(state, 0, hint.move, contextOf())).state;
    }
    expect(viewOf(state).stars).toBe(3);
    expect(isRefusal(hints.give(viewOf(state), 3, null))).toBe(true);
  });

  test('of tier 3 say when no win remains', () => {
    expect(hints.give(seen(9, 'dd r d r 2,2 2,2'), 3, null)).toEqual({
      tier: 3,
      code: 'no-win',
      values: { canUndo: false },
      text: 'No win remains from here. Start again.',
    });
  });
});

describe('scoring', () => {
  const tally = (scores, losses = 0) => ({ wins: Object.keys(scores).length, losses, draws: 0, scores });

  test('a win scores its turns, and a loss nothing', () => {
    expect([won(1, 2), caught].map((state) => scoring.score(state, 0))).toEqual([18, null]);
    expect(scoring.figures(tally({ 16: 2, 21: 1 }))).toEqual({ fewestTurns: 16, averageTurns: 17.67 });
    expect(scoring.figures(tally({}))).toEqual({ fewestTurns: null, averageTurns: null });
  });

  test('the leaderboard is by fewest turns, then fewest losses, and needs a win', () => {
    expect([tally({ 16: 1, 30: 5 }), tally({ 17: 1 }, 2), tally({}, 3)].map(scoring.standing)).toEqual([
      [-16, 0],
      [-17, -2],
      null,
    ]);
  });
});

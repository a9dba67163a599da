import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, analysis } from '../../../src/games/scoundrel/analysis.ts';
import { forfeit, legalMoves, playLegal, scoreOf } from '../../../src/games/scoundrel/rules.ts';
import { bestPossible, dealOf, randomRuns, runFrom, runOf } from './runs.ts';

const scoreAfter = (state, line) => scoreOf(line.moves.map(({ move }) => move).reduce(playLegal, state));
const forfeited = (run) => ({ ...run, final: forfeit(run.final) });
const recklessRun = (seed) => runFrom(dealOf(seed), (state) => legalMoves(state)[0]);

test('on short decks, the verdict and the turning point agree with trying every line', () => {
  const found = { unwinnable: 0, turningPoints: 0 };
  const property = fc.property(randomRuns(9, 3), (run) => {
    const known = new Map();
    const winnable = run.states.map((state) => bestPossible(state, known) > 0);
    const report = analyse(run);
    expect(analysis.schema.parse(report)).toEqual(report);
    expect(report.verdict).toBe(winnable[0] ? 'winnable' : 'unwinnable');
    expect(scoreAfter(run.states[0], report.best)).toBe(report.best.score);
    expect(report.best.score).toBeGreaterThanOrEqual(report.score);
    const number = winnable.indexOf(false);
    if (number === 0) found.unwinnable++;
    if (number < 1) return void expect(report.turningPoint).toBeNull();
    found.turningPoints++;
    expect(report.turningPoint).toMatchObject({ number, played: { move: run.moves[number - 1] }, proved: true });
    expect(scoreAfter(run.states[number - 1], report.turningPoint.instead)).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(Math.min(found.unwinnable, found.turningPoints)).toBeGreaterThan(10);
});

test('a full deal, badly played, is shown a win from the start and one from the turning point', () => {
  const run = recklessRun('analysis');
  const report = analyse(run);
  const { number, instead } = report.turningPoint;
  expect(report.deck).toEqual([...run.states[0].room, ...run.states[0].deck]);
  expect(scoreAfter(run.states[0], report.best)).toBeGreaterThan(0);
  expect(scoreAfter(run.states[number - 1], instead)).toBe(instead.score);
  expect(analysis.text(report)).not.toMatch(/.{73}/);
});

test('a budget that runs out gives unknown, never unwinnable', () => {
  const starved = { deal: [1], probe: [1] };
  const runs = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map(recklessRun);
  expect(new Set(runs.map((run) => analyse(run, starved).verdict))).toEqual(new Set(['winnable', 'unknown']));
});

test('a run that beats the search is itself the best line', () => {
  const deal = dealOf('analysis');
  const { best } = analyse(recklessRun('analysis'));
  const run = runFrom(deal, (_, index) => best.moves[index].move);
  expect(analyse(run, { deal: [1], probe: [1] })).toMatchObject({ verdict: 'winnable', best, turningPoint: null });
});

test('a forfeit with a win in hand is the turning point', () => {
  const report = analyse(forfeited(runOf('S2 D6 C7 S5 H9', 'D6')));
  expect(report).toMatchObject({ score: -14, best: { score: 29 }, turningPoint: { number: 2, played: null } });
  expect(analysis.text(report)).toContain('forfeited at move 2');
});

test('a forfeit after the win was lost is not to blame', () => {
  const { turningPoint } = analyse(forfeited(runOf('S14 C13 D6', 'S14, D6')));
  expect(turningPoint).toMatchObject({ number: 1, played: { notation: 'fight S14 bare' } });
});

test('the report as text', () => {
  expect(analysis.text(analyse(runOf('S14 C13 D6', 'S14, C13')))).toMatchInlineSnapshot(`
    "This deal could be won.
    You scored -7. The best line found scores 5:
      equip D6, fight S14, fight C13

    No win was left after move 1, fight S14 bare. With the deck known, this
    wins in its place, with 5:
      equip D6, fight S14, fight C13

    The deal, top first:
      S14 C13 D6"
  `);
});

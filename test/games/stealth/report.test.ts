import { expect, test } from 'vitest';
import { stageOf } from '../../../src/games/stealth/campaign/stages.ts';
import { levelOf } from '../../../src/games/stealth/layout.ts';
import { reportOn } from '../../../src/games/stealth/report.ts';
import { solveTool } from '../../../src/games/stealth/solve-tool.ts';
import { FULL_BUDGET } from '../../../src/games/stealth/solver/search.ts';
import { solved } from './playing.ts';

// The sniper's beam closes the direct way, the other guard lights only its own corner, and the door is on no short path.
const LAYOUT = {
  grid: ['S...G', '..#..', '.....', 'A....'],
  guards: [
    { type: 'sniper', row: 0, col: 2, facing: 'up', cadence: 0 },
    { type: 'static', row: 3, col: 4, radius: 0 },
  ],
};
const run = (input, language?) => solveTool.output.parse(solveTool.run({ report: true, ...input }, null, language));

test('the report says what the guards cost, and which guards and mechanics are needed', () => {
  const answer = run({ layout: LAYOUT });
  expect(answer.report).toMatchObject({
    unguardedTurns: 4,
    guardCost: 4,
    guards: [
      { guard: 0, type: 'sniper', row: 0, col: 2, needed: true, outcome: 'solved', turns: 4 },
      { guard: 1, type: 'static', row: 3, col: 4, needed: false, outcome: 'solved', turns: 8 },
    ],
  });
  expect(solveTool.text(answer).split('\n\n').slice(1)).toEqual([
    'The guards cost 4 turns: with none, the shortest win takes 4.',
    'Guard 0 at 0,2: needed. Otherwise a win takes 4 turns.\nGuard 1 at 3,4: not needed.',
    'Static guards: not needed.\nSnipers: needed. Otherwise a win takes 4 turns.\nDoors: not needed.',
  ]);
  expect(solveTool.text(run({ layout: LAYOUT }, 'es'), 'es')).toContain('Puertas: sin efecto.');
});

test('of a layout that cannot be won, it names what is in the way', () => {
  const { report } = run({ layout: stageOf(12).layout });
  expect(report.guardCost).toBeNull();
  expect([...report.guards, ...report.mechanics].filter(({ needed }) => needed !== false)).toMatchObject([
    { mechanic: 'princess', needed: true, outcome: 'solved' },
  ]);
});

test('a mirror on the goal leaves the goal in place', () => {
  const { report } = run({ layout: { grid: ['S..', '...', '..G'], guards: [{ type: 'mirror', row: 2, col: 2 }] } });
  expect(report.mechanics.map(({ turns }) => turns)).toEqual([4, 4]);
});

test('at a cap it claims nothing', () => {
  const { layout } = stageOf(11);
  const starved = reportOn(levelOf(layout), solved(layout), { ...FULL_BUDGET, work: 100_000 });
  for (const report of [starved, run({ layout, maxStates: 5 }).report]) {
    expect(new Set([...report.guards, ...report.mechanics].map(({ needed }) => needed))).toEqual(new Set([null]));
  }
});

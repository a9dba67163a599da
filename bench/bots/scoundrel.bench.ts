// Plays seeded deals by following Scoundrel's hint, move by move through the rules, then analyses the runs.
// Usage: npm run bench:bots -- scoundrel [DEALS]

import { seededRandom } from '../../src/games/random.ts';
import type { Line } from '../../src/games/rules.ts';
import { analyse } from '../../src/games/scoundrel/analysis.ts';
import type { WeaponRule } from '../../src/games/scoundrel/dungeon.ts';
import { hints } from '../../src/games/scoundrel/hint.ts';
import { finalScore, forfeit, playLegal, type State, start, statusOf } from '../../src/games/scoundrel/rules.ts';
import type { Move } from '../../src/games/scoundrel/schemas.ts';
import { view } from '../../src/games/scoundrel/view.ts';
import { itemAt, range, sum } from '../../src/lib/lists.ts';
import { isRefusal } from '../../src/lib/refusal.ts';

const LEAST_DEALS = 500;
const DEALS = Number(process.argv[2] ?? LEAST_DEALS);
if (!Number.isInteger(DEALS) || DEALS < LEAST_DEALS)
  throw new Error(`Give a whole number of deals from ${LEAST_DEALS}`);
const ANALYSED_SHARE = 0.4;

/** Lizzard1123/scoundrel's Monte Carlo tree search, under `weaker-or-equal`: the best public bot that we found. */
const WIN_BAR = 0.261;
const HINT_BAR_MS = 100;
const SOLVED_BAR = 0.97;
const ANALYSIS_BAR_MS = 1000;

const PLAYER = { seat: 0, concealed: false, canUndo: false, canRedo: false };

interface Cost {
  readonly wall: number;
  readonly cpu: number;
}

function timed<Value>(work: () => Value): { value: Value; cost: Cost } {
  const [wallBefore, cpuBefore] = [performance.now(), process.cpuUsage()];
  const value = work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { value, cost: { wall: performance.now() - wallBefore, cpu: (user + system) / 1000 } };
}

function followHints(seed: string, weaponRule: WeaponRule, costs: Cost[]): Line<State, Move> {
  let state = start({ weaponRule, deck: null }, seededRandom(seed));
  const states = [state];
  const moves: Move[] = [];
  while (statusOf(state) === 'in-progress') {
    const seen = view(state, PLAYER);
    const { value: hint, cost } = timed(() => hints.give(seen, 1, null));
    if (isRefusal(hint)) throw new Error(hint.detail);
    costs.push(cost);
    state = playLegal(state, hint.move);
    states.push(state);
    moves.push(hint.move);
  }
  return { states, moves, final: state };
}

/** Wilson's 95% interval. */
function interval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  const middle = wins + z ** 2 / 2;
  return [(middle - spread) / (games + z ** 2), (middle + spread) / (games + z ** 2)];
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

function report(label: string, measured: string, bar?: { text: string; met: boolean }): void {
  const judgement = bar === undefined ? '' : `bar: ${bar.text}, ${bar.met ? 'met' : 'MISSED'}`;
  console.log(`${label.padEnd(48)}${measured.padEnd(24)}${judgement}`.trimEnd());
  if (bar?.met === false) process.exitCode = 1;
}

/** The bar, if any, is on the slowest in CPU time, which other work on the machine does not stretch. */
function reportCosts(label: string, costs: readonly Cost[], bar?: number): void {
  for (const clock of ['wall', 'cpu'] as const) {
    const times = costs.map((cost) => cost[clock]).sort((a, b) => a - b);
    const slowest = itemAt(times, times.length - 1);
    const figures = [mean(times), itemAt(times, Math.floor(times.length * 0.99)), slowest];
    const judged = clock === 'cpu' && bar !== undefined ? { text: `max < ${bar}`, met: slowest < bar } : undefined;
    report(`  ${label}, ${clock} ms: mean, p99, max`, figures.map((ms) => ms.toFixed(1)).join(', '), judged);
  }
}

function measure(rule: WeaponRule, dealCount: number): void {
  report(`${rule}:`, '');
  const hintCosts: Cost[] = [];
  // Neither training nor tuning used these seeds.
  const runs = range(dealCount).map((deal) => followHints(`bench-${rule}-${deal}`, rule, hintCosts));
  const scores = runs.map(({ final }) => finalScore(final));
  const wins = scores.filter((score) => score > 0).length;
  const [low, high] = interval(wins, dealCount);
  report('  won by the hint', `${wins}/${dealCount}, ${percent(wins / dealCount)}`);
  const winBar = { text: `low end > ${percent(WIN_BAR)}`, met: low > WIN_BAR };
  report('  95% interval', `${percent(low)} to ${percent(high)}`, rule === 'weaker-or-equal' ? winBar : undefined);
  report('  mean score', mean(scores).toFixed(1));
  reportCosts('hint', hintCosts, HINT_BAR_MS);

  // Forfeited before the first move, so that the analysis cannot borrow the hint's win.
  const deals = runs.slice(0, dealCount * ANALYSED_SHARE).map(({ states }) => itemAt(states, 0));
  const analyses = deals.map((deal) => timed(() => analyse({ states: [deal], moves: [], final: forfeit(deal) })));
  const solved = analyses.filter(({ value, cost }) => value.verdict === 'winnable' && cost.cpu < ANALYSIS_BAR_MS);
  const share = solved.length / deals.length;
  const solvedBar = { text: `>= ${percent(SOLVED_BAR)}`, met: share >= SOLVED_BAR };
  report('  win found in under 1 s of CPU', `${solved.length}/${deals.length}, ${percent(share)}`, solvedBar);
  const count = (verdict: string): number => analyses.filter(({ value }) => value.verdict === verdict).length;
  report('  unwinnable, unknown', `${count('unwinnable')}, ${count('unknown')}`);
  report('  mean score of the wins found', mean(solved.map(({ value }) => value.best.score)).toFixed(1));
  reportCosts(
    'analysis of a deal',
    analyses.map(({ cost }) => cost),
  );

  const losses = runs.filter(({ final }) => statusOf(final) === 'lost').map((run) => timed(() => analyse(run)));
  const turns = losses.flatMap(({ value }) => value.turningPoint ?? []);
  report('  turning points proved', `${turns.filter(({ proved }) => proved).length}/${turns.length}`);
  reportCosts(
    'analysis of a loss',
    losses.map(({ cost }) => cost),
  );
}

// A worker compiles the search once and then serves many hints.
for (const deal of range(20)) followHints(`warm-up-${deal}`, 'weaker', []);
measure('weaker-or-equal', DEALS);
// This rule has no bar for wins, so it gets fewer deals.
measure('weaker', Math.floor(DEALS / 2));

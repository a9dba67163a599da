// The stealth solver against the plain search, its memory, and what its budget costs at worst.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { LEVEL_COUNT, stageOf } from '../../src/games/stealth/campaign/stages.ts';
import { levelOf } from '../../src/games/stealth/layout.ts';
import type { Layout } from '../../src/games/stealth/layout-schema.ts';
import { openingOf, type Position } from '../../src/games/stealth/position.ts';
import { solve } from '../../src/games/stealth/solver/search.ts';
import { itemAt, range, sum } from '../../src/lib/lists.ts';
import { table } from '../../src/text/table.ts';
import { EXHAUSTED, HOSTILE } from './stealth-layouts.ts';
import { plainSearch } from './stealth-plain.ts';

const BARS = { speedup: 10, bytesPerState: 64, solveMs: 5000 };

interface Timed<Value> {
  readonly value: Value;
  readonly cpuMs: number;
  readonly wallMs: number;
}

interface CapRun extends Timed<{ outcome: string; states: number }> {
  readonly bytes: number;
}

function timed<Value>(run: () => Value): Timed<Value> {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  const value = run();
  const { user, system } = process.cpuUsage(cpu);
  return { value, cpuMs: (user + system) / 1000, wallMs: performance.now() - wall };
}

function medianOf<Value>(runs: number, run: () => Value): Timed<Value> {
  const timings = range(runs).map(() => timed(run));
  return itemAt(
    timings.sort((one, other) => one.cpuMs - other.cpuMs),
    runs >> 1,
  );
}

const opening = (layout: Layout): Position => openingOf(levelOf(layout));
const whole = (number: number): string => Math.round(number).toLocaleString('en-US');
const times = ({ cpuMs, wallMs }: Timed<unknown>): string => `${cpuMs.toFixed(1)} (${wallMs.toFixed(1)})`;

function report(title: string, rows: string[][]): void {
  console.log(`\n${title}\n${table(rows, `l${'r'.repeat(8)}`).join('\n')}`);
}

function judge(figure: string, met: boolean): void {
  console.log(`${met ? 'met' : 'MISSED'}: ${figure}`);
  if (!met) process.exitCode = 1;
}

function compareSpeed(): void {
  const runs = Object.entries(EXHAUSTED).map(([name, layout]) => {
    const plain = timed(() => plainSearch(opening(layout)));
    globalThis.gc?.();
    const fast = medianOf(5, () => solve(opening(layout)));
    const { outcome, states } = fast.value;
    if (outcome !== 'unsolvable' || states !== plain.value.expanded) throw new Error(`The searches differ on ${name}`);
    const rates = [plain, fast].map(({ cpuMs }) => whole((states * 1000) / cpuMs));
    const speedup = plain.cpuMs / fast.cpuMs;
    return { speedup, row: [name, whole(states), times(plain), times(fast), ...rates, speedup.toFixed(0)] };
  });
  report('Every state of a sealed layout. Times are ms of CPU (and wall).', [
    ['Layout', 'States', 'Plain', 'Solver', 'Plain/s', 'Solver/s', 'Ratio'],
    ...runs.map(({ row }) => row),
  ]);
  const least = Math.min(...runs.map(({ speedup }) => speedup));
  judge(`at least ${least.toFixed(0)} times the plain search; the bar is ${BARS.speedup}`, least >= BARS.speedup);
}

function timeCampaign(): void {
  const runs = range(LEVEL_COUNT).map((index) => medianOf(3, () => solve(opening(stageOf(index + 1).layout))));
  report(`The campaign, in ${whole(sum(runs.map(({ cpuMs }) => cpuMs)))} ms of CPU`, [
    ['Level', 'Shortest', 'States', 'Time'],
    ...runs.map((run, index) => [
      `${index + 1}`,
      `${run.value.moves?.length ?? 'none'}`,
      whole(run.value.states),
      times(run),
    ]),
  ]);
}

/** In a process of its own, where the rise in peak resident memory is this search's alone. */
function runToCap(layout: Layout): CapRun {
  const before = process.memoryUsage.rss();
  const run = timed(() => solve(opening(layout)));
  return { ...run, bytes: process.resourceUsage().maxRSS * 1024 - before };
}

function measureCaps(): void {
  const runs = Object.keys(HOSTILE).map((name) => {
    const command = [...process.execArgv, fileURLToPath(import.meta.url), name];
    const run: CapRun = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
    return { name, ...run, each: run.bytes / run.value.states };
  });
  report('A request that runs to its cap, in a fresh process', [
    ['Layout', 'Outcome', 'States', 'Time', 'Peak MB', 'Bytes a state'],
    ...runs.map((run) => [
      run.name,
      run.value.outcome,
      whole(run.value.states),
      times(run),
      whole(run.bytes / 1e6),
      whole(run.each),
    ]),
  ]);
  const bytes = Math.max(...runs.map(({ each }) => each));
  judge(`at most ${whole(bytes)} bytes a state; the bar is ${BARS.bytesPerState}`, bytes < BARS.bytesPerState);
  const slowest = Math.max(...runs.map(({ cpuMs }) => cpuMs));
  judge(`at most ${whole(slowest)} ms a request; the bar is ${whole(BARS.solveMs)}`, slowest < BARS.solveMs);
}

const hostile = HOSTILE[process.argv[2] ?? ''];
if (hostile === undefined) {
  // First, because a child process starts with its parent's peak memory as its own.
  measureCaps();
  compareSpeed();
  timeCampaign();
} else {
  console.log(JSON.stringify(runToCap(hostile)));
}

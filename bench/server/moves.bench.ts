// Moves a second: this build, the release and the floor, in turns on one Postgres.
import { fileURLToPath } from 'node:url';
import { itemAt, range } from '../../src/lib/lists.ts';
import { Connection } from './connection.ts';
import { dailyBot } from './daily-bot.ts';
import {
  CONNECTIONS,
  drive,
  driveOn,
  judge,
  type Mover,
  median,
  newApp,
  percentile,
  print,
  type Run,
  randomGuess,
  umpireMover,
} from './load.ts';
import { CLI, inLab, type Served } from './processes.ts';
import { RELEASE, releasedCli } from './release.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 20);
/** A shared machine's speed changes within seconds, so a turn is short. Games go on from one turn to the next. */
const SECONDS = Number(process.env.TURN_SECONDS ?? 2);
/** For each workload. V8 is still compiling for the first quarter of a minute. */
const WARM_UP_SECONDS = 10;
/** The command of another build to compare with, in place of the release. */
const BASELINE = process.env.BASELINE;

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

async function floorMover(port: number): Promise<Mover> {
  const connection = await Connection.to(port);
  return {
    move: () =>
      connection.send(
        'POST',
        `/games/${Math.floor(Math.random() * 10_000)}/moves`,
        '',
        JSON.stringify({ guess: randomGuess() }),
      ),
    close: () => connection.close(),
  };
}

interface Entrant {
  readonly name: string;
  readonly server: Served;
  readonly movers: Mover[];
  readonly runs: (Run & { cpu: number })[];
}

/** Connects, and warms up. */
async function entrant(name: string, server: Served, connect: () => Promise<Mover>): Promise<Entrant> {
  const movers = await Promise.all(range(CONNECTIONS).map(connect));
  await driveOn(movers, WARM_UP_SECONDS);
  return { name, server, movers, runs: [] };
}

async function workloads(name: string, server: Served): Promise<{ daily: Entrant; byId: Entrant }> {
  const [bot, app] = [await newApp(server.port), await newApp(server.port)];
  return {
    daily: await entrant(`${name}, a bot's daily`, server, dailyBot(server.port, bot)),
    byId: await entrant(`${name}, moves by id`, server, () => umpireMover(server.port, app)),
  };
}

/** Round by round, since the machine's speed drifts. */
function compare(what: string, ours: Entrant, theirs: Entrant, bar: number): void {
  const ratios = ours.runs.map((run, round) => run.perSecond / itemAt(theirs.runs, round).perSecond);
  judge(what, median(ratios), 'at least', bar);
  console.log(
    `       the middle half of the rounds: ${[0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2)).join(' to ')}`,
  );
}

await inLab(async (lab) => {
  const [baseline, umpire, floor] = [
    await lab.serve(BASELINE ?? releasedCli()),
    await lab.serve(CLI),
    await lab.serve(beside('floor-server.js')),
  ];
  const name = BASELINE === undefined ? RELEASE : 'BASELINE';
  const [ours, theirs] = [await workloads('This build', umpire), await workloads(name, baseline)];
  const entrants = [
    ours.daily,
    theirs.daily,
    ours.byId,
    theirs.byId,
    await entrant('The floor', floor, () => floorMover(floor.port)),
  ];

  for (const _ of range(ROUNDS)) {
    for (const { server, movers, runs } of entrants) {
      const before = server.cpuMs();
      const run = await driveOn(movers, SECONDS);
      runs.push({ ...run, cpu: ((server.cpuMs() - before) * 1000) / run.moves });
    }
  }
  for (const mover of entrants.flatMap(({ movers }) => movers)) mover.close();

  print([
    [`Medians of ${ROUNDS} rounds`, 'moves/s', 'p50 ms', 'p99 ms', 'server CPU µs/move', 'peak MB'],
    ...entrants.map(({ name, server, runs }) => [
      name,
      ...(['perSecond', 'p50', 'p99', 'cpu'] as const).map((figure) => median(runs.map((run) => run[figure]))),
      server.megabytes('VmHWM'),
    ]),
  ]);
  const app = await newApp(umpire.port);
  const alone = await drive(() => umpireMover(umpire.port, app), 2, 1);
  console.log(`This build on one connection: p50 ${alone.p50.toFixed(2)} ms, p99 ${alone.p99.toFixed(2)} ms`);
  compare(`a bot's daily, times ${name}`, ours.daily, theirs.daily, 2);
  compare(`moves by id, times ${name}`, ours.byId, theirs.byId, 0.7);
  judge('peak MB', umpire.megabytes('VmHWM'), 'at most', 200);
});

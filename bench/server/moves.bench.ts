// Moves a second: Umpire against its nearest peer and against the floor, in turns on one Postgres.
import { fileURLToPath } from 'node:url';
import { itemAt, range, sum } from '../../src/lib/lists.ts';
import { Connection } from './connection.ts';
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
import { peerMover } from './peer-mover.ts';
import { CLI, inLab } from './processes.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 20);
/** A shared machine's speed changes within seconds, so a turn is short. Games go on from one turn to the next. */
const SECONDS = Number(process.env.TURN_SECONDS ?? 2);
/** V8 is still compiling for the first quarter of a minute. */
const WARM_UP_SECONDS = 20;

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

await inLab(async (lab) => {
  const [umpire, peer, floor] = [
    await lab.serve(CLI),
    await lab.serve(beside('peer-server.cjs')),
    await lab.serve(beside('floor-server.js')),
  ];
  const app = await newApp(umpire.port);
  const entrants = [
    { name: 'Umpire', server: umpire, connect: () => umpireMover(umpire.port, app) },
    { name: 'boardgame.io', server: peer, connect: () => peerMover(peer.port) },
    { name: 'the floor', server: floor, connect: () => floorMover(floor.port) },
    // Creating and tallying weigh twice as much when games are as short as a good player's.
    {
      name: 'Umpire, games of 5 moves',
      server: umpire,
      connect: () => umpireMover(umpire.port, app, '{"maxGuesses":5,"variant":"short"}'),
    },
  ].map((entrant) => ({ ...entrant, movers: [] as Mover[], runs: [] as (Run & { cpu: number })[] }));

  for (const { connect } of entrants.slice(0, 3)) await drive(connect, WARM_UP_SECONDS);
  for (const { connect, movers } of entrants) movers.push(...(await Promise.all(range(CONNECTIONS).map(connect))));
  for (const _ of range(ROUNDS)) {
    for (const { server, movers, runs } of entrants) {
      const before = server.cpuMs();
      const run = await driveOn(movers, SECONDS);
      runs.push({ ...run, cpu: ((server.cpuMs() - before) * 1000) / run.moves });
    }
  }
  for (const mover of entrants.flatMap(({ movers }) => movers)) mover.close();

  const usual = (entrant: number, figure: keyof Run | 'cpu'): number =>
    median(itemAt(entrants, entrant).runs.map((run) => run[figure]));
  print([
    [`Medians of ${ROUNDS} rounds`, 'moves/s', 'p50 ms', 'p99 ms', 'server CPU µs/move', 'peak MB'],
    ...entrants.map(({ name, server }, index) => [
      name,
      ...(['perSecond', 'p50', 'p99', 'cpu'] as const).map((figure) => usual(index, figure)),
      server.megabytes('VmHWM'),
    ]),
  ]);
  const alone = await drive(() => umpireMover(umpire.port, app), 2, 1);
  console.log(`Umpire on one connection: p50 ${alone.p50.toFixed(2)} ms, p99 ${alone.p99.toFixed(2)} ms`);
  // Round by round, since the machine's speed drifts.
  function against(rival: number): number {
    const ratios = itemAt(entrants, rival).runs.map(
      (run, round) => itemAt(itemAt(entrants, 0).runs, round).perSecond / run.perSecond,
    );
    const [low, high] = [0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2));
    const moves = (entrant: number): number => sum(itemAt(entrants, entrant).runs.map((run) => run.perSecond));
    console.log(
      `       the middle half of the rounds: ${low} to ${high}; all together: ${(moves(0) / moves(rival)).toFixed(2)}`,
    );
    return median(ratios);
  }
  judge('times the peer', against(1), 'at least', 10);
  judge('of the floor', against(2), 'at least', 0.6);
  judge('p99 over p50', usual(0, 'p99') / usual(0, 'p50'), 'at most', 4);
  judge('peak MB', umpire.megabytes('VmHWM'), 'at most', 200);
});

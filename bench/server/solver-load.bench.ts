// What a solver that is never idle costs the moves of other players.
import { range } from '../../src/lib/lists.ts';
import { Connection } from './connection.ts';
import { drive, judge, type Mover, median, newApp, print, type Run, umpireMover } from './load.ts';
import { CLI, inLab } from './processes.ts';

const SECONDS = 4;
const HARD = { length: 7, symbols: [...'abcdefgh'], history: [{ guess: 'aabbccd', rating: { exact: 1, present: 2 } }] };

await inLab(async (lab) => {
  const { port, megabytes } = await lab.serve(CLI);
  const app = await newApp(port);
  async function solver(): Promise<Mover> {
    const connection = await Connection.to(port);
    return {
      move: () => connection.send('POST', '/v1/codebreaker/solve', '', JSON.stringify(HARD)),
      close: () => connection.close(),
    };
  }
  const moves = (connections: number): Promise<Run> => drive(() => umpireMover(port, app), SECONDS, connections);
  await Promise.all([moves(32), drive(solver, SECONDS, 4)]);

  const rows: (string | number)[][] = [['Medians of 3 rounds', 'moves/s', 'p50 ms', 'p99 ms']];
  const kept: number[] = [];
  for (const connections of [1, 32]) {
    const [calm, loaded]: [Run[], Run[]] = [[], []];
    for (const _ of range(3)) {
      calm.push(await moves(connections));
      loaded.push((await Promise.all([moves(connections), drive(solver, SECONDS, 4)]))[0]);
    }
    const usual = (runs: Run[], figure: keyof Run): number => median(runs.map((run) => run[figure]));
    const row = (name: string, runs: Run[]): (string | number)[] => [
      `${connections} moving, ${name}`,
      usual(runs, 'perSecond'),
      usual(runs, 'p50'),
      usual(runs, 'p99'),
    ];
    rows.push(row('solver idle', calm), row('solver busy', loaded));
    kept.push(usual(loaded, 'perSecond') / usual(calm, 'perSecond'));
  }
  print(rows);
  console.log(`Peak memory with the worker: ${megabytes('VmHWM').toFixed(0)} MB`);
  // One busy solver may take one core of the two.
  judge('share of the moves a second that remains', Math.min(...kept), 'at least', 0.5);
});

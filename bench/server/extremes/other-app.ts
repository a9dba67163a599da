// Another app, as a process of its own. It sends moves at a steady rate, answered or not, and a hint each second.
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../src/lib/lists.ts';
import { Caller } from './caller.ts';

const SECONDS = 10;
const MOVES_A_SECOND = 25;

/** Times are in ms. */
export interface Experience {
  readonly moves: number[];
  readonly hints: number[];
  failures: number;
}

const app = await new Caller(Number(process.argv[2])).newApp();
const [learner, players] = [app.as('learner'), range(MOVES_A_SECOND).map((number) => app.as(`p${number}`))];
const seen: Experience = { moves: [], hints: [], failures: 0 };

async function timed(times: number[], player: Caller, action: string, body?: string): Promise<void> {
  const sent = performance.now();
  const { status } = await player.send(`POST /v1/codebreaker/games/current/${action}`, body);
  times.push(performance.now() - sent);
  if (status !== 200) seen.failures++;
}

for (const player of [learner, ...players])
  await player.ok('POST /v1/codebreaker/games', { secret: 'rrrr', maxGuesses: 100 });
await learner.ok('POST /v1/codebreaker/games/current/hint');
process.send?.('ready');

const requests: Promise<void>[] = [];
for (const _ of range(SECONDS)) {
  requests.push(timed(seen.hints, learner, 'hint'));
  for (const player of players) {
    requests.push(timed(seen.moves, player, 'moves', 'gggg'));
    await setTimeout(1000 / MOVES_A_SECOND);
  }
}
await Promise.all(requests);
process.send?.(seen, () => process.exit());

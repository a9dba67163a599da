// A Postgres with fsync on, and two instances as processes. Each has a proxy in front of it and another behind.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { umpire } from '../support/command.ts';
import { freePort, startSystemPostgres } from '../support/system-postgres.ts';
import { startProxy } from './proxy.ts';

/** Only so that a run which is stuck says where. */
const GIVE_UP_MS = 60_000;

export async function until(what: string, holds: () => unknown) {
  const end = performance.now() + GIVE_UP_MS;
  while (!(await holds())) {
    assert(performance.now() < end, `Gave up waiting until ${what}`);
    await setTimeout(20);
  }
}

async function startInstance(databaseUrl: string) {
  const port = await freePort();
  const [front, back] = [await startProxy(port), await startProxy(Number(new URL(databaseUrl).port))];
  const env = {
    PORT: String(port),
    DATABASE_URL: Object.assign(new URL(databaseUrl), { port: back.port }).href,
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'error',
    WEBHOOK_ALLOW: '127.0.0.1',
  };
  const lives = [umpire([], env)];
  const running = () => lives.at(-1);

  return {
    front,
    back,
    url: `http://127.0.0.1:${front.port}`,
    directUrl: `http://127.0.0.1:${port}`,
    listening: () => running().listening(),
    isAlive: () => running().child.exitCode === null && running().child.signalCode === null,
    /** What it has logged as an error or printed on stderr, in all its lives. */
    complaints: () => lives.flatMap(({ output }) => [output.stdout.match(/^\{.*/gm) ?? [], output.stderr || []].flat()),
    async killAndStart() {
      await running().kill('SIGKILL');
      lives.push(umpire([], env));
      await running().listening();
    },
    async remove() {
      await running().kill('SIGKILL');
      front.close();
      back.close();
    },
  };
}
export type Instance = Awaited<ReturnType<typeof startInstance>>;

export async function startRig() {
  const postgres = await startSystemPostgres({ fsync: true });
  const instances = [await startInstance(postgres.url), await startInstance(postgres.url)];
  return {
    postgres,
    instances,
    async remove() {
      await Promise.all(instances.map((instance) => instance.remove()));
      await postgres.remove();
    },
  };
}
export type Rig = Awaited<ReturnType<typeof startRig>>;

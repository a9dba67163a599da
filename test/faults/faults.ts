// Each fault does its harm and then mends what an operator or the network would. The rest is up to Umpire.
import assert from 'node:assert/strict';
import { type Instance, type Rig, until } from './rig.ts';

export interface Scene {
  readonly rig: Rig;
  /** The instance that a fault of one instance strikes. */
  readonly victim: Instance;
  readonly key: string;
  /** How many rounds of requests are made while the database is away. */
  readonly probes: number;
  /** Told how long each 503 took while the database was away. */
  refusedIn(ms: number): void;
}

/** Postgres ends a reply with Z, a length of 5, and whether a transaction is open (T) or not (I). */
const endsAs = (reply: Buffer, state: 'T' | 'I') => reply.subarray(-6).equals(Buffer.from(`Z\0\0\0\x05${state}`));
const isCommit = (reply: Buffer) => reply.includes('COMMIT\0');
const isMove = (request: Buffer) => request.includes('"type":"move"');
const isWrittenMove = (reply: Buffer, request: Buffer) => isMove(request) && endsAs(reply, 'I');
const isUncommittedWrite = (reply: Buffer, request: Buffer) => isMove(request) && endsAs(reply, 'T');
const isMoveReply = (reply: Buffer) => reply.includes('{"result":');

/** The database stays away until every one of these has been answered. */
async function checkRefusals({ rig, key, probes, refusedIn }: Scene) {
  async function probe(url: string, method: string, status: number) {
    const started = performance.now();
    const headers = { authorization: `Bearer ${key}`, 'x-player': 'ada' };
    const response = await fetch(url, { method, headers, signal: AbortSignal.timeout(60_000) });
    const text = await response.text();
    assert.equal(response.status, status, `With the database away, ${url} gave ${text}`);
    if (status === 200) return;
    assert(response.headers.has('retry-after'), 'A 503 had no Retry-After');
    refusedIn(performance.now() - started);
  }
  for (let round = 0; round < probes; round++) {
    await Promise.all(
      rig.instances.flatMap(({ directUrl }) => [
        probe(`${directUrl}/healthz`, 'GET', 200),
        probe(`${directUrl}/readyz`, 'GET', 503),
        probe(`${directUrl}/v1/events?wait=30`, 'GET', 503),
        probe(`${directUrl}/v1/codebreaker/games/current/resign`, 'POST', 503),
      ]),
    );
  }
}

async function stopPostgres(scene: Scene, signal: 'SIGINT' | 'SIGQUIT') {
  await scene.rig.postgres.stop(signal);
  await checkRefusals(scene);
  await scene.rig.postgres.start();
}

async function sprung(trap: Promise<void>) {
  let isSprung = false;
  void trap.then(() => {
    isSprung = true;
  });
  await until('the proxy has seen the reply that it is to lose', () => isSprung);
}

export const FAULTS = {
  'instance killed': ({ victim }) => victim.killAndStart(),
  'Postgres restarted': (scene) => stopPostgres(scene, 'SIGINT'),
  'Postgres crashed': (scene) => stopPostgres(scene, 'SIGQUIT'),
  async 'database silent'(scene) {
    const resumes = scene.rig.instances.map(({ back }) => back.silence());
    await checkRefusals(scene);
    for (const resume of resumes) resume();
  },
  'client connections dropped': ({ victim }) => victim.front.drop(),
  'database connections dropped': ({ victim }) => victim.back.drop(),
  'LISTEN connection dropped': ({ victim }) => victim.back.drop('listening'),
  'reply to a move lost': ({ victim }) => sprung(victim.front.loseReply(isMoveReply)),
  'reply to a write lost': ({ victim }) => sprung(victim.back.loseReply(isWrittenMove)),
  'reply to a COMMIT lost': ({ victim }) => sprung(victim.back.loseReply(isCommit)),
  'transaction stranded': ({ victim }) => sprung(victim.back.strand(isUncommittedWrite)),
} satisfies Record<string, (scene: Scene) => unknown>;
export type Fault = keyof typeof FAULTS;

// What the largest legal requests cost, and what one caller's worst does to another app. The heap is held to 512 MB.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { openDatabase } from '../../src/db/open.ts';
import type { Orm } from '../../src/db/orm.ts';
import { itemAt } from '../../src/lib/lists.ts';
import { readSettings } from '../../src/settings.ts';
import { ATTACKS } from './extremes/attacks.ts';
import { ADMIN_TOKEN, Caller } from './extremes/caller.ts';
import type { Experience } from './extremes/other-app.ts';
import { type Measure, sendAll } from './extremes/requests.ts';
import { judge, median, percentile, print } from './load.ts';
import { CLI, inLab, type Lab, type Served } from './processes.ts';

const FLAGS = [
  '--max-old-space-size=512',
  `--import=${fileURLToPath(new URL('extremes/block-probe.js', import.meta.url))}`,
];
/** `requests` or `neighbours`, for that half alone, and a pattern for the names of the neighbours. */
const [ONLY, PATTERN = ''] = process.argv.slice(2);

const document = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));
const OPERATIONS = Object.entries<Record<string, { operationId: string }>>(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId }]) => ({
    id: operationId,
    pattern: new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`, 'i'),
  })),
);

/** Since the last call: the main thread's longest block in ms of CPU, and the peak memory. */
async function readProbe({ child, megabytes }: Served): Promise<{ block: number; peak: number }> {
  child.send('read');
  const [block] = await once(child, 'message');
  const peak = megabytes('VmHWM');
  writeFileSync(`/proc/${child.pid}/clear_refs`, '5');
  return { block, peak };
}

/** How long it takes to turn this reply into bytes, which the limit on a block leaves out. */
function serialisingMs(json: unknown): number {
  const began = performance.now();
  Buffer.from(JSON.stringify(json));
  return performance.now() - began;
}

async function largestRequests(server: Served, orm: Orm): Promise<void> {
  const costs = new Map<string, { block: number; beyond: number; cpu: number; kb: number; peak: number }[]>();
  const measure: Measure = async (caller, request, body, note = '', expected = 2) => {
    await readProbe(server);
    const before = server.cpuMs();
    const { status, text } = await caller.send(request, body);
    const [cpu, { block, peak }] = [server.cpuMs() - before, await readProbe(server)];
    if (Math.floor(status / 100) !== expected) throw new Error(`${request} gave ${status}: ${text.slice(0, 300)}`);
    const json = text.startsWith('{') ? JSON.parse(text) : {};
    const name = `${OPERATIONS.find(({ pattern }) => pattern.test(request))?.id} ${note.trim()}`;
    const cost = { block, beyond: block - serialisingMs(json), cpu, kb: Buffer.byteLength(text) / 1024, peak };
    costs.set(name, [...(costs.get(name) ?? []), cost]);
    return json;
  };
  // The first round warms the server up.
  for (const scale of [1, 1, 10]) await sendAll({ orm, guest: new Caller(server.port), scale, measure });

  const rows = [...costs].map(([name, runs]) => ({ name, tenth: itemAt(runs, 1), whole: itemAt(runs, 2) }));
  print([
    [
      'At a tenth of the largest, then at it',
      'block ms',
      '',
      'less serialising',
      'all CPU ms',
      '',
      'reply KB',
      '',
      'peak MB',
      '',
    ],
    ...rows.map(({ name, tenth, whole }) => [
      name,
      ...[tenth.block, whole.block, whole.beyond, tenth.cpu, whole.cpu, tenth.kb, whole.kb, tenth.peak, whole.peak].map(
        (figure) => figure.toFixed(0),
      ),
    ]),
  ]);
  const missing = OPERATIONS.filter(({ id }) => !costs.has(`${id} `)).map(({ id }) => id);
  judge(`operations left out ${missing.join(', ')}`.trim(), missing.length, 'at most', 0);
  judge(
    'the longest block beyond serialising, in ms',
    Math.max(...rows.map(({ whole }) => whole.beyond)),
    'at most',
    50,
  );
}

async function neighbours(lab: Lab, free: Served, orm: Orm): Promise<void> {
  const rows: (string | number)[][] = [];
  let [slowest, failed] = [0, 0];
  for (const [name, prepare] of Object.entries(ATTACKS).filter(([name]) => name.match(PATTERN))) {
    const server = await lab.serve(CLI, free.databaseUrl, { env: { ADMIN_TOKEN, RATE_LIMITS: 'on' }, flags: FLAGS });
    const attacker = await new Caller(free.port).newApp();
    const attack = await prepare(orm, attacker.as('p0'), attacker.as('p0').with({}, server.port));
    const otherApp = fork(fileURLToPath(new URL('extremes/other-app.ts', import.meta.url)), [String(server.port)]);
    await once(otherApp, 'message');
    await readProbe(server);
    const over = new AbortController();
    attack(over.signal);
    const { moves, hints, failures }: Experience = (await once(otherApp, 'message'))[0];
    const { block, peak } = await readProbe(server);
    over.abort();
    await server.stop();
    rows.push([name, median(moves), percentile(moves, 0.99), Math.max(...hints), String(failures), block, peak]);
    [slowest, failed] = [Math.max(slowest, percentile(moves, 0.99)), failed + failures];
  }
  print([['Another app, beside', 'move p50 ms', 'p99', 'slowest hint', 'failed', 'block ms', 'peak MB'], ...rows]);
  judge("the other app's requests that failed", failed, 'at most', 0);
  judge('the worst p99 of its moves, in ms', slowest, 'at most', 250);
}

await inLab(async (lab) => {
  const server = await lab.serve(CLI, undefined, { env: { ADMIN_TOKEN, WEBHOOK_ALLOW: '127.0.0.1' }, flags: FLAGS });
  const { orm, close } = await openDatabase(readSettings({ DATABASE_URL: server.databaseUrl }));
  try {
    if (ONLY !== 'neighbours') await largestRequests(server, orm);
    if (ONLY !== 'requests') await neighbours(lab, server, orm);
  } finally {
    await close();
  }
});

// How soon a webhook gets an event, how many deliveries an instance makes a second, and what they cost the moves.
// `npm run bench -- webhooks SCALE` runs it at a fraction of its size.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../src/lib/lists.ts';
import { Connection } from './connection.ts';
import { drive, judge, median, newApp, percentile, print, umpireMover } from './load.ts';
import { CLI, inLab } from './processes.ts';

const scale = Number(process.argv[2] ?? 1);
const [SAMPLES, BACKLOG, SECONDS] = [Math.ceil(300 * scale), Math.ceil(5000 * scale), 10 * scale];
const GAMES = '/v1/codebreaker/games';
const env = { WEBHOOK_ALLOW: '127.0.0.1' };

let status = 204;
let onDelivery = (): void => {};
const receiver = createServer((request, response) => {
  request.resume().on('end', () => {
    if (request.url === '/silent') return;
    response.writeHead(status).end();
    if (status === 204) onDelivery();
  });
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');
// It listens on a port, not on a pipe.
const origin = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;

/** The time at which so many more deliveries have come. */
function delivered(count: number): Promise<number> {
  let left = count;
  return new Promise((resolve) => {
    onDelivery = () => (--left === 0 ? resolve(performance.now()) : undefined);
  });
}

/** A new app with a webhook for each path. */
async function hookedApp(port: number, paths: string[]) {
  const [app, connection] = [await newApp(port), await Connection.to(port)];
  const send = (method: string, path: string, body = ''): Promise<string> => connection.send(method, path, app, body);
  const hooks: string[] = [];
  for (const path of paths) {
    const { id } = JSON.parse(await send('POST', '/v1/webhooks', JSON.stringify({ url: origin + path })));
    hooks.push(`/v1/webhooks/${id}`);
  }
  async function remove(): Promise<void> {
    // A 204 has no length, which `Connection` needs.
    const authorization = app.slice(app.indexOf(':') + 1).trim();
    for (const hook of hooks)
      await fetch(`http://127.0.0.1:${port}${hook}`, { method: 'DELETE', headers: { authorization } });
    connection.close();
    await setTimeout(1100);
  }
  return { app, hooks, send, remove };
}

/** From the moment that the write is sent, so the commit itself is included. */
async function delays(sender: number, writer: number, paths: string[]): Promise<number[]> {
  const { app, remove } = await hookedApp(sender, paths);
  const connection = await Connection.to(writer);
  const times: number[] = [];
  for (const _ of range(SAMPLES)) {
    const [arrival, sent] = [delivered(1), performance.now()];
    await connection.send('POST', GAMES, `${app}x-player: ada\r\n`);
    times.push((await arrival) - sent);
    await setTimeout(20);
  }
  connection.close();
  await remove();
  return times;
}

/** The webhooks are disabled while the events are made, and then resumed. */
async function deliveriesASecond(port: number, webhooks: number): Promise<number> {
  const { app, hooks, send, remove } = await hookedApp(port, Array(webhooks).fill('/'));
  status = 410;
  const writers = await Promise.all(range(10).map(() => Connection.to(port)));
  const each = Math.ceil(BACKLOG / writers.length);
  await Promise.all(
    writers.map(async (writer, player) => {
      for (const _ of range(each)) await writer.send('POST', GAMES, `${app}x-player: p${player}\r\n`);
      writer.close();
    }),
  );
  while ((await send('GET', '/v1/webhooks')).includes('"active"')) await setTimeout(50);
  status = 204;
  const count = each * writers.length * webhooks;
  const [end, start] = [delivered(count), performance.now()];
  for (const hook of hooks) await send('POST', `${hook}/resume`);
  const rate = (count * 1000) / ((await end) - start);
  await remove();
  return rate;
}

async function movesASecond(port: number, paths: string[]): Promise<number> {
  const { app, remove } = await hookedApp(port, paths);
  const { perSecond } = await drive(() => umpireMover(port, app), SECONDS);
  await remove();
  return perSecond;
}

await inLab(async (lab) => {
  const { port, databaseUrl } = await lab.serve(CLI, undefined, { env });
  const other = await lab.serve(CLI, databaseUrl, { env });
  const across = await delays(port, other.port, ['/']);
  await other.stop();
  const timed = {
    'one instance': await delays(port, port, ['/']),
    'written on another instance': across,
    'beside 9 silent webhooks': await delays(port, port, ['/', ...Array(9).fill('/silent')]),
  };
  print([
    ['From write to delivery', 'p50 ms', 'p99 ms'],
    ...Object.entries(timed).map(([name, times]) => [name, median(times), percentile(times, 0.99)]),
  ]);
  print([
    [`A backlog of ${BACKLOG} events`, 'deliveries/s'],
    ['1 webhook', await deliveriesASecond(port, 1)],
    ['10 webhooks', await deliveriesASecond(port, 10)],
  ]);
  // To warm the server up.
  await movesASecond(port, []);
  print([
    ['Moves', 'moves/s'],
    ['no webhook', await movesASecond(port, [])],
    ['a silent webhook', await movesASecond(port, ['/silent'])],
    ['a webhook for every event', await movesASecond(port, ['/'])],
  ]);
  judge('The slowest p50 from write to delivery, in ms', Math.max(...Object.values(timed).map(median)), 'at most', 200);
});
receiver.close();
receiver.closeAllConnections();

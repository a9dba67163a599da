// What waiting readers cost, and how soon each hears of a move made on another instance.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { itemAt, range } from '../../src/lib/lists.ts';
import { onDatabase } from '../../test/support/system-postgres.ts';
import { Connection } from './connection.ts';
import { median, newApp, percentile, print } from './load.ts';
import { CLI, inLab } from './processes.ts';

const READERS = 5000;
const AT_ONCE = 100;

async function openStream(port: number, headers: string): Promise<Socket> {
  const socket = connect(port, '127.0.0.1').setEncoding('utf8');
  socket.write(`GET /v1/events/stream?after=now HTTP/1.1\r\nhost: localhost\r\n${headers}\r\n`);
  const [head] = await once(socket, 'data');
  if (!head.startsWith('HTTP/1.1 200')) throw new Error(head);
  return socket.resume();
}

function nextEvent(socket: Socket): Promise<number> {
  return new Promise((resolve, reject) => {
    const heard = (chunk: string): void => {
      if (!chunk.includes('data: ')) return;
      socket.off('data', heard).off('close', reject);
      resolve(performance.now());
    };
    socket.on('data', heard).once('close', reject);
  });
}

await inLab(async (lab) => {
  const writer = await lab.serve(CLI);
  const app = await newApp(writer.port);
  const as = (reader: number): string => `${app}x-player: p${reader}\r\n`;
  const rows: (string | number)[][] = [
    [`${READERS} streams`, 'MB', 'KB each', 'idle CPU %', 'connections', 'p50 ms', 'p99 ms'],
  ];

  for (const shared of [false, true]) {
    const server = await lab.serve(CLI, writer.databaseUrl);
    const before = server.megabytes();
    const streams: Socket[] = [];
    while (streams.length < READERS) {
      streams.push(
        ...(await Promise.all(
          range(AT_ONCE).map((index) => openStream(server.port, shared ? app : as(streams.length + index))),
        )),
      );
    }
    const cpu = server.cpuMs();
    // A whole round of heartbeats.
    await setTimeout(16_000);
    const [idle, held] = [(server.cpuMs() - cpu) / 160, server.megabytes()];
    const backends = await onDatabase(
      writer.databaseUrl,
      (sql) => sql`select from pg_stat_activity where datname = current_database()`,
    );

    // From the moment that the write is sent, so the commit itself is included.
    const delays: number[] = [];
    const connection = await Connection.to(writer.port);
    for (const turn of range(shared ? 5 : 300)) {
      const reader = (turn * 17) % READERS;
      const heard = (shared ? streams : [itemAt(streams, reader)]).map(nextEvent);
      const sent = performance.now();
      await connection.send('POST', '/v1/codebreaker/games', as(reader));
      for (const at of await Promise.all(heard)) delays.push(at - sent);
      await setTimeout(20);
    }
    const name = shared ? 'all on one feed' : 'each on its own feed';
    rows.push([
      name,
      held,
      ((held - before) * 1024) / READERS,
      idle,
      String(backends.length),
      median(delays),
      percentile(delays, 0.99),
    ]);
    for (const stream of streams) stream.destroy();
    connection.close();
  }
  print(rows);
  console.log('Connections are those of all the instances on the database.');
});

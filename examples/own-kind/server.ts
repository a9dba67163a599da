// Umpire under /games in a Hono server of your own, with a fifth kind:
//   npx tsx examples/own-kind/server.ts
//   npx umpire play higher-lower --url localhost:3000/games
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { createApp } from 'umpire-games';
import { higherLower } from './higher-lower.ts';

const { PORT = '3000', DATABASE_URL, DATA_DIR } = process.env;
const umpire = await createApp({
  databaseUrl: DATABASE_URL,
  dataDir: DATA_DIR,
  logLevel: 'warn',
  kinds: [higherLower],
});

const app = new Hono();
app.get('/', (c) => c.text('A site of your own. Its games are under /games.\n'));
app.route('/games', umpire);

const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(PORT) }, ({ address, port }) =>
  console.log(`listening on http://${address}:${port}`),
);

async function stop(): Promise<void> {
  server.close();
  await umpire.close();
}
process.once('SIGINT', stop).once('SIGTERM', stop);

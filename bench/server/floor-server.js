// The least that a durable move can cost on this stack: Hono, and one prepared UPDATE of one row.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import postgres from 'postgres';

const sql = postgres(process.env.DATABASE_URL, { max: 32 });
await sql`create table floor as select id, 0 as step, '' as guess from generate_series(0, 9999) as id`;
await sql`alter table floor add primary key (id)`;

const app = new Hono().post('/games/:id/moves', async (c) => {
  const { guess } = await c.req.json();
  const [row] =
    await sql`update floor set step = step + 1, guess = ${guess.join()} where id = ${c.req.param('id')} returning step`;
  return c.json(row);
});
serve({
  fetch: app.fetch,
  hostname: '127.0.0.1',
  port: Number(process.env.PORT),
  serverOptions: { keepAliveTimeout: 0 },
});

// Umpire inside a host's own Hono app.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { serve } from '@hono/node-server';
import { OpenAPIHono } from '@hono/zod-openapi';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { routesOf } from '../../src/http/app.ts';
import { callerOf, pathOf } from '../support/caller.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const GAMES = '/v1/codebreaker/games';
const umpire = () => routesOf(server.running.services);

async function listening(fetch): Promise<string> {
  const host = serve({ port: 0, hostname: '127.0.0.1', fetch });
  onTestFinished(() => void host.close());
  await once(host, 'listening');
  return `http://127.0.0.1:${host.address().port}`;
}

test.each(['json', 'text', 'arrayBuffer', 'parseBody'])(
  "the host's middleware may read the body with %s",
  async (read) => {
    const host = new Hono().use(async (c, next) => {
      await c.req[read]();
      await next();
    });
    const url = await listening(host.route('/games', umpire()).fetch);
    const guest = callerOf(() => `${url}/games`, { 'content-type': 'application/x-www-form-urlencoded' });
    const game = await guest.post(GAMES, { secret: 'rrgb' });
    expect((await guest.post(`${pathOf(game)}/moves`, { guess: 'rrgb' })).game.status).toBe('won');

    const chunked = (text: string) =>
      fetch(`${url}/games${GAMES}`, { method: 'POST', body: new Blob([text]).stream(), duplex: 'half' });
    expect((await (await chunked('{"preset":"logik"}')).json()).variant).toBe('logik');
    expect((await chunked(JSON.stringify({ seed: 'x'.repeat(70_000) }))).status).toBe(413);
  },
);

test('the host may give the routes another body', async () => {
  const routes = umpire();
  const url = await listening(async ({ url, method }, env) => {
    // By now the original body has arrived, and lies unread.
    await setImmediate();
    return routes.fetch(new Request(url, { method, body: '{"preset":"logik"}' }), env);
  });
  expect((await callerOf(() => url).post(GAMES, {})).variant).toBe('logik');
});

test.each(['/games', '/games/', '/'])('under %s, a path works with or without a final slash', async (prefix) => {
  const base = (await listening(new Hono().route(prefix, umpire()).fetch)) + prefix.replace(/\/$/, '');
  const guest = callerOf(() => base);
  for (const slash of ['', '/']) {
    const created = await guest.send('POST', GAMES + slash);
    expect(created.headers.get('location')).toBe(new URL(base + pathOf(created.body)).pathname);
    expect((await guest.post(`${pathOf(created.body)}/moves${slash}`, 'rrgb')).game.step).toBe(1);
    expect(await guest.refusal('DELETE', GAMES + slash)).toBe('405 method-not-allowed');
    expect(await guest.get(slash)).toContain(`curl -X POST ${base}${GAMES} `);
  }
});

test("the host's own routes, 404 and document stay as they were", async () => {
  const host = new OpenAPIHono().route('/', umpire());
  host.get('/own', (c) => c.text('Mine')).notFound((c) => c.text('Not mine', 404));
  const [own, unknown] = [await host.request('/own'), await host.request('/v1/nothing')];
  expect([await own.text(), [...own.headers.keys()]]).toEqual(['Mine', ['content-type']]);
  expect([unknown.status, await unknown.text()]).toEqual([404, 'Not mine']);
  expect(host.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Own', version: '1' } }).paths).toEqual({});
});

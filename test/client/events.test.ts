import { expect, test, vi } from 'vitest';
import { createClient } from '../../src/client/index.ts';
import { newApp, pathOf } from '../support/caller.ts';
import { useServer } from '../support/server.ts';
import { answers, cutsReply, losesReply, network, neverArrives, passes } from './faults.ts';

const server = useServer();
const clientOf = (net, options = {}) =>
  createClient({
    baseUrl: server.running.url,
    fetch: net.fetch,
    backoffMs: 1,
    longestPauseMs: 20,
    retries: 0,
    ...options,
  });
const newGame = (caller) => caller.post('/v1/codebreaker/games', { secret: 'purple purple purple purple' });

async function take(events, count) {
  const taken = [];
  while (taken.length < count) taken.push((await events.next()).value);
  return taken;
}

/** The feed can trail a commit, and `now` is the feed's. */
const settled = (caller, game, count) =>
  vi.waitFor(async () => expect((await caller.get(`/v1/events?game=${game.id}`)).items).toHaveLength(count), 60_000);

test('each event comes once and in order, through any outage', async () => {
  const game = await newGame(server.guest);
  const net = network();
  const outages = [];
  const events = clientOf(net).events({ game: game.id, onOutage: (error) => outages.push(error) });
  const seen = await take(events, 1);
  for (const fault of [neverArrives, losesReply, cutsReply, answers(503), answers(429)]) {
    net.faults.push(fault);
    const next = take(events, 1);
    await server.guest.post(`${pathOf(game)}/moves`, 'rrgb');
    seen.push(...(await next));
  }
  expect(seen).toEqual((await server.guest.get(`/v1/events?game=${game.id}`)).items.slice(0, 6));
  expect(outages.map(({ status, name }) => status ?? name)).toEqual(['TypeError', 'TypeError', 'TypeError', 503, 429]);
});

test('it resumes after an id, and across a restart', async () => {
  const app = await newApp(server.guest);
  const game = await newGame(app.as('ada'));
  const [created] = await take(clientOf(network(), { token: app.key }).events(), 1);
  // The server comes back on another port.
  const fetch = ({ url, headers, signal }) =>
    globalThis.fetch(url.replace(/^.*?(?=\/v1)/, server.running.url), { headers, signal });
  const onOutage = vi.fn();
  const next = take(clientOf({ fetch }, { token: app.key }).events({ after: created.id, onOutage }), 1);
  await server.restart(() => vi.waitFor(() => expect(onOutage).toHaveBeenCalled(), 60_000));
  await app.as('ada').post(`${pathOf(game)}/moves`, 'rrgb');
  expect(await next).toMatchObject([{ type: 'move-made', step: 1 }]);
});

test('from now, it skips the past but not what happened while a poll was lost', async () => {
  const game = await newGame(server.guest);
  await settled(server.guest, game, 1);
  const net = network(passes, async (request) => {
    await server.guest.post(`${pathOf(game)}/moves`, 'rrgb');
    await settled(server.guest, game, 2);
    return neverArrives(request);
  });
  expect(await take(clientOf(net).events({ game: game.id, after: 'now' }), 1)).toMatchObject([{ type: 'move-made' }]);
  expect(new URL(net.sent[0].url).searchParams.get('wait')).toBe('0');
});

test('an abort ends it quietly, even while it waits', async () => {
  const net = network();
  const left = new AbortController();
  const next = clientOf(net, { token: (await newApp(server.guest)).key })
    .events({ signal: left.signal })
    .next();
  await vi.waitFor(() => expect(net.sent).toHaveLength(1), 60_000);
  left.abort();
  expect(await next).toEqual({ done: true, value: undefined });
});

test('a refusal is thrown', async () => {
  await expect(clientOf(network()).events().next()).rejects.toMatchObject({ status: 403, code: 'player-required' });
});

import { expect, onTestFinished, test } from 'vitest';
import { createClient, unwrap } from '../../src/client/index.ts';
import { umpire } from '../support/command.ts';
import { freshStorage } from '../support/storage.ts';
import { runExample } from './run.ts';

test('a kind of its own is served under a prefix, to clients that have never heard of it', async () => {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const server = runExample(['own-kind/server.ts'], { ...storage.env, PORT: '0' });
  const [, site] = await server.printed(/listening on (\S+)\n/);
  const baseUrl = `${site}/games`;
  expect(await (await fetch(site)).text()).toContain('A site of your own');
  const document = await (await fetch(`${baseUrl}/openapi.json`)).json();
  expect(document.servers).toEqual([{ url: '/games' }]);
  expect(Object.keys(document.paths)).toEqual(expect.arrayContaining(['/v1/higher-lower/games', '/v1/stealth/games']));

  const bot = await runExample(['any-kind-bot/bot.ts', 'higher-lower'], { UMPIRE_URL: baseUrl }).ended;
  expect(bot.output).toMatch(/Found, on guess [1-7]\./);

  const terminal = umpire(['play', 'higher-lower', 'seed=terminal', '--url', baseUrl]);
  terminal.child.stdin.end('fifty\n1\n1\n2\n3\n4\n5\n6\n7\n');
  expect((await terminal.ended).stdout).toMatch(/Guess a whole number.*The number is from 2 to 100.*Not found/s);

  const stats = createClient({ baseUrl }).GET('/v1/{kind}/stats', { params: { path: { kind: 'higher-lower' } } });
  expect(await unwrap(stats)).toMatchObject({ wins: 1, losses: 1 });
  server.child.kill('SIGTERM');
  expect((await server.ended).code).toBe(0);
});

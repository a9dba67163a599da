import { expect, inject, onTestFinished } from 'vitest';
import { range } from '../../src/lib/lists.ts';
import { callerOf, newApp, pathOf } from '../support/caller.ts';
import { startTestServer } from '../support/server.ts';
import { onDatabase } from '../support/system-postgres.ts';

export const GAMES = '/v1/codebreaker/games';

/** Runs any number of statements, and gives the rows of a lone one. */
export const run = async (url: string, text: string) => [...(await onDatabase(url, (sql) => sql.unsafe(text)))];

/** A server that lasts until `stop`, or the end of the test. */
export async function serve(env: Record<string, string>, extras = {}) {
  const server = await startTestServer(env, extras);
  let stopping: Promise<void>;
  const stop = () => (stopping ??= server.stop());
  onTestFinished(stop);
  return { ...server, stop, guest: callerOf(() => server.url) };
}

export const nameOf = (url: string) => new URL(url).pathname.slice(1);

/** A role that can only log in, and the URL that logs in as it. Make it before the storage, so that it is dropped after. */
export async function newRole() {
  const role = `umpire_test_${crypto.randomUUID().slice(0, 8)}`;
  await run(inject('postgresUrl'), `create role ${role} login password 'secret'`);
  onTestFinished(async () => void (await run(inject('postgresUrl'), `drop role ${role}`)));
  return { role, at: (url: string) => Object.assign(new URL(url), { username: role, password: 'secret' }).href };
}

/** Many requests at once that meet on the same rows, across these instances, then a reading of dates and floats. */
export async function playCrowd(...guests) {
  const app = await newApp(guests[0]);
  const as = (player: string, index: number) =>
    guests[index % guests.length].with({ ...app.headers, 'x-player': player });

  const dailies = await Promise.all(range(12).map((n) => as('ada', n).post(GAMES, { daily: true, group: 'club' })));
  expect(new Set(dailies.map(({ id }) => id)).size).toBe(1);
  await Promise.all(
    range(12).map((n) => guests[n % guests.length].with(app.headers).put('/v1/groups/club', { name: `Club ${n}` })),
  );
  await Promise.all(
    range(18).map(async (n) => {
      const player = as(`p${n % 6}`, n >> 1);
      const game = await player.post(GAMES, { secret: 'rrrr', ranked: true });
      for (const guess of n < 6 ? ['gggg', 'rrrr'] : ['rrrr']) await player.post(`${pathOf(game)}/moves`, guess);
    }),
  );
  expect((await app.get('/v1/codebreaker/stats')).guessDistribution).toEqual({ 1: 12, 2: 6 });

  const { items } = await as('ada', 1).get('/v1/games');
  expect(items).toMatchObject([{ createdAt: dailies[0].createdAt }]);
  expect(await as('ada', 1).get(pathOf(dailies[0]))).toEqual(dailies[0]);
  // All six average 4/3 guesses, which a rounded cursor would not tie with.
  const first = await app.get('/v1/codebreaker/leaderboard?limit=3');
  const rest = await app.get(`/v1/codebreaker/leaderboard?after=${first.next}`);
  expect([...first.items, ...rest.items].map(({ rank }) => rank)).toEqual([1, 1, 1, 1, 1, 1]);
  const around = await as(rest.items[2].player.id, 0).get('/v1/codebreaker/leaderboard?around=me&limit=3');
  expect(around.items).toEqual(rest.items);
}

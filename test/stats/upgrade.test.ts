import { expect, onTestFinished, test, vi } from 'vitest';
import { dueRecounts } from '../../src/db/schema.ts';
import { sum } from '../../src/lib/lists.ts';
import { createLogger } from '../../src/lib/log.ts';
import { fixtureOf, loadDump, storageForTest } from '../backup/copies.ts';
import { callerOf } from '../support/caller.ts';
import { startTestServer, testClock } from '../support/server.ts';
import { onPostgres } from '../support/storage.ts';

/** The last schema that had no series, profiles or rating history. */
const SCHEMA = 3;

test('games from before the upgrade are in the new figures, though several instances start at once', async () => {
  const { dump, known } = fixtureOf(SCHEMA);
  const env = await storageForTest();
  await loadDump(env, dump);
  const log = createLogger('silent');
  const start = () => startTestServer(env, { now: testClock(known.at).now, log });
  const servers = await Promise.all(onPostgres ? [start(), start()] : [start()]);
  onTestFinished(() => Promise.all(servers.map((server) => server.stop())).then(() => {}));

  for (const { url } of servers) {
    const app = callerOf(() => url, { authorization: `Bearer ${known.appKey}` });
    for (const kind of ['codebreaker', 'scoundrel', 'stealth', 'waving-hands']) {
      const { totalGames } = await app.get(`/v1/${kind}/stats`);
      const { items } = await app.get(`/v1/${kind}/stats/series`);
      expect(totalGames).toBeGreaterThan(0);
      expect(sum(items.map((item) => item.totalGames))).toBe(totalGames);
    }
    const { rating } = await app.get('/v1/waving-hands/stats?player=ada&group=club');
    const duel = await app.get(known.finished.duel);
    expect(rating).toBeGreaterThan(1500);
    expect(duel.seats.find(({ player }) => player.id === 'ada').ratingChange).toBe(rating - 1500);
    expect((await app.get('/v1/waving-hands/ratings?player=ada&group=club')).items).toMatchObject([
      { gameId: duel.id, rating },
    ]);
    expect((await app.get('/v1/waving-hands/stats?player=ada&opponent=bob')).wins).toBe(1);
    expect((await app.get('/v1/stealth/leaderboard?variant=campaign')).items).toMatchObject([{ stars: 3 }]);
    expect((await app.get('/v1/players/ada/profile')).stars).toBe(3);
  }
  expect(await servers[0].services.orm.select().from(dueRecounts)).toEqual([]);

  if (!onPostgres) return;
  const logged = vi.spyOn(log, 'info');
  servers.push(await start());
  expect(JSON.stringify(logged.mock.calls)).not.toContain('recounting');
});

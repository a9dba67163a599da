import { expect, it, onTestFinished } from 'vitest';
import { callerOf, newApp, pathOf } from '../support/caller.ts';
import { startTestServer } from '../support/server.ts';
import { onDatabase, postgresBinaries, startSystemPostgres } from '../support/system-postgres.ts';
import { until } from './rig.ts';

it.runIf(postgresBinaries() || process.env.REQUIRE_TOOLS)(
  'skips no event for a reader who began at "now" just before a crash (needs the Postgres binaries)',
  async () => {
    const postgres = await startSystemPostgres({ settings: ['wal_writer_delay=10s'] });
    const server = await startTestServer({ DATABASE_URL: postgres.url });
    onTestFinished(() => server.stop().finally(postgres.remove));
    const ada = (await newApp(callerOf(() => server.url))).as('ada');
    const game = await ada.post('/v1/codebreaker/games', { secret: 'bbbb' });

    // Transactions that write nothing leave no trace on the disk, so after a crash their ids are given out again.
    await onDatabase(postgres.url, async (sql) => {
      for (let count = 0; count < 5; count++) await sql`select pg_current_xact_id()`;
    });
    const { next } = await ada.get('/v1/events?after=now');
    await postgres.stop('SIGQUIT');
    await postgres.start();
    await until('the server is ready', async () => (await ada.send('GET', '/readyz')).status === 200);

    await ada.post(`${pathOf(game)}/moves`, 'rrrr');
    const { items } = await ada.get(`/v1/events?after=${next}&wait=30`);
    expect(items).toMatchObject([{ type: 'move-made', step: 1 }]);
  },
);

import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { statement } from '../../src/db/statements.ts';
import { range } from '../../src/lib/lists.ts';
import { callerOf, newApp, pathOf } from '../support/caller.ts';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { startTestServer, useServer } from '../support/server.ts';
import { onPostgres } from '../support/storage.ts';

const PLAYERS = 48;
const DROPPED = 'enable_seqscan,jit,plan_cache_mode,idle_in_transaction_session_timeout';

const settings = statement(
  'settings',
  sql`select current_setting('idle_in_transaction_session_timeout') as idle, current_setting('plan_cache_mode') as mode`,
);

describe.runIf(onPostgres && hasPgBouncer)('behind PgBouncer', () => {
  const direct = useServer();

  test.each([
    ['in session mode, which refuses settings', '', { pool_mode: 'session' }],
    [
      'in transaction mode, set to drop settings',
      '?prepare=false',
      { pool_mode: 'transaction', ignore_startup_parameters: DROPPED },
    ],
  ])('%s, a crowd plays and endings have their settings', async (_, query, mode) => {
    const pooled = await startPgBouncer(direct.storage.DATABASE_URL, mode);
    const { url, database, stop } = await startTestServer({ DATABASE_URL: pooled + query });
    onTestFinished(stop);

    const [bare, ending] = range(2).map(() => settings({}));
    await database.inOneTrip(bare);
    await database.inTwoTrips([ending], () => []);
    expect([bare.rows[0], ending.rows[0]]).toEqual([
      { idle: '0', mode: 'auto' },
      { idle: '5s', mode: 'force_generic_plan' },
    ]);

    const app = await newApp(callerOf(() => url));
    await Promise.all(
      range(PLAYERS).map(async (number) => {
        const player = app.as(`p${number}`);
        const game = await player.post('/v1/codebreaker/games', { secret: 'rrrr' });
        for (const guess of ['gggg', 'bbbb', 'rrrr']) await player.post(`${pathOf(game)}/moves`, guess);
        await player.get('/v1/codebreaker/stats?player=me');
      }),
    );
    expect((await app.get('/v1/codebreaker/stats')).guessDistribution).toEqual({ 3: PLAYERS });
  });
});

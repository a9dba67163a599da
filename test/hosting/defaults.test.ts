// Whatever a database's own settings are, Umpire works or says at start why it cannot.
import { sql } from 'drizzle-orm';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { longTransaction } from '../../src/db/orm.ts';
import { forgetPlayer } from '../../src/stats/tally-store.ts';
import { storageForTest, withOrm } from '../backup/copies.ts';
import { pathOf } from '../support/caller.ts';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { onPostgres } from '../support/storage.ts';
import { GAMES, nameOf, playCrowd, run, serve } from './helpers.ts';

const ODD = ["DateStyle = 'SQL, DMY'", "TimeZone = 'Asia/Kathmandu'", 'extra_float_digits = 0', "search_path = ''"];

async function databaseWith(...settings: string[]) {
  const { DATABASE_URL: url } = await storageForTest();
  for (const setting of settings) await run(url, `alter database ${nameOf(url)} set ${setting}`);
  return url;
}

describe.runIf(onPostgres)("a database's defaults", () => {
  for (const [isolation, pooled] of [
    ['repeatable read', false],
    ['serializable', true],
  ]) {
    test.runIf(!pooled || hasPgBouncer)(
      `may be odd, and ${isolation}${pooled ? ', behind PgBouncer' : ''}`,
      async () => {
        const url = await databaseWith(...ODD, `default_transaction_isolation = '${isolation}'`);
        const env = { DATABASE_URL: pooled ? await startPgBouncer(url, { pool_mode: 'transaction' }) : url };
        const servers = await Promise.all([serve(env), serve(env)]);
        await playCrowd(...servers.map(({ guest }) => guest));
      },
    );
  }

  test('do not cut short an export, an import or a migration', async () => {
    const DATABASE_URL = await databaseWith("statement_timeout = '1min'", "lock_timeout = '1min'");
    const limits = sql`select current_setting('statement_timeout') || current_setting('lock_timeout') as limits`;
    const [row] = await withOrm({ DATABASE_URL }, (orm) => longTransaction(orm, (tx) => tx.execute(limits)));
    expect(row).toEqual({ limits: '00' });
  });

  test('stop the start if the encoding is LATIN1', async () => {
    const url = Object.assign(new URL(inject('postgresUrl')), { pathname: `/umpire_test_latin_${process.pid}` }).href;
    await run(inject('postgresUrl'), `create database ${nameOf(url)} encoding LATIN1 locale 'C' template template0`);
    onTestFinished(async () => void (await run(inject('postgresUrl'), `drop database ${nameOf(url)} with (force)`)));
    await expect(serve({ DATABASE_URL: url })).rejects.toThrow(/its encoding is LATIN1.*ENCODING 'UTF8'/);
    expect(await run(url, "select from pg_namespace where nspname = 'umpire'")).toEqual([]);
  });

  test('fail /readyz while they make it read-only, and let games be read', async () => {
    const DATABASE_URL = await databaseWith();
    const before = await serve({ DATABASE_URL });
    const game = await before.guest.post(GAMES);
    await run(DATABASE_URL, `alter database ${nameOf(DATABASE_URL)} set default_transaction_read_only = on`);
    const { guest } = await serve({ DATABASE_URL, LOG_LEVEL: 'silent' });
    expect((await guest.send('GET', '/readyz')).body).toMatchObject({
      status: 503,
      detail: 'The database is read-only or full.',
    });
    expect(await guest.refusal('POST', GAMES)).toBe('503 unavailable');
    expect((await guest.send('POST', GAMES)).body.detail).toBe('The database is read-only or full.');
    expect(await guest.get(pathOf(game))).toEqual(game);
  });
});

test.runIf(onPostgres)("forgetting a player reads their tallies, not the app's", async () => {
  await withOrm(await storageForTest(), async (orm) => {
    await orm.execute(sql`insert into umpire.tallies (app_id, sheet, holder, counts)
      select 'public', 'codebreaker///' || sheet, holder, '{}'
      from generate_series(1, 2000) as holder, unnest(array['players', 'all:', 'totals']) as sheet`);
    await orm.transaction(async (tx) => {
      await forgetPlayer(tx, 7);
      const [counts] = await tx.execute(sql`select seq_tup_read::int as scanned, n_tup_del::int as deleted,
        pg_stat_get_xact_tuples_returned('umpire.tallies_by_player'::regclass)::int as found
        from pg_stat_xact_user_tables where relname = 'tallies'`);
      expect(counts).toEqual({ scanned: 0, deleted: 2, found: 2 });
    });
  });
});

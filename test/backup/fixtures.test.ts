// Every schema leaves an export and a dump behind. If one is missing, run `npx tsx scripts/write-fixtures.ts`.
import { describe, expect, it, onTestFinished } from 'vitest';
import { importData } from '../../src/backup/import.ts';
import { callerOf } from '../support/caller.ts';
import { startTestServer, testClock } from '../support/server.ts';
import { onPostgres } from '../support/storage.ts';
import { onDatabase, startSystemPostgres } from '../support/system-postgres.ts';
import { carryOn } from './carry-on.ts';
import { chunksOf, dataOf, exportOf, fixtureOf, loadDump, migrations, storageForTest, withOrm } from './copies.ts';
import { dumpTool, hasDumpTools } from './dump-tools.ts';

const importInto = (env: Record<string, string>, exported: string) =>
  withOrm(env, (orm) => importData(orm, chunksOf(exported)));

describe.each(migrations.map((_, index) => index + 1))('the data of schema %i', (schema) => {
  it('plays on from its export', async () => {
    const { exported, known } = fixtureOf(schema);
    const env = await storageForTest();
    await importInto(env, exported);
    await carryOn(env, known);
  });

  it('plays on from its SQL dump', async () => {
    const { dump, known } = fixtureOf(schema);
    const env = await storageForTest();
    await loadDump(env, dump);
    await carryOn(env, known);
  });
});

describe('moving house', () => {
  it.runIf(onPostgres)('goes from Postgres to the embedded database and back, to the byte', async () => {
    const { exported, known } = fixtureOf();
    const [embedded, postgres] = [await storageForTest(true), await storageForTest()];
    const fromEmbedded = await withOrm(embedded, (orm) =>
      importData(orm, chunksOf(exported)).then(() => exportOf(orm)),
    );
    await importInto(postgres, fromEmbedded);
    expect(dataOf(fromEmbedded)).toEqual(dataOf(exported));
    expect(dataOf(await withOrm(postgres, exportOf))).toEqual(dataOf(exported));
    await carryOn(embedded, known);
  });

  it.runIf(hasDumpTools || process.env.REQUIRE_TOOLS)(
    'keeps the feed going after pg_restore into a younger cluster (needs pg_dump)',
    async () => {
      const { exported, known } = fixtureOf();
      const [old, young] = [await startSystemPostgres(), await startSystemPostgres()];
      onTestFinished(async () => void (await Promise.all([old.remove(), young.remove()])));
      // Left as it is, the feed would put the young cluster's low transaction ids before the old events.
      const age = 'do $$ begin for i in 1..5000 loop perform pg_current_xact_id(); commit; end loop; end $$';
      await onDatabase(old.url, (sql) => sql.unsafe(age));
      await importInto({ DATABASE_URL: old.url }, exported);
      const server = await startTestServer({ DATABASE_URL: old.url }, { now: testClock(known.at).now });
      const app = callerOf(() => server.url, { authorization: `Bearer ${known.appKey}` });
      const { next } = await app.get('/v1/events?limit=1000').finally(server.stop);

      dumpTool('pg_restore', ['--single-transaction', '-d', young.url], dumpTool('pg_dump', ['-Fc', old.url]));
      await carryOn({ DATABASE_URL: young.url }, { ...known, cursor: next });
    },
  );
});

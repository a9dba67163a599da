// Umpire as a guest in a database that belongs to someone else.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import { describe, expect, test, vi } from 'vitest';
import { importData } from '../../src/backup/import.ts';
import { lockFeed, lockForMigration, lockForRecount } from '../../src/db/locks.ts';
import { carryOn } from '../backup/carry-on.ts';
import { chunksOf, exportOf, fixtureOf, loadDump, storageForTest, withOrm } from '../backup/copies.ts';
import { newPlayer, pathOf } from '../support/caller.ts';
import { testClock } from '../support/server.ts';
import { folderForTest, onPostgres } from '../support/storage.ts';
import { onDatabase } from '../support/system-postgres.ts';
import { GAMES, newRole, run, serve } from './helpers.ts';

const outside = (url: string, schema: string) =>
  run(
    url,
    `select nspname, relname from pg_namespace left join pg_class on relnamespace = pg_namespace.oid
      where nspname !~ '^(pg_|information_schema)' and nspname <> '${schema}' order by 1, 2`,
  );

/** Runs a host's migrations with Drizzle's defaults. They are all dated before Umpire's. */
async function migrateHost(url: string, statements: string[]) {
  const migrationsFolder = folderForTest();
  mkdirSync(join(migrationsFolder, 'meta'));
  const entries = statements.map((_, idx) => ({ idx, when: idx + 1, tag: `host${idx}` }));
  writeFileSync(join(migrationsFolder, 'meta/_journal.json'), JSON.stringify({ entries }));
  for (const { idx, tag } of entries) writeFileSync(join(migrationsFolder, `${tag}.sql`), statements[idx]);
  await onDatabase(url, (sql) => migrate(drizzle(sql), { migrationsFolder }));
}

/** Makes the dump of a released schema what the release would have left: a database whose cursors are good. */
const SETTLED = `update public.feed set
  home = (select system_identifier from pg_control_system()) || '/' || 'public.ledger'::regclass::oid,
  shift = (select max(position) from public.ledger)`;

describe.runIf(onPostgres)('in a shared database', () => {
  test("a new install and an old export touch nothing of the host's", async () => {
    const env = { ...(await storageForTest()), DATABASE_SCHEMA: 'user' };
    const url = env.DATABASE_URL;
    const host = [
      "create table players as select 'Hal' as name",
      'create table apps ()',
      'create sequence finish_order',
    ];
    await migrateHost(url, host);
    const before = await outside(url, 'user');

    const { exported, known } = fixtureOf(1);
    await withOrm(env, (orm) => importData(orm, chunksOf(exported)));
    await carryOn(env, known);
    expect(await withOrm(env, exportOf)).toContain('{"sequence":"finish_order"');

    expect(await outside(url, 'user')).toEqual(before);
    await migrateHost(url, [...host, "insert into players values ('Pending')"]);
    expect(await run(url, 'select name from public.players')).toEqual([{ name: 'Hal' }, { name: 'Pending' }]);
  });

  test("an upgrade is all or nothing, and gives the host's migrations back to it", async () => {
    const env = await storageForTest();
    const url = env.DATABASE_URL;
    await loadDump(env, fixtureOf(2).dump);
    await run(url, "insert into drizzle.__drizzle_migrations (hash, created_at) values ('hosts', 1)");

    // The last statement of the upgrade needs this name.
    await run(url, 'create schema umpire; create table umpire.tallies_by_player ()');
    const before = await outside(url, '');
    await expect(serve(env)).rejects.toThrow('"tallies_by_player" already exists');
    expect(await outside(url, '')).toEqual(before);
    expect(await run(url, 'select from drizzle.__drizzle_migrations')).toHaveLength(3);

    await run(url, 'drop table umpire.tallies_by_player');
    await Promise.all([serve(env), serve(env)]);
    expect(await run(url, 'select hash from drizzle.__drizzle_migrations')).toEqual([{ hash: 'hosts' }]);
    expect(await run(url, "select from pg_tables where schemaname = 'public'")).toEqual([]);
    expect(await run(url, 'select used from umpire.dictionaries')).toEqual([{ used: true }]);
    await migrateHost(url, ['select 1', 'create table public.players ()']);
    expect(await run(url, 'select from public.players')).toEqual([]);
    // This is how the released version begins on a database that it takes for new.
    await expect(run(url, 'create sequence "public"."finish_order"')).rejects.toThrow('already exists');
  });

  test('a role that cannot move the old tables is refused, and does not start with no data', async () => {
    const { role, at } = await newRole();
    const env = await storageForTest();
    const url = env.DATABASE_URL;
    await loadDump(env, fixtureOf(2).dump);
    await run(url, `create schema umpire authorization ${role}`);
    await expect(serve({ ...env, DATABASE_URL: at(url) })).rejects.toThrow(/start once as their owner, \w+\./);

    await run(url, 'alter schema drizzle rename to lost');
    await expect(serve(env)).rejects.toThrow('drizzle.__drizzle_migrations is missing');
    await run(url, 'alter schema lost rename to drizzle');
    await serve(env);
    expect(await run(url, 'select id from umpire.games')).not.toEqual([]);
  });

  test('two schemas are two installations, and neither waits for the other', async () => {
    const env = await storageForTest();
    const log = { warn: vi.fn(), info() {}, error() {}, isLevelEnabled: () => false };
    const one = await serve(env);
    const other = await serve({ ...env, DATABASE_SCHEMA: 'other' }, { log });
    expect(log.warn.mock.calls).toEqual([[expect.stringContaining("also has Umpire's data in: umpire.")]]);

    const ada = await newPlayer(other.guest);
    const game = await ada.post(GAMES, { secret: 'rrrr' });
    expect(await one.guest.with(ada.headers).refusal('GET', pathOf(game))).toBe('401 unauthorized');
    await one.database.orm.transaction(async (tx) => {
      await lockForRecount(tx, 'public');
      expect((await ada.post(`${pathOf(game)}/moves`, 'rrrr')).game.status).toBe('won');
    });
  });

  test('a role needs only its schema to install, and only the rows to serve and export, with no lock', async () => {
    const [owner, worker] = [await newRole(), await newRole()];
    const { DATABASE_URL: url } = await storageForTest();
    await migrateHost(url, ['create table players ()']);
    await expect(serve({ DATABASE_URL: owner.at(url) })).rejects.toThrow('permission denied for database');
    await run(url, `create schema umpire authorization ${owner.role}`);
    const first = await serve({ DATABASE_URL: owner.at(url) });
    await run(
      url,
      `grant usage on schema umpire to ${worker.role};
      grant select, insert, update, delete on all tables in schema umpire to ${worker.role};
      grant usage, select on all sequences in schema umpire to ${worker.role}`,
    );

    const env = { DATABASE_URL: worker.at(url) };
    const { guest } = await first.database.orm.transaction(async (tx) => {
      await lockForMigration(tx);
      await lockFeed(tx);
      return serve(env);
    });
    const ada = await newPlayer(guest);
    const game = await ada.post(GAMES, { secret: 'rrrr' });
    await ada.post(`${pathOf(game)}/moves`, 'rrrr');
    expect(await withOrm(env, exportOf)).toContain(game.id);

    await run(url, `revoke insert on all tables in schema umpire from ${worker.role}`);
    expect(await guest.refusal('GET', '/readyz')).toBe('503 unavailable');
  });
});

test.each([
  ['Postgres', 'umpire', false],
  ['Postgres, left in public', 'public', false],
  ['the embedded database', 'umpire', true],
])('an upgrade of %s keeps keys, cursors and dailies', async (_, DATABASE_SCHEMA, embedded) => {
  const env = { ...(await storageForTest(embedded)), DATABASE_SCHEMA };
  const { dump, known } = fixtureOf(2);
  await loadDump(env, `${dump};${SETTLED}`);
  const { guest } = await serve(env, { now: testClock(known.at).now });
  const ada = guest.with({ authorization: `Bearer ${known.appKey}`, 'x-player': 'ada' });

  expect((await guest.with({ authorization: `Bearer ${known.patToken}` }).get('/v1/players/me')).name).toBe(
    "Pat O'Neil",
  );
  expect((await ada.post(`${known.open.codebreaker}/moves`, 'rrgb')).game.status).toBe('won');
  const sam = await newPlayer(guest);
  const { id } = await sam.post(GAMES, { daily: true });
  expect((await sam.post(`${GAMES}/${id}/moves`, { guess: known.publicDailySecret })).game.status).toBe('won');
  const app = guest.with({ authorization: `Bearer ${known.appKey}` });
  const { items } = await app.get(`/v1/events?after=${known.cursor}&wait=30`);
  expect(items.map(({ type }) => type)).toEqual(['move-made', 'game-won']);
});

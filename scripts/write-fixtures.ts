// Plays a little of everything, then saves it as an export and as a SQL dump that every later Umpire must open.
// Run `npx tsx scripts/write-fixtures.ts` after adding a migration. It needs the Postgres binaries, and writes only
// the folder of the present schema. The folder of a schema that has been released must never change.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { exportData } from '../src/backup/export.ts';
import { MIGRATIONS } from '../src/db/database.ts';
import { startServer } from '../src/server.ts';
import { readSettings } from '../src/settings.ts';
import { dumpTool } from '../test/backup/dump-tools.ts';
import { playSample, SAMPLE_TIME } from '../test/backup/sample.ts';
import { callerOf } from '../test/support/caller.ts';
import { startSystemPostgres } from '../test/support/system-postgres.ts';

const schema = readMigrationFiles(MIGRATIONS).length;
const folder = fileURLToPath(new URL(`../test/backup/fixtures/schema-${schema}`, import.meta.url));

/** Without comments, psql's commands and session settings, so that any driver can load it into any version. */
function plainDump(url: string): string {
  return dumpTool('pg_dump', ['--no-owner', '--no-privileges', '--rows-per-insert=1000', url])
    .toString()
    .replace(/^(--|\\|SET |SELECT pg_catalog\.set_config).*$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trimStart();
}

const cluster = await startSystemPostgres({ settings: ['timezone=UTC'] });
try {
  const settings = readSettings({
    DATABASE_URL: cluster.url,
    PORT: '0',
    RATE_LIMITS: 'off',
    WEBHOOK_ALLOW: '127.0.0.1',
    LOG_LEVEL: 'error',
  });
  const server = await startServer(settings, { now: () => new Date(SAMPLE_TIME) });
  try {
    const known = await playSample(callerOf(() => server.url));
    const lines: string[] = [];
    await exportData(server.database.orm, async (text) => void lines.push(text));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'known.json'), `${JSON.stringify(known, null, 2)}\n`);
    writeFileSync(join(folder, 'export.ndjson'), lines.join(''));
    writeFileSync(join(folder, 'dump.sql'), plainDump(cluster.url));
    console.log(`Wrote ${folder}.`);
  } finally {
    await server.stop();
  }
} finally {
  await cluster.remove();
}

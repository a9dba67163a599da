import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { inject, onTestFinished } from 'vitest';
import { createDatabase, onDatabase } from './system-postgres.ts';

/** False on PGlite, which has one connection and so can show no race. */
export const onPostgres = inject('postgresUrl') !== '';

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'umpire-test-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** An empty folder that lasts as long as the test. */
export function folderForTest(): string {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

/** PGlite takes seconds to make an empty database, so one is kept until the next install, and copied. */
async function emptyPglite(): Promise<string> {
  const cache = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));
  const kept = join(cache, 'empty-pglite');
  if (existsSync(kept)) return kept;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, 'draft-'));
  await (await PGlite.create(draft)).close();
  // Another test may have been quicker.
  await rename(draft, kept).catch(() => rmSync(draft, { recursive: true }));
  return kept;
}

/** Somewhere empty for a server to keep its data, as the environment that points to it. */
export async function freshStorage(
  embedded = !onPostgres,
): Promise<{ env: Record<string, string>; remove(): unknown }> {
  if (embedded) {
    const { path, remove } = scratchFolder();
    cpSync(await emptyPglite(), join(path, 'pglite'), { recursive: true });
    return { env: { DATA_DIR: path }, remove };
  }
  const url = await createDatabase(inject('postgresUrl'));
  const drop = `drop database ${new URL(url).pathname.slice(1)} with (force)`;
  return { env: { DATABASE_URL: url }, remove: () => onDatabase(inject('postgresUrl'), (sql) => sql.unsafe(drop)) };
}

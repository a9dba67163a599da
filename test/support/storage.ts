import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabase, onDatabase } from './system-postgres.ts';

/** False on PGlite, which has one connection and so can show no race. */
export const onPostgres = inject('postgresUrl') !== '';

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'umpire-test-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Somewhere empty for a server to keep its data, as the environment that points to it. */
export async function freshStorage(): Promise<{ env: Record<string, string>; remove(): unknown }> {
  if (!onPostgres) {
    const { path, remove } = scratchFolder();
    return { env: { DATA_DIR: path }, remove };
  }
  const url = await createDatabase(inject('postgresUrl'));
  const drop = `drop database ${new URL(url).pathname.slice(1)} with (force)`;
  return { env: { DATABASE_URL: url }, remove: () => onDatabase(inject('postgresUrl'), (sql) => sql.unsafe(drop)) };
}

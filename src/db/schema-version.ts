import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { SetupError } from '../lib/problem.ts';
import { MIGRATIONS } from './database.ts';
import type { Orm } from './orm.ts';
import { rowsOf } from './raw-sql.ts';

/** An older Umpire would write rows that the newer one cannot read. */
export async function refuseNewerSchema(orm: Orm): Promise<void> {
  const [row] = await rowsOf<{ applied: number }>(
    orm,
    sql`select count(*)::int as applied from drizzle.__drizzle_migrations`,
  );
  if (row !== undefined && row.applied > readMigrationFiles(MIGRATIONS).length) {
    throw new SetupError('This database was written by a newer Umpire. Upgrade Umpire to open it.');
  }
}

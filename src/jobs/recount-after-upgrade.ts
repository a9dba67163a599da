import { type DatabaseSettings, openDatabase } from '../db/open.ts';
import type { Orm } from '../db/orm.ts';
import type { Rules } from '../games/rules.ts';
import type { Logger } from '../lib/log.ts';
import { appsToRecount, runDueRecounts } from '../play/store/recount.ts';

/** Makes the recounts that a migration has asked for, before the server answers anyone. With none due, it only reads. */
export async function recountAfterUpgrade(
  orm: Orm,
  settings: DatabaseSettings,
  kinds: ReadonlyMap<string, Rules>,
  log: Logger,
): Promise<void> {
  const apps = await appsToRecount(orm, kinds);
  if (apps.length === 0) return;
  log.info({ apps: apps.length }, 'recounting statistics after an upgrade');
  // The server's own connections to Postgres give up on a query after a few seconds.
  const patient = settings.databaseUrl === undefined ? null : await openDatabase({ ...settings, patient: true });
  try {
    await runDueRecounts(patient?.orm ?? orm, kinds, apps);
  } finally {
    await patient?.close();
  }
}

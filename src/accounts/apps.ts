import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { apps } from '../db/schema.ts';
import { randomId } from '../lib/ids.ts';
import { itemAt } from '../lib/lists.ts';
import { type App, PUBLIC_APP } from './caller.ts';
import { issueKey } from './credentials.ts';

export const PUBLIC: App = { id: PUBLIC_APP, name: 'Public', timeZone: 'UTC' };

const newDailyKey = (): string => randomId() + randomId();

export async function ensurePublicApp(orm: Orm): Promise<void> {
  await orm
    .insert(apps)
    .values({ ...PUBLIC, dailyKey: newDailyKey() })
    .onConflictDoNothing();
}

export function createApp(orm: Orm, name: string, timeZone: string): Promise<App & { key: string }> {
  const app = { id: randomId(), name, timeZone };
  return orm.transaction(async (tx) => {
    await tx.insert(apps).values({ ...app, dailyKey: newDailyKey() });
    return { ...app, key: await issueKey(tx, app.id, false) };
  });
}

/** The same for the same app and puzzle, and no clue to any other. */
export async function dailySeed(orm: Orm, appId: string, puzzle: readonly (string | null)[]): Promise<string> {
  const rows = await orm.select({ key: apps.dailyKey }).from(apps).where(eq(apps.id, appId));
  return createHmac('sha256', itemAt(rows, 0).key).update(JSON.stringify(puzzle)).digest('base64url');
}

import { and, eq } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { groups } from '../db/schema.ts';
import { itemAt } from '../lib/lists.ts';
import { Problem } from '../lib/problem.ts';
import { type App, type Caller, requireGroup } from './caller.ts';

export interface Group {
  readonly id: string;
  readonly name: string | null;
  /** Its own, or else its app's. */
  readonly timeZone: string;
}

function groupOf(row: typeof groups.$inferSelect, app: App): Group {
  return { id: row.id, name: row.name, timeZone: row.timeZone ?? app.timeZone };
}

/** Creates the group or changes the fields given. */
export async function saveGroup(
  orm: Orm,
  app: App,
  id: string,
  fields: { name?: string; timeZone?: string } = {},
): Promise<Group> {
  const rows = await orm
    .insert(groups)
    .values({ appId: app.id, id, ...fields })
    .onConflictDoUpdate({ target: [groups.appId, groups.id], set: { id, ...fields } })
    .returning();
  return groupOf(itemAt(rows, 0), app);
}

export async function groupIfAny(orm: Orm, caller: Caller, id: string): Promise<Group | null> {
  requireGroup(caller, id);
  const [row] = await orm
    .select()
    .from(groups)
    .where(and(eq(groups.appId, caller.app.id), eq(groups.id, id)))
    .prepare('find_group')
    .execute();
  return row === undefined ? null : groupOf(row, caller.app);
}

export async function findGroup(orm: Orm, caller: Caller, id: string): Promise<Group> {
  const group = await groupIfAny(orm, caller, id);
  if (group === null) throw new Problem('not-found', `This app has no group "${id}". Its first game creates it.`);
  return group;
}

import { eq } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { players } from '../db/schema.ts';

/** Unlike `savePlayer`, it does not bring back a player who has just been deleted. */
export async function renamePlayer(orm: Orm, number: number, name: string): Promise<void> {
  await orm.update(players).set({ name }).where(eq(players.number, number));
}

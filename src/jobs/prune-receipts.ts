import { lt, sql } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { receipts } from '../db/schema.ts';
import { daysBefore } from '../lib/calendar.ts';

/** A long transaction would hold the feed back. */
const RECEIPTS_AT_ONCE = 5000;
/** A day is promised. The second covers a redelivery that is itself late. */
const RECEIPT_DAYS = 2;

export async function pruneReceipts(orm: Orm, now: Date): Promise<void> {
  const old = orm
    .select({ place: sql`ctid` })
    .from(receipts)
    .where(lt(receipts.createdAt, daysBefore(now, RECEIPT_DAYS)))
    .limit(RECEIPTS_AT_ONCE)
    .for('update', { skipLocked: true });
  const prune = orm.delete(receipts).where(sql`ctid = any(array${old})`).returning({ key: receipts.key });
  while ((await prune.execute()).length === RECEIPTS_AT_ONCE);
}

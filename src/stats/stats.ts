import { and, eq } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import type { Counts } from '../db/records.ts';
import { tallies } from '../db/schema.ts';
import { NO_COUNTS, plus } from './counts.ts';
import { playersKey, type Scope, totalsKey } from './scope-keys.ts';

/** One player's counts in a scope, or with no player everyone's. */
export async function readCounts(orm: Orm, appId: string, scope: Scope, player: number | null): Promise<Counts> {
  const rows = await orm
    .select({ counts: tallies.counts })
    .from(tallies)
    .where(
      and(
        eq(tallies.appId, appId),
        eq(tallies.scopeKey, player === null ? totalsKey(scope) : playersKey(scope)),
        player === null ? undefined : eq(tallies.holder, player),
      ),
    );
  return rows.length === 0
    ? NO_COUNTS
    : rows.map(({ counts }) => counts).reduce((total, counts) => plus(total, counts));
}

// Who holds a key or a token. An instance trusts an answer only for a short lease, and whatever could make one wrong
// waits that lease out before it replies: so a busy key costs few queries, and a revocation still holds everywhere at once.
import { setTimeout } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { batched } from '../db/batcher.ts';
import type { Orm } from '../db/orm.ts';
import { apps, credentials, players } from '../db/schema.ts';
import { statement } from '../db/statements.ts';
import { digest } from '../lib/ids.ts';
import type { App, Player } from './caller.ts';

const LEASE_MS = 100;
/** A lease in use is renewed this long before it ends, so that no request has to wait for the next. */
const RENEWAL_MS = 25;
/** A timer can fire a little early by the clock that leases use. */
const MARGIN_MS = 5;

export interface Holder {
  readonly app: App;
  /** A token's player, or the one named beside a key if they exist. */
  readonly player: Player | null;
  readonly isKey: boolean;
  readonly successor: boolean;
  readonly groups: string[];
  readonly revision: number;
}

const findHolders = statement<{ asked: string }, { holder: Holder | null }>(
  'find_holders',
  sql`select (
      select json_build_object(
        'app', (select json_build_object('id', id, 'name', name, 'timeZone', time_zone) from ${apps} where id = c.app_id),
        'player', case when c.player is null
          then (select to_json(p) from (select number, id, name from ${players} where app_id = c.app_id and id = asked.player) p)
          else (select to_json(p) from (select number, id, name from ${players} where number = c.player) p) end,
        'isKey', c.player is null, 'successor', c.successor, 'groups', c.groups,
        'revision', (select revision from ${apps} where id = c.app_id))
      from ${credentials} c where c.hash = asked.hash
    ) as holder
    from rows from (json_to_recordset(${sql.placeholder('asked')}::json) as (hash text, player text)) with ordinality as asked
    order by ordinality`,
);

export function holderFinder(orm: Orm): (secret: string, player: string | undefined) => Promise<Holder | null> {
  const leases = new LRUCache<string, { holder: Holder; until: number; renewing: boolean }>({ max: 1000 });
  /** An app's players, good for as long as its revision stands. */
  const known = new LRUCache<string, Player>({ max: 20_000 });
  const nameOf = ({ app, revision }: Holder, player: string): string => `${app.id} ${revision} ${player}`;
  const find = batched(async (asked: { hash: string; player: string | undefined }[]) => {
    const rows = await findHolders({ asked: JSON.stringify(asked) }).run(orm);
    return rows.map(({ holder }) => holder);
  });

  async function lookUp(hash: string, named: string | undefined): Promise<Holder | null> {
    const until = performance.now() + LEASE_MS;
    const holder = await find({ hash, player: named });
    // A token is one player's, and so never busy enough for a lease to pay.
    if (holder?.isKey && !holder.successor) {
      leases.set(hash, { holder, until, renewing: false });
      if (holder.player !== null) known.set(nameOf(holder, holder.player.id), holder.player);
    }
    return holder;
  }

  return (secret, named) => {
    const hash = digest(secret);
    const lease = leases.get(hash);
    const left = (lease?.until ?? 0) - performance.now();
    if (lease === undefined || left <= 0) return lookUp(hash, named);
    const player = named === undefined ? null : known.get(nameOf(lease.holder, named));
    if (player === undefined) return lookUp(hash, named);
    if (left < RENEWAL_MS && !lease.renewing) {
      lease.renewing = true;
      // If this fails the lease runs out, and the next request meets the failure itself.
      lookUp(hash, undefined).catch(() => {});
    }
    const { app, isKey, successor, groups, revision } = lease.holder;
    return Promise.resolve({ app, player, isKey, successor, groups, revision });
  };
}

/** Changes an app's keys or players. Such changes take turns, so that two at once cannot leave it with no key. */
export async function revising<Result>(orm: Orm, appId: string, change: (tx: Orm) => Promise<Result>): Promise<Result> {
  const result = await orm.transaction(async (tx) => {
    await tx
      .update(apps)
      .set({ revision: sql`${apps.revision} + 1` })
      .where(eq(apps.id, appId));
    return change(tx);
  });
  await setTimeout(LEASE_MS + MARGIN_MS);
  return result;
}

import { lt, sql } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { receipts } from '../db/schema.ts';
import { rowsOf } from '../db/statements.ts';
import { type Clock, DAY_MS } from '../lib/calendar.ts';
import type { Decide, Desk } from '../play/commit-loop.ts';
import { overdueGameIds } from '../play/store/lookups.ts';

const GAMES_AT_ONCE = 200;
const RECEIPTS_AT_ONCE = 5000;
/** A day is promised. The second covers a redelivery that is itself late. */
const RECEIPT_DAYS = 2;

interface Parts {
  readonly orm: Orm;
  readonly desk: Desk;
  readonly kinds: string[];
  readonly idleDays: number;
  readonly now: Clock;
}

/** What must happen although nobody calls. Any number of instances may sweep at once: the version guards each write. */
export class Sweeper {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The desk applies a clock that has run out before any ruling, so an empty one is enough. */
  endLateGames(): Promise<void> {
    return this.#ruleOnAll({ now: this.#parts.now() }, () => ({ entry: null }));
  }

  endIdleGames(): Promise<void> {
    const idleSince = this.#daysAgo(this.#parts.idleDays);
    return this.#ruleOnAll({ idleSince }, (game) => {
      const idle = game.finishedAt === null && game.activeAt < idleSince;
      return { entry: idle ? { type: 'leave', seats: game.waitingOn, reason: 'abandoned' } : null };
    });
  }

  /** In small bites, since a long transaction holds the feed back. */
  async pruneReceipts(): Promise<void> {
    const old = sql`select ctid from ${receipts} where ${lt(receipts.createdAt, this.#daysAgo(RECEIPT_DAYS))}
      limit ${RECEIPTS_AT_ONCE} for update skip locked`;
    const prune = sql`delete from ${receipts} where ctid = any(array(${old})) returning true`;
    while ((await rowsOf(this.#parts.orm, prune)).length === RECEIPTS_AT_ONCE);
  }

  #daysAgo(days: number): Date {
    return new Date(this.#parts.now().getTime() - days * DAY_MS);
  }

  async #ruleOnAll(due: { now: Date } | { idleSince: Date }, decide: Decide): Promise<void> {
    const { orm, desk, kinds } = this.#parts;
    for (let more = true; more; ) {
      const ids = await overdueGameIds(orm, kinds, due, GAMES_AT_ONCE);
      const outcomes = await Promise.allSettled(ids.map((id) => desk.act(id, null, decide)));
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
      more = ids.length === GAMES_AT_ONCE;
    }
  }
}

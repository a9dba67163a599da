import { and, eq, lte, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { batched, type Pace } from '../../db/batcher.ts';
import type { Bookkeeper } from '../../db/bookkeeper.ts';
import type { Database } from '../../db/database.ts';
import { isCollision } from '../../db/errors.ts';
import type { Orm } from '../../db/orm.ts';
import type { Entry } from '../../db/records.ts';
import { type Game, games, ledger, receipts } from '../../db/schema.ts';
import { LINE_LENGTH } from '../../db/trips.ts';
import { type Change, GAME_COLUMNS, isEnding, type Write, writeOf } from '../writes.ts';
import { writeEndings } from './end-games.ts';
import { idsIn, writeAll } from './write-games.ts';

export interface LedgerLine {
  readonly entry: Entry;
  readonly at: Date;
}

/** Roughly in bytes of JSON. */
const REMEMBERED_SIZE = 8_000_000;
/** Smaller batches pay too often for a statement and a commit. Larger ones leave the server idle while they gather. */
const ONGOING: Pace = { enough: 12, depth: LINE_LENGTH };
/** Endings are few, and each batch of them is a transaction of two round trips. */
const ENDINGS: Pace = { enough: 6, rests: true };

/** Every read and write of a move. Concurrent ones are grouped into single statements. */
export class GameStore {
  readonly read: (id: string) => Promise<Game | undefined>;
  readonly #orm: Orm;
  readonly #writeOngoing: (write: Write) => Promise<boolean>;
  readonly #writeEnding: (write: Write) => Promise<boolean>;
  readonly #onCommit: (change: Change) => void;
  readonly #remembered = new LRUCache<string, Game>({ maxSize: REMEMBERED_SIZE });

  constructor(database: Database, bookkeepers: readonly Bookkeeper[], onCommit: (change: Change) => void) {
    const { orm } = database;
    this.#orm = orm;
    this.#onCommit = onCommit;
    const byIds = orm
      .select(GAME_COLUMNS)
      .from(games)
      .where(sql`${games.id} = any(${sql.placeholder('ids')}::text[])`)
      .prepare('read_games');
    this.read = batched(async (ids: string[]) => {
      const found = new Map((await byIds.execute({ ids: `{${ids.join()}}` })).map((game) => [game.id, game]));
      return ids.map((id) => found.get(id));
    });
    this.#writeOngoing = batched(async (writes: Write[]) => {
      const written = writeAll(writes);
      await database.inOneTrip(written);
      return whichOf(writes, idsIn(written));
    }, ONGOING);
    this.#writeEnding = batched(
      async (writes: Write[]) => whichOf(writes, await writeEndings(database, writes, bookkeepers)),
      ENDINGS,
    );
  }

  /** The game as this process last wrote it. It may be stale, so it is good only for a write, which the version guards. */
  guess(id: string): Game | undefined {
    return this.#remembered.get(id);
  }

  /** False if another request got there first. Changes to one game must not be committed concurrently. */
  async commit(change: Change): Promise<boolean> {
    const { game } = change;
    const write = writeOf(change);
    let written = false;
    try {
      written = await (isEnding(change) ? this.#writeEnding(write) : this.#writeOngoing(write));
    } catch (error) {
      if (!isCollision(error)) throw error;
    } finally {
      if (written && game.finishedAt === null) this.#remembered.set(game.id, game, { size: 2 * write.row.length });
      else this.#remembered.delete(game.id);
    }
    if (written) this.#onCommit(change);
    return written;
  }

  async receipt(appId: string, key: string): Promise<typeof receipts.$inferSelect | undefined> {
    const [found] = await this.#orm
      .select()
      .from(receipts)
      .where(and(eq(receipts.appId, appId), eq(receipts.key, key)));
    return found;
  }

  /** The ledger up to a version. */
  ledger(id: string, version: number): Promise<LedgerLine[]> {
    return this.#orm
      .select({ entry: ledger.entry, at: ledger.at })
      .from(ledger)
      .innerJoin(games, eq(games.number, ledger.game))
      .where(and(eq(games.id, id), lte(ledger.version, version)))
      .orderBy(ledger.version);
  }
}

function whichOf(writes: readonly Write[], written: readonly string[]): boolean[] {
  const ids = new Set(written);
  return writes.map(({ game }) => ids.has(game.id));
}

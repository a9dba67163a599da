import { and, eq, lte, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { batched } from '../db/batcher.ts';
import type { Orm } from '../db/database.ts';
import { isCollision } from '../db/errors.ts';
import { lockBooks, SHARDS } from '../db/locks.ts';
import type { Entry } from '../db/records.ts';
import { type Game, games, ledger, receipts } from '../db/schema.ts';
import { participantsOf } from './seats.ts';
import { type Change, GAME_COLUMNS, isEnding, type Write, writeAll, writeOf } from './writes.ts';

/**
 * Keeps something that commits with a game's end, such as tallies. Under the players' locks it reads what it needs for
 * the games that may end, and gives a function that writes for those that did, in order.
 */
export type Bookkeeper = (
  tx: Orm,
  games: readonly Game[],
  shard: number,
) => Promise<(ended: readonly Game[]) => Promise<void>>;

export interface LedgerLine {
  readonly entry: Entry;
  readonly at: Date;
}

/** Roughly in bytes of JSON. */
const REMEMBERED_SIZE = 8_000_000;

/** Every read and write of a move. Concurrent ones are grouped into single statements. */
export class GameStore {
  readonly read: (id: string) => Promise<Game | undefined>;
  readonly #orm: Orm;
  readonly #writeOngoing: (write: Write) => Promise<boolean>;
  readonly #writeEnding: (write: Write) => Promise<boolean>;
  readonly #onCommit: (change: Change) => void;
  readonly #remembered = new LRUCache<string, Game>({ maxSize: REMEMBERED_SIZE });

  constructor(orm: Orm, bookkeepers: readonly Bookkeeper[], onCommit: (change: Change) => void) {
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
    this.#writeOngoing = batched(async (writes: Write[]) => whichOf(writes, await writeAll(orm, writes)));
    this.#writeEnding = batched((writes: Write[]) => orm.transaction((tx) => writeEndings(tx, writes, bookkeepers)));
  }

  /** The game as this process last wrote it. It may be stale, so it is good only for a write, which the version guards. */
  guess(id: string): Game | undefined {
    return this.#remembered.get(id);
  }

  /** False if another request got there first. Changes to one game must not be committed concurrently. */
  async commit(change: Change): Promise<boolean> {
    const { game } = change;
    const write = writeOf(change);
    this.#remembered.delete(game.id);
    try {
      if (!(await (isEnding(change) ? this.#writeEnding(write) : this.#writeOngoing(write)))) return false;
    } catch (error) {
      if (isCollision(error)) return false;
      throw error;
    }
    if (game.finishedAt === null) this.#remembered.set(game.id, game, { size: 2 * write.row.length });
    this.#onCommit(change);
    return true;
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

async function writeEndings(tx: Orm, writes: Write[], bookkeepers: readonly Bookkeeper[]): Promise<boolean[]> {
  const ending = writes.map(({ game }) => game);
  const shard = Math.floor(Math.random() * SHARDS);
  const players = ending.flatMap(participantsOf).map(({ player }) => player);
  // These go down the connection together and run in this order. The locks come first, so that the order in which games
  // are numbered is the order in which they are counted.
  const [, written, books] = await Promise.all([
    lockBooks(
      tx,
      ending.map(({ appId }) => appId),
      players,
      shard,
    ),
    writeAll(tx, writes),
    Promise.all(bookkeepers.map((open) => open(tx, ending, shard))),
  ]);
  const ended = written.flatMap((id) => ending.filter((game) => game.id === id));
  await Promise.all(books.map((close) => close(ended)));
  return whichOf(writes, written);
}

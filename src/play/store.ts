import { and, eq, lte, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { batched } from '../db/batcher.ts';
import type { Orm } from '../db/database.ts';
import { isCollision } from '../db/errors.ts';
import { lockBooks, SHARDS } from '../db/locks.ts';
import type { Entry } from '../db/records.ts';
import { type Game, games, ledger, receipts } from '../db/schema.ts';
import { participantsOf } from './seats.ts';
import { type Change, GAME_COLUMNS, isEnding, writeChanges } from './writes.ts';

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
  readonly #writeOngoing: (change: Change) => Promise<boolean>;
  readonly #writeEnding: (change: Change) => Promise<boolean>;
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
    this.#writeOngoing = batched(async (changes: Change[]) => whichOf(changes, await writeChanges(orm, changes)));
    this.#writeEnding = batched((changes: Change[]) => orm.transaction((tx) => writeEndings(tx, changes, bookkeepers)));
  }

  /** The game as this process last wrote it. It may be stale, so it is good only for a write, which the version guards. */
  guess(id: string): Game | undefined {
    return this.#remembered.get(id);
  }

  /** False if another request got there first. Changes to one game must not be committed concurrently. */
  async commit(change: Change): Promise<boolean> {
    const { game } = change;
    this.#remembered.delete(game.id);
    try {
      if (!(await (isEnding(change) ? this.#writeEnding(change) : this.#writeOngoing(change)))) return false;
    } catch (error) {
      if (isCollision(error)) return false;
      throw error;
    }
    if (game.finishedAt === null)
      this.#remembered.set(game.id, game, { size: 1000 + 2 * JSON.stringify(game.state).length });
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

function whichOf(changes: readonly Change[], written: readonly string[]): boolean[] {
  const ids = new Set(written);
  return changes.map(({ game }) => ids.has(game.id));
}

async function writeEndings(tx: Orm, changes: Change[], bookkeepers: readonly Bookkeeper[]): Promise<boolean[]> {
  const ending = changes.map(({ game }) => game);
  const shard = Math.floor(Math.random() * SHARDS);
  const players = ending.flatMap(participantsOf).map(({ player }) => player);
  // The locks come first, so that the order in which games are numbered is the order in which they are counted.
  await lockBooks(
    tx,
    ending.map(({ appId }) => appId),
    players,
    shard,
  );
  const [written, books] = await Promise.all([
    writeChanges(tx, changes),
    Promise.all(bookkeepers.map((open) => open(tx, ending, shard))),
  ]);
  const ended = written.flatMap((id) => ending.filter((game) => game.id === id));
  await Promise.all(books.map((close) => close(ended)));
  return whichOf(changes, written);
}

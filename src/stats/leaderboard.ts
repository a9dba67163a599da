import { and, eq, isNotNull, lt, lte, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import { hiddenIn } from '../accounts/members.ts';
import type { Orm } from '../db/orm.ts';
import { rowsOf } from '../db/raw-sql.ts';
import type { Counts } from '../db/records.ts';
import { players, tallies } from '../db/schema.ts';
import { makeCursor, type Page, type PageRequest, pageOf, parseCursor } from '../input/paging.ts';
import type { CalendarDate } from '../lib/calendar.ts';
import { itemAt } from '../lib/lists.ts';
import { NO_COUNTS } from './counts.ts';
import { UNRATED } from './glicko.ts';
import type { Period } from './periods.ts';
import { boardKey, type Scope } from './scope-keys.ts';

/** Names a leaderboard. */
export interface Board extends Scope {
  readonly appId: string;
  readonly period: Period;
  /** Any date in the period. */
  readonly date: CalendarDate;
  /** Of dailies alone. Such a board shares its rows with the board of all games, and has columns of its own. */
  readonly daily: boolean;
}

const ALL_GAMES = { counts: tallies.counts, first: tallies.first, second: tallies.second };
const DAILIES = { counts: tallies.dailies, first: tallies.dailyFirst, second: tallies.dailySecond };

/** Further than any two ratings are apart. */
const AFTER_THE_SETTLED = 1e6;

/**
 * Ratings become provisional as time passes, so such a board is sorted as it is read, and not by its index. Settled
 * ratings come first only if one of them has not fallen. Otherwise losing often would earn the top place.
 */
function ratedColumns(
  { first, second }: typeof ALL_GAMES | typeof DAILIES,
  onBoard: SQL | undefined,
  asOf: Date,
): Order {
  const isSettled = sql`-${second} >= ${asOf.getTime()}::float8`;
  const hasLeader = sql`exists (select from ${tallies} where ${and(onBoard, isSettled, lte(first, -UNRATED.rating))})`;
  return {
    first: sql`(${first} + case when ${isSettled} or not ${hasLeader} then 0 else ${AFTER_THE_SETTLED}::float8 end)`,
    second: sql`(0::float8)`,
  };
}

type Order = Record<'first' | 'second', SQL>;

/** Whether a row has a place on such a board. It is the condition of the board's index. */
export function isPlaced({ daily }: Board): SQL {
  return sql`${isNotNull((daily ? DAILIES : ALL_GAMES).first)} and not ${tallies.banned}`;
}

export interface Placing {
  /** Ties share a rank, and the next rank skips as many. */
  readonly rank: number;
  /** The player's number. */
  readonly holder: number;
  readonly player: { readonly id: string; readonly name: string };
  readonly counts: Counts;
}

/** Where someone is listed. Those who tie are listed by their number. */
interface Place {
  readonly first: number;
  readonly second: number;
  readonly holder: number;
}

/** How far down the board a place is: its rank, and how many are listed up to it. */
interface Depth {
  readonly rank: number;
  readonly listed: number;
}

const TOP: Depth = { rank: 0, listed: 0 };
const MOST_TRIES = 5;
const cursorSchema = z.tuple([z.number(), z.number(), z.int().min(0)]);

// A place must come back exactly, and a database with `extra_float_digits = 0` rounds the text of a float.
const bitsOf = (float: SQLWrapper): SQL => sql`encode(float8send(${float}), 'hex')`;
const fromBits = (hex: string): number => Buffer.from(hex, 'hex').readDoubleBE();

/** One leaderboard. Pages come straight from its index. */
export class Leaderboard {
  readonly #orm: Orm;
  readonly #ofBoard: SQL | undefined;
  readonly #onBoard: SQL | undefined;
  readonly #columns: Order & Pick<typeof ALL_GAMES | typeof DAILIES, 'counts'>;

  /** `ratedAsOf` is null unless the board is by rating. */
  constructor(orm: Orm, board: Board, ratedAsOf: Date | null) {
    const key = boardKey(board, board.period, board.date);
    this.#orm = orm;
    const isShown =
      board.group === null ? undefined : sql`${tallies.holder} not in (${hiddenIn(board.appId, board.group)})`;
    this.#ofBoard = and(eq(tallies.appId, board.appId), eq(tallies.scopeKey, key));
    this.#onBoard = and(this.#ofBoard, isPlaced(board), isShown);
    const stored = board.daily ? DAILIES : ALL_GAMES;
    const order = ratedAsOf
      ? ratedColumns(stored, this.#onBoard, ratedAsOf)
      : { first: sql`${stored.first}`, second: sql`${stored.second}` };
    this.#columns = { counts: stored.counts, ...order };
  }

  async page({ limit, after }: PageRequest): Promise<Page<Placing>> {
    if (after === undefined) return this.#pageAfter(null, limit);
    const [first, second, holder] = parseCursor('board', cursorSchema, after);
    return this.#pageAfter({ first, second, holder }, limit);
  }

  /** The player in the middle of their neighbours, or nothing if they are not on the board. */
  async around(player: number, limit: number): Promise<Page<Placing>> {
    for (let tries = 1; ; tries++) {
      const start = await this.#startAround(player, limit);
      if (start === undefined) return { items: [], next: null };
      const page = await this.#pageAfter(start.before, limit);
      // A game that ended between the two readings may have pushed the player off the page.
      if (tries === MOST_TRIES || page.items.some(({ holder }) => holder === player)) return page;
    }
  }

  /** The place just before the player's page, which is null if that begins at the top. */
  async #startAround(player: number, limit: number): Promise<{ before: Place | null } | undefined> {
    const board = sql`(select ${this.#columns.first} as first, ${this.#columns.second} as second, holder
      from ${tallies} where ${this.#onBoard}) as board`;
    const places = (side: '<' | '>='): SQL => sql`select first, second, holder from ${board}
      where (first, second, holder) ${sql.raw(side)} (own.first, own.second, own.holder)`;
    // Near the bottom, more of those above fill the page.
    const shownAbove = sql`greatest(${Math.floor((limit - 1) / 2)}::int, ${limit}::int - (
      select count(*) from (${places('>=')} order by first, second, holder limit ${limit}) as below))`;
    const [found] = await rowsOf<{ before: [first: string, second: string, holder: number] | null }>(
      this.#orm,
      sql`select (
          select json_build_array(${bitsOf(sql`first`)}, ${bitsOf(sql`second`)}, holder)
          from (${places('<')} order by first desc, second desc, holder desc offset ${shownAbove} limit 1) as place
        ) as before
        from (select first, second, holder from ${board} where holder = ${player}) as own`,
    );
    if (found === undefined) return undefined;
    const { before } = found;
    return { before: before && { first: fromBits(before[0]), second: fromBits(before[1]), holder: before[2] } };
  }

  /** Counting takes longer the further down a page is, so the page is read meanwhile. */
  async #pageAfter(before: Place | null, limit: number): Promise<Page<Placing>> {
    const [depth, rows] = await Promise.all([
      before === null ? TOP : this.#depthOf(before),
      this.#rowsAfter(before, limit + 1),
    ]);
    const { items, next } = pageOf(rows, limit, ({ first, second, holder }) =>
      makeCursor('board', [first, second, holder]),
    );
    let { rank } = depth;
    return {
      items: items.map(({ holder, player, counts, first, second }, index) => {
        const previous = items[index - 1] ?? before;
        if (previous?.first !== first || previous.second !== second) rank = depth.listed + index + 1;
        return { rank, holder, player, counts: counts ?? NO_COUNTS };
      }),
      next,
    };
  }

  #rowsAfter(
    before: Place | null,
    limit: number,
  ): Promise<(Place & Pick<Placing, 'player'> & { counts: Counts | null })[]> {
    const { counts, first, second } = this.#columns;
    const after =
      before === null
        ? undefined
        : sql`(${first}, ${second}, holder) > (${before.first}::float8, ${before.second}::float8, ${before.holder}::bigint)`;
    // Places come from the index alone, so a board that must be sorted reads no row that is not on the page.
    const places = this.#orm
      .select({
        first: first.as('place_first'),
        second: second.as('place_second'),
        listed: sql<number>`${tallies.holder}`.as('listed'),
      })
      .from(tallies)
      .where(and(this.#onBoard, after))
      .orderBy(sql`1, 2, 3`)
      .limit(limit)
      .as('places');
    return this.#orm
      .select({
        player: { id: players.id, name: players.name },
        counts,
        first: bitsOf(places.first).mapWith(fromBits),
        second: bitsOf(places.second).mapWith(fromBits),
        holder: tallies.holder,
      })
      .from(places)
      .innerJoin(tallies, and(this.#ofBoard, eq(tallies.holder, places.listed)))
      .innerJoin(players, eq(players.number, tallies.holder))
      .orderBy(places.first, places.second, tallies.holder);
  }

  /** Each count is one range of the index: given a pair, Postgres would read on through everyone who shares `first`. */
  async #depthOf({ first, second, holder }: Place): Promise<Depth> {
    const count = (...range: SQL[]): SQL =>
      sql`(select count(*) from ${tallies} where ${and(this.#onBoard, ...range)})`;
    const columns = this.#columns;
    const sameFirst = eq(columns.first, first);
    const counted = await rowsOf<{ better: number; tied: number }>(
      this.#orm,
      sql`select (${count(lt(columns.first, first))} + ${count(sameFirst, lt(columns.second, second))})::int as better,
        ${count(sameFirst, eq(columns.second, second), lte(tallies.holder, holder))}::int as tied`,
    );
    const { better, tied } = itemAt(counted, 0);
    return { rank: better + 1, listed: better + tied };
  }
}

import { and, asc, desc, eq, isNotNull, lt, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { makeCursor, type Page, type PageRequest, pageOf, parseCursor } from '../common/paging.ts';
import type { Orm } from '../db/orm.ts';
import type { Counts } from '../db/records.ts';
import { players, tallies } from '../db/schema.ts';
import { rowsOf } from '../db/statements.ts';

export interface Placing {
  /** Ties share a rank, and the next rank skips as many. */
  readonly rank: number;
  readonly player: { readonly id: string; readonly name: string };
  readonly counts: Counts;
}

interface Row extends Omit<Placing, 'rank'> {
  readonly first: number;
  readonly second: number;
  readonly holder: number;
}

type Place = Pick<Row, 'first' | 'second' | 'holder'>;

const ORDER = [tallies.first, tallies.second, tallies.holder];
const cursorSchema = z.tuple([z.number(), z.number(), z.int().min(0)]);

function compared(operator: '<' | '>' | '>=', { first, second, holder }: Place): SQL {
  return sql`(${sql.join(ORDER, sql`, `)}) ${sql.raw(operator)} (${first}::float8, ${second}::float8, ${holder}::bigint)`;
}

/** One leaderboard. Pages come straight from its index. */
export class Leaderboard {
  readonly #orm: Orm;
  readonly #onBoard: SQL | undefined;

  constructor(orm: Orm, appId: string, sheet: string) {
    this.#orm = orm;
    this.#onBoard = and(eq(tallies.appId, appId), eq(tallies.sheet, sheet), isNotNull(tallies.first));
  }

  async page({ limit, after }: PageRequest): Promise<Page<Placing>> {
    if (after === undefined) return this.#ranked(await this.#rows(undefined, limit + 1), limit, true);
    const [first, second, holder] = parseCursor('board', cursorSchema, after);
    return this.#ranked(await this.#rows(compared('>', { first, second, holder }), limit + 1), limit, false);
  }

  /** The player in the middle of their neighbours, or nothing if they are not on the board. */
  async around(player: number, limit: number): Promise<Page<Placing>> {
    const [own] = await this.#rows(eq(tallies.holder, player), 1);
    if (own === undefined) return { items: [], next: null };
    const [above, below] = await Promise.all([
      this.#rows(compared('<', own), limit - 1, desc),
      this.#rows(compared('>=', own), limit + 1),
    ]);
    const shownAbove = above.slice(0, Math.max(Math.floor((limit - 1) / 2), limit - below.length));
    return this.#ranked([...shownAbove.reverse(), ...below], limit, false);
  }

  #rows(where: SQL | undefined, limit: number, direction = asc): Promise<Row[]> {
    return this.#orm
      .select({
        player: { id: players.id, name: players.name },
        counts: tallies.counts,
        first: sql<number>`${tallies.first}`,
        second: sql<number>`${tallies.second}`,
        holder: tallies.holder,
      })
      .from(tallies)
      .innerJoin(players, eq(players.number, tallies.holder))
      .where(and(this.#onBoard, where))
      .orderBy(...ORDER.map((column) => direction(column)))
      .limit(limit);
  }

  /**
   * How many are better than this place, and how many tie with it but are listed first. Each count is one range of the
   * index: given the place as a pair, Postgres would read on through everyone who shares `first`.
   */
  async #ahead({ first, second, holder }: Place): Promise<[number, number]> {
    const count = (...range: SQL[]): SQL =>
      sql`(select count(*) from ${tallies} where ${and(this.#onBoard, ...range)})`;
    const sameFirst = eq(tallies.first, first);
    const [counted] = await rowsOf<{ better: number; tied: number }>(
      this.#orm,
      sql`select (${count(lt(tallies.first, first))} + ${count(sameFirst, lt(tallies.second, second))})::int as better,
        ${count(sameFirst, eq(tallies.second, second), lt(tallies.holder, holder))}::int as tied`,
    );
    return [counted?.better ?? 0, counted?.tied ?? 0];
  }

  async #ranked(rows: Row[], limit: number, fromTop: boolean): Promise<Page<Placing>> {
    const { items, next } = pageOf(rows, limit, ({ first, second, holder }) =>
      makeCursor('board', [first, second, holder]),
    );
    const [top] = items;
    const [better, tied] = fromTop || top === undefined ? [0, 0] : await this.#ahead(top);
    const before = better + tied;
    let rank = better + 1;
    return {
      items: items.map(({ player, counts, first, second }, index) => {
        const previous = items[index - 1];
        if (previous !== undefined && (previous.first !== first || previous.second !== second))
          rank = before + index + 1;
        return { rank, player, counts };
      }),
      next,
    };
  }
}

import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Orm } from '../db/orm.ts';
import type { Happening, Status } from '../db/records.ts';
import { games, ledger, participants } from '../db/schema.ts';
import { type Query, statement } from '../db/statements.ts';
import { makeCursor, parseCursor } from '../lib/paging.ts';
import { Problem } from '../lib/problem.ts';
import type { Horizon } from './safe-position.ts';
import { type Audience, topicOf } from './topic.ts';
import type { Watcher } from './watcher.ts';

export interface FeedEvent extends Happening {
  /** Also the cursor for what follows it. */
  readonly id: string;
  readonly line: Line;
}

export interface FeedPage {
  readonly events: FeedEvent[];
  readonly next: string;
}

interface Line {
  readonly position: number;
  readonly game: number;
  readonly version: number;
  readonly gameId: string;
  readonly kind: string;
  readonly group: string | null;
  readonly metadata: Record<string, string> | null;
  readonly step: number;
  readonly status: Status;
  readonly waitingOn: number[];
  readonly events: Happening[];
  /** In milliseconds. */
  readonly at: number;
}

const count = z.int().min(0);
/** The epoch; the ledger entry, by position, game and version; and how many of its events have been given. */
const cursorSchema = z.tuple([z.string(), count, count, z.int32().min(0), count]);
type Place = z.infer<typeof cursorSchema>;

type Asked = Record<'position' | 'game' | 'version' | 'settled' | 'limit', number> & { whose: string | number };
const asked = (name: keyof Asked, type: string): SQL => sql`${sql.placeholder(name)}::${sql.raw(type)}`;

const isUnread = sql`line.events is not null and line.position < ${asked('settled', 'bigint')}
  and (line.position, line.game, line.version)
    >= (${asked('position', 'bigint')}, ${asked('game', 'bigint')}, ${asked('version', 'int')})`;

function linesOf(name: string, source: SQL, whose: SQL): (values: Asked) => Query<Line> {
  return statement<Asked, Line>(
    name,
    sql`select line.position::float8, line.game::float8, line.version, line.step, line.status, line.events,
        line.waiting_on as "waitingOn", (extract(epoch from line.at) * 1000)::float8 as at,
        game.id as "gameId", game.kind, game.group_id as "group", game.metadata
      from (
        select line.* from ${source}
        where ${whose} and ${isUnread}
        order by line.position, line.game, line.version limit ${asked('limit', 'int')}
      ) as line, lateral (select * from ${games} where number = line.game limit 1) as game
      order by line.position, line.game, line.version`,
  );
}

const ofApp = linesOf('app_feed', sql`${ledger} as line`, sql`line.app_id = ${asked('whose', 'text')}`);
const ofGame = linesOf(
  'game_feed',
  sql`${ledger} as line`,
  sql`line.game = (select number from ${games} where id = ${asked('whose', 'text')})`,
);

const theirGames = (when: SQL): SQL =>
  sql`select game from ${participants} where player = ${asked('whose', 'bigint')} and ${when}`;
const endedSince = theirGames(sql`ended_at >= ${asked('position', 'bigint')}`);
const withLines = (theirs: SQL): SQL =>
  sql`(${theirs} offset 0) as theirs, lateral (select * from ${ledger} where game = theirs.game offset 0) as line`;
/**
 * A position that the player's next page cannot pass: the highest among any pageful of their unread lines. A game whose
 * first entry lies beyond it has nothing on the page, and is not read.
 */
const pageEnd = sql`select case when count(*) = ${asked('limit', 'int')} then max(position) else ${asked('settled', 'bigint')} end
  from (
    select line.position from ${withLines(sql`${endedSince} order by ended_at`)}
    where ${isUnread} limit ${asked('limit', 'int')}
  ) as page`;
const ofPlayer = linesOf(
  'player_feed',
  withLines(sql`select game from (${theirGames(sql`ended_at is null`)} union all ${endedSince}) as played
    where (select position from ${ledger} where game = played.game and version = 1) <= (${pageEnd})`),
  sql`true`,
);

const latestOfApp = statement<Pick<Asked, 'whose' | 'settled'>, { position: number | null }>(
  'latest_of_app',
  sql`select max(position)::float8 as position from ${ledger}
    where app_id = ${asked('whose', 'text')} and position < ${asked('settled', 'bigint')}`,
);

/**
 * Events in the order of the transactions that wrote them. Only positions below the oldest running transaction are
 * read, so one that commits late can never land behind a cursor.
 */
export class Feed {
  readonly #orm: Orm;
  readonly #horizon: () => Promise<Horizon>;
  readonly #watcher: Watcher;
  readonly #underWay = new Map<string, Promise<FeedPage>>();

  constructor(orm: Orm, horizon: () => Promise<Horizon>, watcher: Watcher) {
    this.#orm = orm;
    this.#horizon = horizon;
    this.#watcher = watcher;
  }

  /** The events after a cursor, or `now`, or from the first. If there are none it waits up to `ms` for some. */
  async read(
    audience: Audience,
    after: string | undefined,
    limit: number,
    ms: number,
    signal: () => AbortSignal,
  ): Promise<FeedPage> {
    let cursor = after;
    return this.until(audience, ms, signal, async (horizon) => {
      const place = cursor === 'now' ? await this.#present(audience, horizon) : placeOf(cursor, horizon);
      const page = await this.#sharedPage(audience, place, limit, horizon.settled);
      cursor = page.next;
      return [page, page.events.length > 0];
    });
  }

  /** Looks until `look` is content or time is up, and again only when the audience has something new. */
  async until<Seen>(
    audience: Audience,
    ms: number,
    signal: () => AbortSignal,
    look: (horizon: Horizon) => Promise<[seen: Seen, content: boolean]>,
  ): Promise<Seen> {
    const end = performance.now() + ms;
    for (;;) {
      const horizon = await this.#horizon();
      const [seen, content] = await look(horizon);
      const left = end - performance.now();
      if (content || left <= 0) return seen;
      const woken = await this.#watcher.wait(audience, horizon.settled, left, signal());
      if (!woken) return seen;
    }
  }

  /** Just past the app's latest entry. The horizon itself will not do: a crash gives unwritten ids out again. */
  async #present({ appId }: Audience, { epoch, settled }: Horizon): Promise<Place> {
    const [latest] = await latestOfApp({ whose: appId, settled }).run(this.#orm);
    return [epoch, (latest?.position ?? 0) + 1, 0, 0, 0];
  }

  /** Many readers of one feed wake together and ask the same thing, so they share one query. */
  #sharedPage(audience: Audience, place: Place, limit: number, settled: number): Promise<FeedPage> {
    const key = [topicOf(audience), place, limit, settled].join();
    const page =
      this.#underWay.get(key) ?? this.#page(audience, place, limit, settled).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, page);
    return page;
  }

  async #page(audience: Audience, place: Place, limit: number, settled: number): Promise<FeedPage> {
    const [epoch, position, game, version, given] = place;
    // The cursor's own entry is read again, in case only some of its events were given.
    const lines = await this.#lines(audience, { position, game, version, settled, limit: limit + 1 });
    const events = lines
      .flatMap((line) =>
        line.events
          .map((event, index) => ({
            ...event,
            line,
            id: makeCursor('e', [epoch, line.position, line.game, line.version, index + 1]),
          }))
          .slice(line.position === position && line.game === game && line.version === version ? given : 0),
      )
      .slice(0, limit);
    return { events, next: events.at(-1)?.id ?? makeCursor('e', place) };
  }

  #lines(audience: Audience, range: Omit<Asked, 'whose'>): Promise<Line[]> {
    if (audience.of === 'app') return ofApp({ ...range, whose: audience.appId }).run(this.#orm);
    if (audience.of === 'game') return ofGame({ ...range, whose: audience.gameId }).run(this.#orm);
    return ofPlayer({ ...range, whose: audience.player }).run(this.#orm);
  }
}

function placeOf(cursor: string | undefined, { epoch, end }: Horizon): Place {
  if (cursor === undefined) return [epoch, 0, 0, 0, 0];
  const place = parseCursor('e', cursorSchema, cursor);
  // A cursor from the future means that the database was wound back to a backup.
  if (place[0] === epoch && place[1] <= end) return place;
  throw new Problem(
    'cursor-expired',
    'The data was restored or moved since that cursor was given. Start again with no cursor, or with "now".',
  );
}

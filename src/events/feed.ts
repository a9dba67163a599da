import { and, eq, lt, max } from 'drizzle-orm';
import { z } from 'zod';
import type { Orm } from '../db/orm.ts';
import type { GameEvent } from '../db/records.ts';
import { ledger } from '../db/schema.ts';
import { makeCursor, parseCursor } from '../lib/paging.ts';
import { problem } from '../lib/problem.ts';
import { feedReader, type Line } from './feed-reader.ts';
import type { SafePosition } from './safe-position.ts';
import { keyOf, type Topic } from './topic.ts';
import type { Watcher } from './watcher.ts';

export interface FeedEvent extends GameEvent {
  /** Also the cursor for what follows it. */
  readonly id: string;
  readonly line: Line;
}

export interface FeedPage {
  readonly events: FeedEvent[];
  readonly next: string;
}

const count = z.int().min(0);
/** The epoch; the ledger entry, by position, game and version; and how many of its events have been given. */
const cursorSchema = z.tuple([z.string(), count, count, z.int32().min(0), count]);
type Place = z.infer<typeof cursorSchema>;

/**
 * Events in the order of the transactions that wrote them. Only positions below the oldest running transaction are
 * read, so one that commits late can never land behind a cursor.
 */
export class Feed {
  readonly #orm: Orm;
  readonly #safePosition: () => Promise<SafePosition>;
  readonly #watcher: Watcher;
  readonly #readLines: ReturnType<typeof feedReader>;
  readonly #underWay = new Map<string, Promise<FeedPage>>();

  constructor(orm: Orm, safePosition: () => Promise<SafePosition>, watcher: Watcher) {
    this.#orm = orm;
    this.#safePosition = safePosition;
    this.#watcher = watcher;
    this.#readLines = feedReader(orm);
  }

  /** The events after a cursor, or `now`, or from the first. If there are none it waits up to `ms` for some. */
  async read(
    topic: Topic,
    after: string | undefined,
    limit: number,
    ms: number,
    signal: () => AbortSignal,
  ): Promise<FeedPage> {
    let cursor = after;
    return this.until(topic, ms, signal, async (safePosition) => {
      const place = cursor === 'now' ? await this.#present(topic, safePosition) : placeOf(cursor, safePosition);
      const page = await this.#sharedPage(topic, place, limit, safePosition.settled);
      cursor = page.next;
      return [page, page.events.length > 0];
    });
  }

  /** Looks until `look` is content or time is up, and again only when the topic has something new. */
  async until<Seen>(
    topic: Topic,
    ms: number,
    signal: () => AbortSignal,
    look: (safePosition: SafePosition) => Promise<[seen: Seen, content: boolean]>,
  ): Promise<Seen> {
    const end = performance.now() + ms;
    for (;;) {
      const safePosition = await this.#safePosition();
      const [seen, content] = await look(safePosition);
      const left = end - performance.now();
      if (content || left <= 0) return seen;
      const woken = await this.#watcher.wait(topic, safePosition.settled, left, signal());
      if (!woken) return seen;
    }
  }

  /** Just past the app's latest entry. The safe position itself will not do: a crash gives unwritten ids out again. */
  async #present({ appId }: Topic, { epoch, settled }: SafePosition): Promise<Place> {
    const [latest] = await this.#orm
      .select({ position: max(ledger.position) })
      .from(ledger)
      .where(and(eq(ledger.appId, appId), lt(ledger.position, settled)));
    return [epoch, (latest?.position ?? 0) + 1, 0, 0, 0];
  }

  /** Many readers of one feed wake together and ask the same thing, so they share one query. */
  #sharedPage(topic: Topic, place: Place, limit: number, settled: number): Promise<FeedPage> {
    const key = [keyOf(topic), place, limit, settled].join();
    const page =
      this.#underWay.get(key) ?? this.#page(topic, place, limit, settled).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, page);
    return page;
  }

  async #page(topic: Topic, place: Place, limit: number, settled: number): Promise<FeedPage> {
    const [epoch, position, game, version, given] = place;
    // The cursor's own entry is read again, in case only some of its events were given.
    const lines = await this.#readLines(topic, { position, game, version, settled, limit: limit + 1 });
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
}

function placeOf(cursor: string | undefined, { epoch, end }: SafePosition): Place {
  if (cursor === undefined) return [epoch, 0, 0, 0, 0];
  const place = parseCursor('e', cursorSchema, cursor);
  // A cursor from the future means that the database was wound back to a backup.
  if (place[0] === epoch && place[1] <= end) return place;
  throw problem('cursor-expired', {});
}

// The feed's SQL: the ledger entries of one topic that have events.
import { type SQL, sql } from 'drizzle-orm';
import type { Orm } from '../db/orm.ts';
import { prepareSelect } from '../db/raw-sql.ts';
import type { GameEvent, Status } from '../db/records.ts';
import { games, ledger, participants } from '../db/schema.ts';
import type { Topic } from './topic.ts';

export interface Line {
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
  readonly events: GameEvent[];
  /** In milliseconds. */
  readonly at: number;
}

/** From an entry, up to the settled position. */
export type Range = Record<'position' | 'game' | 'version' | 'settled' | 'limit', number>;
type Values = Range & { whose: string | number };

const value = (name: keyof Values, type: string): SQL => sql`${sql.placeholder(name)}::${sql.raw(type)}`;

const isUnread = sql`line.events is not null and line.position < ${value('settled', 'bigint')}
  and (line.position, line.game, line.version)
    >= (${value('position', 'bigint')}, ${value('game', 'bigint')}, ${value('version', 'int')})`;

function linesOf(source: SQL, whose: SQL): SQL {
  return sql`select line.position, line.game, line.version, line.step, line.status, line.events,
        line.waiting_on as "waitingOn", (extract(epoch from line.at) * 1000)::float8 as at,
        game.id as "gameId", game.kind, game.group_id as "group", game.metadata
      from (
        select line.* from ${source}
        where ${whose} and ${isUnread}
        order by line.position, line.game, line.version limit ${value('limit', 'int')}
      ) as line, lateral (select * from ${games} where number = line.game limit 1) as game
      order by line.position, line.game, line.version`;
}

const ofApp = linesOf(sql`${ledger} as line`, sql`line.app_id = ${value('whose', 'text')}`);
const ofGame = linesOf(
  sql`${ledger} as line`,
  sql`line.game = (select number from ${games} where id = ${value('whose', 'text')})`,
);

const theirGames = (when: SQL): SQL =>
  sql`select game from ${participants} where player = ${value('whose', 'bigint')} and ${when}`;
const endedSince = theirGames(sql`ended_at >= ${value('position', 'bigint')}`);
const withLines = (theirs: SQL): SQL =>
  sql`(${theirs} offset 0) as theirs, lateral (select * from ${ledger} where game = theirs.game offset 0) as line`;
/**
 * A position that the player's next page cannot pass: the highest among any pageful of their unread lines. A game whose
 * first entry lies beyond it has nothing on the page, and is not read.
 */
const pageEnd = sql`select case when count(*) = ${value('limit', 'int')} then max(position) else ${value('settled', 'bigint')} end
  from (
    select line.position from ${withLines(sql`${endedSince} order by ended_at`)}
    where ${isUnread} limit ${value('limit', 'int')}
  ) as page`;
const ofPlayer = linesOf(
  withLines(sql`select game from (${theirGames(sql`ended_at is null`)} union all ${endedSince}) as played
    where (select position from ${ledger} where game = played.game and version = 1) <= (${pageEnd})`),
  sql`true`,
);

export function feedReader(orm: Orm): (topic: Topic, range: Range) => Promise<Line[]> {
  const byApp = prepareSelect<Values, Line>(orm, 'app_feed', ofApp);
  const byGame = prepareSelect<Values, Line>(orm, 'game_feed', ofGame);
  const byPlayer = prepareSelect<Values, Line>(orm, 'player_feed', ofPlayer);
  return (topic, range) => {
    if (topic.of === 'app') return byApp({ ...range, whose: topic.appId });
    if (topic.of === 'game') return byGame({ ...range, whose: topic.gameId });
    return byPlayer({ ...range, whose: topic.player });
  };
}

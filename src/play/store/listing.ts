import { and, desc, eq, isNull, lt, type SQL, sql } from 'drizzle-orm';
import { type Caller, playerOf } from '../../accounts/caller.ts';
import type { Orm } from '../../db/orm.ts';
import { STATUSES, type Status } from '../../db/records.ts';
import { GAME_COLUMNS, type Game, games, participants } from '../../db/schema.ts';
import { makeCursor, type Page, type PageRequest, pageOf, serialAfter } from '../../lib/paging.ts';

export type GameSummary = Omit<Game, 'state' | 'undo' | 'options' | 'seed'>;

const { state: _state, undo: _undo, options: _options, seed: _seed, ...columns } = GAME_COLUMNS;
const SUMMARY = { ...columns, number: games.number };

export interface GameFilter extends PageRequest {
  readonly kinds: readonly string[];
  readonly status?: Status | undefined;
  readonly group?: string | undefined;
  readonly waitingOnMe: boolean;
}

/** Newest first: a player's own games, or all of an app's. */
export async function listGames(orm: Orm, caller: Caller, filter: GameFilter): Promise<Page<GameSummary>> {
  const before = serialAfter('games', filter) ?? Number.MAX_SAFE_INTEGER;
  const player = caller.hasKey && !filter.waitingOnMe ? caller.player : playerOf(caller, 'list');
  const rows = await (player === null
    ? ofApp(orm, caller.app.id, filter, before)
    : ofPlayer(orm, player.number, filter, before));
  return pageOf(rows, filter.limit, ({ number }) => makeCursor('games', [number]));
}

type Rows = Promise<(GameSummary & { number: number })[]>;

function ofPlayer(
  orm: Orm,
  player: number,
  { kinds, status, group, waitingOnMe, limit }: GameFilter,
  before: number,
): Rows {
  const unfinished = waitingOnMe || status === 'waiting' || status === 'in-progress';
  return orm
    .select(SUMMARY)
    .from(participants)
    .innerJoin(games, eq(games.number, participants.game))
    .where(
      and(
        eq(participants.player, player),
        lt(participants.game, before),
        sql`${games.kind} in ${kinds}`,
        unfinished ? isNull(participants.endedAt) : undefined,
        waitingOnMe ? sql`${games.waitingOn}::jsonb @> to_jsonb(${participants.seat})` : undefined,
        status && eq(games.status, status),
        group === undefined ? undefined : eq(games.groupId, group),
      ),
    )
    .orderBy(desc(participants.game))
    .limit(limit + 1);
}

/** Takes the newest few of each kind and status from the index and merges them, so no filter ever scans the rest. */
function ofApp(orm: Orm, appId: string, { kinds, status, group, limit }: GameFilter, before: number): Rows {
  // Postgres knows the length of a VALUES list. It would take an array for 100 rows, and compile the query as a large one.
  const each = (values: readonly string[]): SQL =>
    sql`(values ${sql.join(
      values.map((value) => sql`(${value}::text)`),
      sql`, `,
    )})`;
  const newest = sql`
    select newest.number from ${each(kinds)} as kinds (wanted_kind), ${each(status ? [status] : STATUSES)} as statuses (wanted_status),
    lateral (
      select number from ${games}
      where app_id = ${appId} ${group === undefined ? sql`` : sql`and group_id = ${group}`}
        and (kind, status) = (wanted_kind, wanted_status) and number < ${before}
      order by number desc limit ${limit + 1}
    ) as newest
    order by newest.number desc limit ${limit + 1}`;
  return orm
    .select(SUMMARY)
    .from(games)
    .where(sql`${games.number} = any(array(${newest}))`)
    .orderBy(desc(games.number));
}

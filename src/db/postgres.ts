import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { SetupError } from '../lib/problem.ts';
import { type Database, MIGRATIONS } from './database.ts';
import { reasonOf } from './errors.ts';
import { LOCKS } from './locks.ts';
import type { Orm } from './orm.ts';
import { refuseNewerSchema } from './schema-version.ts';
import { IDLE_LIMIT, inSingleFile, inTwoTrips, KEEP_PLANS, settingLocally } from './trips.ts';

const QUIET = { onnotice: (): void => {}, connect_timeout: 3 };

/** In seconds. The first rides out a quick restart of Postgres. */
const TIMEOUTS = { queue_timeout: 2, query_timeout: 5, cancel_timeout: 1 };
/**
 * A prepared statement keeps its plan. One made while a table was nearly empty would go on scanning all of it as it
 * grew, until autovacuum came by. Every query of the server has an index, and none is long enough to be worth compiling.
 */
const PLANNING = { enable_seqscan: 'off', jit: 'off' };
const WRITING: Record<string, string> = { ...PLANNING, ...KEEP_PLANS, ...IDLE_LIMIT };
/** Moves and endings each have connections of their own: no slow read is ahead of them, and their caches stay warm. */
const CONNECTIONS = { moves: { max: 1 }, bypass: { max: 2 }, endings: { max: 3 }, rest: { max: 7 } };

export async function openPostgres(url: string, patient: boolean): Promise<Database> {
  const { host, pathname, searchParams } = new URL(url);
  const description = `Postgres at ${host}${pathname}`;
  try {
    await migrateAlone(url);
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot use ${description}: ${reasonOf(error)}`);
  }

  const { taken, kept } = patient ? { taken: false, kept: false } : await fateOfSettings(url);
  const preamble = kept ? [] : [settingLocally({ ...KEEP_PLANS, ...IDLE_LIMIT })];
  // An unprepared query is sent in two halves. Behind another's end, a pooler takes the connection away between them.
  const pipelining = postgres(url).options.prepare ? {} : { max_pipeline: 1 };
  const pool = (settings: Record<string, string>, size: { max?: number }): postgres.Sql =>
    postgres(url, {
      ...QUIET,
      ...(patient ? {} : TIMEOUTS),
      ...size,
      ...pipelining,
      connection: taken ? settings : {},
      // The default keeps queries failing for seconds after the database is back.
      backoff: (attempt) => Math.min(0.05 * attempt, 0.5),
    });
  // The driver reads an operator's own limit from either.
  const isLimited = searchParams.has('max') || process.env.PGMAX !== undefined;
  const client = pool(PLANNING, isLimited ? {} : CONNECTIONS.rest);
  const moves = pool(WRITING, CONNECTIONS.moves);
  const bypass = pool(WRITING, CONNECTIONS.bypass);
  const endings = pool(WRITING, CONNECTIONS.endings);
  return {
    orm: patient ? drizzle(client) : withIdleLimit(drizzle(client)),
    description,
    inOneTrip: inSingleFile(moves, bypass),
    inTwoTrips: (first, next) => inTwoTrips(endings, [...preamble, ...first], next),
    async listen(channel, onNotify) {
      await client.listen(channel, onNotify, () => onNotify(''));
    },
    async close() {
      await Promise.all([client, moves, bypass, endings].map((one) => one.end({ timeout: 5 })));
    },
  };
}

function withIdleLimit(orm: Orm): Orm {
  const begin = orm.transaction.bind(orm);
  const limit = sql.raw(settingLocally(IDLE_LIMIT));
  orm.transaction = (work, config) =>
    begin(async (tx) => (await Promise.all([tx.execute(limit), work(tx)]))[1], config);
  return orm;
}

/** A pooler may refuse a connection that brings settings, or take the connection and drop them. */
async function fateOfSettings(url: string): Promise<{ taken: boolean; kept: boolean }> {
  const client = postgres(url, { ...QUIET, max: 1, connection: WRITING });
  try {
    const [row] = await client`select current_setting('idle_in_transaction_session_timeout') as "limit"`;
    return { taken: true, kept: row?.limit === IDLE_LIMIT.idle_in_transaction_session_timeout };
  } catch {
    return { taken: false, kept: false };
  } finally {
    await client.end({ timeout: 1 });
  }
}

/** On one connection under a lock, since instances that start together would each try. Closing it frees the lock. */
async function migrateAlone(url: string): Promise<void> {
  const client = postgres(url, { ...QUIET, max: 1 });
  try {
    await client`select pg_advisory_lock(${LOCKS.migration}, 0)`;
    const orm = drizzle(client);
    await migrate(orm, MIGRATIONS);
    await refuseNewerSchema(orm);
    await client`select pg_advisory_unlock_all()`;
  } finally {
    await client.end({ timeout: 1 });
  }
}

import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { SetupError } from '../lib/problem.ts';
import { type Database, MIGRATIONS } from './database.ts';
import { reasonOf } from './errors.ts';
import { LOCKS } from './locks.ts';
import { refuseNewerSchema } from './schema-version.ts';

const QUIET = { onnotice: (): void => {}, connect_timeout: 3 };
/** In seconds. The first lasts through a quick restart of Postgres. */
const TIMEOUTS = { queue_timeout: 2, query_timeout: 5, cancel_timeout: 1 };
const POOL_SIZE = 13;

export async function openPostgres(url: string, patient: boolean): Promise<Database> {
  const { host, pathname, searchParams } = new URL(url);
  const description = `Postgres at ${host}${pathname}`;
  try {
    await migrateAlone(url);
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot use ${description}: ${reasonOf(error)}`);
  }

  const client = postgres(url, {
    ...QUIET,
    ...(patient ? {} : TIMEOUTS),
    // The driver reads an operator's own limit from either.
    ...(searchParams.has('max') || process.env.PGMAX !== undefined ? {} : { max: POOL_SIZE }),
    // An unprepared query is sent in two halves. Behind another's end, a pooler takes the connection away between them.
    ...(postgres(url).options.prepare ? {} : { max_pipeline: 1 }),
    // The default keeps queries failing for seconds after the database is back.
    backoff: (attempt) => Math.min(0.05 * attempt, 0.5),
  });
  return {
    orm: drizzle(client),
    description,
    async listen(channel, onNotify) {
      await client.listen(channel, onNotify, () => onNotify(''));
    },
    close: () => client.end({ timeout: 5 }),
  };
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

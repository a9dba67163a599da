import { drizzle, PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { SetupError } from '../lib/problem.ts';
import type { Database } from './database.ts';
import { SchemaDialect } from './dialect.ts';
import { reasonOf } from './errors.ts';
import { migrate } from './migrate.ts';
import type { Orm } from './orm.ts';
import { isTransactionPooler, requireUsable } from './postgres-checks.ts';
import { type Options, placeOf, unlessGiven } from './postgres-url.ts';
import { ReadCommittedSession } from './read-committed.ts';

/** Times are in seconds. */
const DEFAULTS: Options = { ssl: 'prefer', connect_timeout: 3, max: 13 };
/** The first lasts through a quick restart of Postgres. */
const TIMEOUTS: Options = { queue_timeout: 2, query_timeout: 5, cancel_timeout: 1 };

export async function openPostgres(url: string, schema: string, patient: boolean): Promise<Database> {
  let description = 'DATABASE_URL';
  try {
    description = `Postgres at ${placeOf(url)}`;
    const isPooled = await isTransactionPooler((query_timeout) =>
      connect(url, { max: 1, prepare: false, query_timeout }),
    );
    const options = statementOptions(url, isPooled);

    const setup = connect(url, { ...options, max: 1 });
    const warning = await requireUsable(setup)
      .then(() => migrate(ormOf(setup, schema)))
      .finally(() => setup.end({ timeout: 1 }));

    const client = connect(url, { ...options, ...(patient ? {} : unlessGiven(url, TIMEOUTS)) });
    return {
      orm: ormOf(client, schema),
      description,
      warning,
      async listen(channel, onNotify) {
        // A pooler would leave the LISTEN on a connection that it then lends to others.
        if (!isPooled) await client.listen(channel, onNotify, () => onNotify(''));
      },
      close: () => client.end({ timeout: 5 }),
    };
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot use ${description}: ${reasonOf(error)}`);
  }
}

function connect(url: string, options: Options): postgres.Sql {
  return postgres(url, {
    ...unlessGiven(url, DEFAULTS),
    onnotice: () => {},
    // Drizzle reads dates from their text. This is one of the few settings that poolers pass on.
    connection: { DateStyle: 'ISO' },
    // The default keeps queries failing for seconds after the database is back.
    backoff: (attempt) => Math.min(0.05 * attempt, 0.5),
    ...options,
  });
}

/** A prepared statement belongs to one session. An operator whose pooler tracks them can say `?prepare=true`. */
function statementOptions(url: string, isPooled: boolean): Options {
  const { prepare } = postgres(url, unlessGiven(url, { prepare: !isPooled })).options;
  // An unprepared query is sent in two halves. Behind another's end, a pooler takes the connection away between them.
  return prepare ? {} : { prepare, max_pipeline: 1 };
}

function ormOf(client: postgres.Sql, schema: string): Orm {
  // This sets the driver's parsers as Drizzle needs them. The database that it gives cannot take a dialect.
  drizzle(client);
  const dialect = new SchemaDialect(schema);
  return new PostgresJsDatabase(dialect, new ReadCommittedSession(client, dialect, undefined), undefined);
}

// Transactions in as few round trips as they can take. The driver's own spend one on BEGIN and another on COMMIT.
import type postgres from 'postgres';
import { PATIENCE_MS } from './batcher.ts';
import { isOutage } from './errors.ts';
import type { Query } from './statements.ts';

/**
 * If this machine vanishes in mid-transaction, Postgres would keep the locks and hold the feed back for the hours that
 * TCP takes to notice.
 */
export const IDLE_LIMIT = { idle_in_transaction_session_timeout: '5s' };
/**
 * Postgres compares a kept plan's cost with that of the first plans it made. Once the tables have grown, the kept one
 * looks dearer, and it would plan the statement afresh for every batch.
 */
export const KEEP_PLANS = { plan_cache_mode: 'force_generic_plan' };

/** A statement that applies settings to one transaction, for where a pooler keeps them from the connection. */
export function settingLocally(settings: Record<string, string>): string {
  const calls = Object.entries(settings).map(([name, value]) => `set_config('${name}', '${value}', true)`);
  return `select ${calls.join(', ')}`;
}

/** Short of the batcher's patience, so that a batch which has stopped waiting for another goes round it. */
const HELD_UP_MS = PATIENCE_MS / 2;
/** How many statements the line holds. All of them wait if the first meets a lock. */
export const LINE_LENGTH = 3;

const templates = new Map<string, TemplateStringsArray>();

/** The driver knows a template by its identity, where it would hash the whole text of a statement each time. */
function pending(client: postgres.ISql, query: Query | string): postgres.PendingQuery<postgres.Row[]> {
  const { text, values } = typeof query === 'string' ? { text: query, values: [] } : query;
  let template = templates.get(text);
  if (template === undefined) {
    const pieces = text.split(/\$\d+/);
    template = Object.assign(pieces, { raw: pieces });
    templates.set(text, template);
  }
  return client(template, ...values);
}

/** If one of a batch fails, Postgres skips the rest. */
async function send(connection: postgres.ReservedSql, queries: readonly (Query | string)[]): Promise<void> {
  const results = await connection.batch(queries.map((query) => pending(connection, query)));
  for (const [index, query] of queries.entries()) if (typeof query !== 'string') query.answer(results[index]);
}

/**
 * Statements follow each other on one connection, where Postgres goes straight from one to the next and none competes
 * with another for a core. While that line is full, or held up as by a lock, they go round it.
 */
export function inSingleFile(line: postgres.Sql, bypass: postgres.Sql): (query: Query) => Promise<void> {
  const sentAt: number[] = [];
  return async (query) => {
    const now = performance.now();
    const isClear = sentAt.length < LINE_LENGTH && now - (sentAt[0] ?? now) < HELD_UP_MS;
    if (!isClear) return query.answer(await pending(bypass, query));
    sentAt.push(now);
    try {
      query.answer(await pending(line, query));
    } finally {
      sentAt.shift();
    }
  };
}

export async function inTwoTrips(
  client: postgres.Sql,
  first: readonly (Query | string)[],
  next: () => readonly Query[],
): Promise<void> {
  const connection = await client.reserve();
  try {
    await send(connection, ['begin', ...first]);
    await send(connection, [...next(), 'commit']);
  } catch (error) {
    // A connection that is released in mid-transaction is closed, which rolls back too, and waits for nothing.
    if (!isOutage(error)) await connection`rollback`.catch(() => {});
    throw error;
  } finally {
    connection.release();
  }
}

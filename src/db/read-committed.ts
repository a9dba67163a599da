import type { PgPreparedQuery, PgTransactionConfig, PreparedQueryConfig } from 'drizzle-orm/pg-core';
import { PostgresJsSession, PostgresJsTransaction } from 'drizzle-orm/postgres-js';
import type { Sql, TransactionSql } from 'postgres';
import { codeOf } from './errors.ts';

type None = Record<string, never>;
type Session = PostgresJsSession<Sql & TransactionSql, None, None>;

const SERIALIZATION_FAILURE = '40001';

/**
 * Our SQL is written for read committed, but a database may have a stricter default, and a pooler passes on no setting
 * that would change it. So a transaction names its level, and a lone statement that the stricter level refuses, which
 * has then changed nothing, runs again in such a transaction.
 */
export class ReadCommittedSession extends PostgresJsSession<Sql, None, None> {
  override transaction<Result>(
    work: (tx: PostgresJsTransaction<None, None>) => Promise<Result>,
    config?: PgTransactionConfig,
  ): Promise<Result> {
    if (config !== undefined) return super.transaction(work, { isolationLevel: 'read committed', ...config });
    return this.#begin((session) => work(new PostgresJsTransaction(this.dialect, session, undefined)));
  }

  override prepareQuery<Config extends PreparedQueryConfig>(
    ...query: Parameters<typeof PostgresJsSession.prototype.prepareQuery<Config>>
  ): PgPreparedQuery<Config> {
    const prepared = super.prepareQuery<Config>(...query);
    const execute = prepared.execute.bind(prepared);
    prepared.execute = (values) =>
      execute(values).catch((error: unknown) => {
        if (codeOf(error) !== SERIALIZATION_FAILURE) throw error;
        return this.#begin((session) => session.prepareQuery<Config>(...query).execute(values));
      });
    return prepared;
  }

  async #begin<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    // Wrapped, since the driver would await the items of an array.
    const { result } = await this.client.begin('isolation level read committed', async (client) => ({
      // Drizzle's type asks for a pool, though its own transactions give a session just this.
      result: await work(new PostgresJsSession(client as Sql & TransactionSql, this.dialect, undefined)),
    }));
    return result;
  }
}

import { fileURLToPath } from 'node:url';
import type { Orm } from './orm.ts';
import type { Query } from './statements.ts';

export interface Database {
  readonly orm: Orm;
  /** Where the data is, for the operator: never a password. */
  readonly description: string;
  /** Runs one statement that writes, and whose plan suits any values. */
  inOneTrip(query: Query): Promise<unknown>;
  /**
   * A transaction of two round trips. The first queries go together, and run in order. Once they have their rows,
   * `next` gives those that go with the commit.
   */
  inTwoTrips(first: readonly Query[], next: () => readonly Query[]): Promise<void>;
  /** Calls back on every NOTIFY of the channel, and with an empty payload whenever some may have been missed. */
  listen(channel: string, onNotify: (payload: string) => void): Promise<void>;
  close(): Promise<void>;
}

export const MIGRATIONS = { migrationsFolder: fileURLToPath(new URL('../../migrations', import.meta.url)) };

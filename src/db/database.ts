import { fileURLToPath } from 'node:url';
import type { Orm } from './orm.ts';

export interface Database {
  readonly orm: Orm;
  /** Where the data is, for the operator: never a password. */
  readonly description: string;
  /** Something about the start that the operator may not have meant. */
  readonly warning: string | null;
  /** False while it is read-only, or has no room. Throws if it does not answer. */
  isWritable(): Promise<boolean>;
  /** Calls back on every NOTIFY of the channel, and with an empty payload whenever some may have been missed. */
  listen(channel: string, onNotify: (payload: string) => void): Promise<void>;
  close(): Promise<void>;
}

export const MIGRATIONS = { migrationsFolder: fileURLToPath(new URL('../../migrations', import.meta.url)) };

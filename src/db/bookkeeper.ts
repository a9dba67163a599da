import type { Game } from './schema.ts';
import type { Query } from './statements.ts';

export interface OpenBook {
  /** Runs under the locks of the games' players and of the shard. */
  readonly read: Query;
  /** Once `read` has its rows: what to write for the games that did end, which come in the order of their ending. */
  close(ended: readonly Game[]): Query;
}

/** Keeps something that commits with a game's end, such as tallies. Null means that these games do not concern it. */
export type Bookkeeper = (ending: readonly Game[], shard: number) => OpenBook | null;

import type { Authenticate } from '../accounts/authenticator.ts';
import type { rosterFinder } from '../accounts/players.ts';
import type { Breaker } from '../db/circuit-breaker.ts';
import type { Orm } from '../db/orm.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Feed } from '../events/feed.ts';
import type { Watcher } from '../events/watcher.ts';
import type { Rules } from '../games/rules.ts';
import type { Clock } from '../lib/calendar.ts';
import type { Logger } from '../lib/log.ts';
import type { Desk } from '../play/commit-loop.ts';
import type { Adviser } from '../play/history.ts';
import type { Referee } from '../play/referee.ts';
import type { Solvers } from '../workers/worker-pool.ts';
import type { Metrics } from './metrics.ts';
import type { Limits } from './rate-limits.ts';

/** What routes call. They only pass `orm` on: SQL lives in the services. */
export interface Services {
  readonly adminToken: string | undefined;
  readonly kinds: ReadonlyMap<string, Rules>;
  readonly now: Clock;
  readonly log: Logger;
  /** Runs what records a request, if possible once its reply has gone. */
  afterReply(record: () => void): void;
  readonly orm: Orm;
  readonly authenticate: Authenticate;
  readonly findRoster: ReturnType<typeof rosterFinder>;
  readonly dictionaries: Dictionaries;
  readonly desk: Desk;
  readonly referee: Referee;
  readonly adviser: Adviser;
  readonly solvers: Solvers;
  readonly feed: Feed;
  readonly watcher: Watcher;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly breaker: Breaker;
  /** Throws if the database does not answer. */
  ping(): Promise<unknown>;
}

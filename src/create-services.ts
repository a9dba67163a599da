import { ensurePublicApp } from './accounts/apps.ts';
import { authenticator } from './accounts/authenticator.ts';
import { rosterFinder } from './accounts/players.ts';
import { Metrics } from './api/metrics.ts';
import { Limits } from './api/rate-limits.ts';
import type { Services } from './api/services.ts';
import { Breaker } from './db/circuit-breaker.ts';
import type { Database } from './db/database.ts';
import { loggable } from './db/errors.ts';
import { openDatabase } from './db/open.ts';
import { Dictionaries } from './dictionaries/dictionaries.ts';
import { settleEpoch } from './events/epoch.ts';
import { Feed } from './events/feed.ts';
import { horizonReader } from './events/safe-position.ts';
import { Watcher } from './events/watcher.ts';
import { kinds as builtIn } from './games/kinds.ts';
import type { Rules } from './games/rules.ts';
import { Sweeper } from './jobs/expire-games.ts';
import { type Clock, DAY_MS } from './lib/calendar.ts';
import { createLogger, type Logger } from './lib/log.ts';
import { SetupError } from './lib/problem.ts';
import { repeat } from './lib/repeat.ts';
import { whenIdle } from './lib/turns.ts';
import { Desk } from './play/commit-loop.ts';
import { Adviser } from './play/history.ts';
import { Referee } from './play/referee.ts';
import { GameStore } from './play/store/game-store.ts';
import { progressKeeper } from './play/store/progress.ts';
import type { Settings } from './settings.ts';
import { tallyKeeper } from './stats/tallies.ts';
import { Solvers } from './workers/worker-pool.ts';

/** What a program can give that the environment cannot. */
export interface Extras {
  /** Kinds of your own, served beside the built-in ones. */
  readonly kinds?: readonly Rules[];
  readonly now?: Clock;
  readonly log?: Logger;
}

export interface Assembly {
  readonly services: Services;
  readonly database: Database;
  readonly sweeper: Sweeper;
  close(): Promise<void>;
}

const CLOCK_SWEEP_MS = 1000;
const TIDY_MS = 60_000;

export function registryOf(extra: readonly Rules[] = []): Map<string, Rules> {
  const kinds = new Map<string, Rules>();
  for (const rules of [...builtIn, ...extra]) {
    const isTaken =
      kinds.has(rules.name) || ['apps', 'events', 'games', 'groups', 'kinds', 'players'].includes(rules.name);
    if (isTaken || !/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(rules.name)) {
      throw new SetupError(`A kind needs an unused name in kebab-case, which "${rules.name}" is not.`);
    }
    kinds.set(rules.name, rules);
  }
  return kinds;
}

/** Opens the database, puts the services together and starts their chores. */
export async function assemble(settings: Settings, extras: Extras = {}): Promise<Assembly> {
  const { now = (): Date => new Date(), log = createLogger(settings.logLevel) } = extras;
  const kinds = registryOf(extras.kinds);

  const database = await openDatabase(settings);
  const { orm } = database;
  const horizon = horizonReader(orm);
  const breaker = new Breaker(horizon);
  function onError(error: unknown): void {
    breaker.notice(error);
    log.warn(loggable(error), 'a background task failed');
  }
  const watcher = new Watcher(database, horizon, onError);
  try {
    await settleEpoch(orm);
    await ensurePublicApp(orm);
    await watcher.listen();
  } catch (error) {
    await database.close();
    throw error;
  }

  const solvers = new Solvers(settings);
  const metrics = new Metrics({ waiting: () => watcher.waiting, jobs: () => solvers.jobs });
  const store = new GameStore(database, [tallyKeeper(kinds), progressKeeper(kinds)], ({ steps }) => {
    watcher.announce();
    for (const { game, entry } of steps) metrics.countEntry(game.kind, entry.type);
  });
  const dictionaries = new Dictionaries(orm);
  const desk = new Desk(store, kinds, dictionaries, now);
  const referee = new Referee({ orm, desk, dictionaries, solvers, now });
  const sweeper = new Sweeper({ orm, desk, kinds: [...kinds.keys()], idleDays: settings.idleDays, now });
  const chores = [
    repeat(CLOCK_SWEEP_MS, () => sweeper.endLateGames(), onError),
    repeat(
      Math.max(CLOCK_SWEEP_MS, Math.min(TIDY_MS, settings.idleDays * DAY_MS)),
      () => sweeper.endIdleGames(),
      onError,
    ),
    repeat(TIDY_MS, () => sweeper.pruneReceipts(), onError),
  ];

  const services: Services = {
    adminToken: settings.adminToken,
    kinds,
    now,
    log,
    // A host's logger may read the request's async context, or throw.
    afterReply: extras.log === undefined ? whenIdle : (record) => record(),
    orm,
    authenticate: authenticator(orm, settings.publicPlay),
    findRoster: rosterFinder(orm),
    dictionaries,
    desk,
    referee,
    adviser: new Adviser({ orm, desk, referee, solvers, now }),
    solvers,
    feed: new Feed(orm, horizon, watcher),
    watcher,
    limits: new Limits(settings),
    metrics,
    breaker,
    ping: horizon,
  };

  async function close(): Promise<void> {
    watcher.close();
    breaker.close();
    await Promise.all([...chores.map((stop) => stop()), solvers.close()]);
    await database.close();
  }
  return { services, database, sweeper, close };
}

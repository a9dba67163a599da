// Ends the games that nobody calls about. Any number of instances may do so at once: the version guards each write.
import type { Orm } from '../db/orm.ts';
import type { Rules } from '../games/rules.ts';
import { type Clock, daysBefore } from '../lib/calendar.ts';
import type { Action, CommitLoop } from '../play/commit-loop.ts';
import { overdueGameIds } from '../play/store/lookups.ts';

const GAMES_AT_ONCE = 200;

interface Parts {
  readonly orm: Orm;
  readonly commitLoop: CommitLoop;
  readonly kinds: ReadonlyMap<string, Rules>;
  readonly now: Clock;
}

/** The commit loop applies a clock that has run out before any action, so an empty one is enough. */
export function expireLateGames(parts: Parts): Promise<void> {
  return runOnAll(parts, { now: parts.now() }, () => ({ entry: null }));
}

export function expireIdleGames(parts: Parts, idleDays: number): Promise<void> {
  const idleSince = daysBefore(parts.now(), idleDays);
  return runOnAll(parts, { idleSince }, (game) => {
    const idle = game.finishedAt === null && game.activeAt < idleSince;
    return { entry: idle ? { type: 'leave', seats: game.waitingOn, reason: 'abandoned' } : null };
  });
}

async function runOnAll(
  { orm, commitLoop, kinds }: Parts,
  due: { now: Date } | { idleSince: Date },
  action: Action,
): Promise<void> {
  for (let more = true; more; ) {
    const ids = await overdueGameIds(orm, [...kinds.keys()], due, GAMES_AT_ONCE);
    const outcomes = await Promise.allSettled(ids.map((id) => commitLoop.run(id, action)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    more = ids.length === GAMES_AT_ONCE;
  }
}

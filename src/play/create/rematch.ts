// The game that follows a finished one, with the same options, group, metadata and seats.

import { type Caller, isGuest, playerOf, requireUnbanned } from '../../accounts/caller.ts';
import { existingGroup, type FindGroup } from '../../accounts/groups.ts';
import type { Roster, rosterFinder } from '../../accounts/players.ts';
import type { Orm } from '../../db/orm.ts';
import type { Entry, Seat } from '../../db/records.ts';
import type { Game } from '../../db/schema.ts';
import type { Rules } from '../../games/rules.ts';
import { problem } from '../../messages/problem.ts';
import { join } from '../actions.ts';
import { checkLevel } from '../campaign/progress.ts';
import { countingOfNew, isContest } from '../counting.ts';
import { isTeamGame, maySee, participantsOf, playerIn, seatOf } from '../seats.ts';
import { noSuchGame } from '../store/game-store.ts';
import { configured, isOffered, type RuleSources } from '../variants/chosen-rules.ts';
import type { GameSpec } from './create-game.ts';

export interface RematchDeps extends RuleSources {
  readonly orm: Orm;
  readonly findGroup: FindGroup;
  readonly findRoster: ReturnType<typeof rosterFinder>;
}

export function requireRematchable(last: Game, caller: Caller): void {
  if (!isGuest(caller) && !isTeamGame(last)) playerOf(caller, 'game');
  requireUnbanned(caller);
  if (last.finishedAt === null) throw problem('game-not-over:rematch', {});
}

export async function rematchSpecOf(deps: RematchDeps, caller: Caller, rules: Rules, last: Game): Promise<GameSpec> {
  const { orm, findGroup, findRoster } = deps;
  const { variant, groupId, maker } = last;
  // A chosen secret or deck is known by now.
  const options = rules.freshOptions?.(last.options, last.state) ?? last.options;
  const group = groupId === null ? undefined : await existingGroup(findGroup, caller, groupId);
  const chosen = { ...(await configured(deps, caller, rules, options)), variant };
  const { dictionary, setup } = chosen;
  const { isSpoiled } = await checkLevel(orm, caller, rules, setup);
  const people = participantsOf(last);
  const roster = await findRoster(
    people.map(({ player }) => player),
    caller.player,
  );
  const watcher = people.find(({ player, seat }) => seat === null && player === maker && roster.has(player));
  const seats = last.seats.map((seat) => nextSeat(seat, caller, roster));
  // A daily or a round is followed by practice, and a rated contest by another.
  const assists = last.dailyId !== null || (last.assists && !(last.ranked && isContest(seats)));
  const isOutdated = variant !== 'custom' && !(await isOffered(deps, caller, rules, chosen));
  return {
    app: caller.app,
    rules,
    dictionary,
    options,
    setup,
    variant,
    seats,
    counting: countingOfNew({
      caller,
      rules,
      chosen,
      seats,
      assists,
      moveSeconds: last.moveSeconds ?? undefined,
      isOutdated,
      isSpoiled,
      challenge: watcher !== undefined,
      ranked: wordOfApp(last, caller),
    }),
    maker: watcher?.player ?? caller.player?.number,
    group,
    metadata: last.metadata ?? undefined,
    assists,
    moveSeconds: last.moveSeconds ?? undefined,
    rematchOf: last.id,
  };
}

/** An app that kept a game off the boards keeps its rematch off. Only its key can repeat that one is ranked. */
function wordOfApp({ ranked, unrankedBy }: Game, { hasKey }: Caller): boolean | undefined {
  if (ranked) return hasKey || undefined;
  return unrankedBy === 'app' || unrankedBy === null ? false : undefined;
}

/** Whoever asks is seated, and the other people are invited. A deleted player's seat is open. */
function nextSeat(seat: Seat, caller: Caller, roster: Roster): Seat {
  if (seat.type === 'bot' || seat.type === 'guest' || seat.type === 'team') return seat;
  const player = playerIn(seat);
  if (player === undefined || !roster.has(player)) return { type: 'open' };
  return { type: player === caller.player?.number ? 'player' : 'invited', player };
}

/** What asking for a rematch that exists does: it accepts the caller's invitation, if they still have one. */
export function answerRematch(rematch: Game, caller: Caller): Entry | null {
  if (!maySee(rematch, caller)) throw noSuchGame();
  return rematch.status === 'waiting' && seatOf(rematch, caller) !== null ? join(rematch, caller) : null;
}

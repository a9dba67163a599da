// A caller's request for a new game, in two steps. Checking it stores nothing. Fixing it stores what the game needs.

import { type Caller, isGuest, playerOf, requireKey, requireUnbanned } from '../../accounts/caller.ts';
import { type FindGroup, type Group, saveGroup } from '../../accounts/groups.ts';
import { findPlayer, savePlayer } from '../../accounts/players.ts';
import type { Orm } from '../../db/orm.ts';
import type { Seat } from '../../db/records.ts';
import { botSeat } from '../../engine/bots.ts';
import type { Rules } from '../../games/rules.ts';
import { range } from '../../lib/lists.ts';
import { problem } from '../../messages/problem.ts';
import { checkLevel } from '../campaign/progress.ts';
import { countingOfNew, isContest } from '../counting.ts';
import { checkShared, type DailyRequestDeps, fixShared, type Shared } from '../dailies/request.ts';
import { type ChosenRules, chooseRules } from '../variants/chosen-rules.ts';
import type { GameSpec } from './create-game.ts';
import { type NewGame, ownOptions } from './new-game.ts';

export interface GameRequestDeps extends DailyRequestDeps {
  readonly findGroup: FindGroup;
}

export interface CheckedRequest {
  readonly caller: Caller;
  readonly rules: Rules;
  readonly request: NewGame;
  readonly chosen: ChosenRules;
  /** Null if it names a group that does not exist yet. */
  readonly group: Group | null | undefined;
  readonly shared: Shared | null;
  readonly isSpoiled: boolean;
  /** Whether fixing it may create a player, a group or a day's puzzle. */
  readonly storesMore: boolean;
}

export async function checkRequest(
  deps: GameRequestDeps,
  caller: Caller,
  rules: Rules,
  request: NewGame,
): Promise<CheckedRequest> {
  requireUnbanned(caller);
  checkRights(caller, request);
  if (request.team) checkTeamFields(request);
  const named = request.group === undefined ? undefined : await deps.findGroup(caller, request.group);
  const shared = await checkShared(deps, caller, rules, request, named ?? undefined);
  // An attempt at a round is in the round's group, named or not.
  const ofRound = named === undefined ? shared?.puzzle?.groupId : undefined;
  const group = ofRound ? await deps.findGroup(caller, ofRound) : named;
  const chosen = shared?.chosen ?? (await chooseRules(deps, caller, rules, request.variant, ownOptions(request)));
  const { isSpoiled } = await checkLevel(deps.orm, caller, rules, chosen.setup);
  const storesMore = group === null || request.opponents !== undefined || shared?.first !== undefined;
  return { caller, rules, request, chosen, group, shared, isSpoiled, storesMore };
}

export async function fixRequest(deps: GameRequestDeps, checked: CheckedRequest): Promise<GameSpec> {
  const { caller, rules, request, isSpoiled } = checked;
  const { app, player } = caller;
  const { group: groupId, seed, challenge, ranked, metadata, moveSeconds } = request;
  const seats = await seatsFor(deps.orm, caller, rules, request);
  // After the seats, which may still be refused, so that a refused game leaves no group or puzzle behind.
  const group = checked.group ?? (groupId === undefined ? undefined : await saveGroup(deps.orm, app, groupId));
  const opener = { maker: player?.number ?? null, metadata: metadata ?? null };
  const { chosen, puzzle, past }: Shared =
    checked.shared === null ? checked : await fixShared(deps, caller, rules, checked.shared, opener);

  const { dictionary, options, setup, variant } = chosen;
  const assists = request.assists ?? !(puzzle !== undefined || isContest(seats));
  return {
    app,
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
      moveSeconds,
      seed,
      challenge,
      ranked,
      puzzle,
      isSpoiled,
      isPast: past !== undefined,
    }),
    maker: player?.number,
    group,
    puzzle,
    seed: past?.seed ?? seed,
    rulesVersion: past?.rulesVersion,
    metadata: metadata ?? (puzzle?.date === null ? puzzle.metadata : null) ?? undefined,
    assists,
    moveSeconds,
  };
}

function checkRights(caller: Caller, request: NewGame): void {
  if (!isGuest(caller) && !request.team) playerOf(caller, 'game');
  if (request.daily) playerOf(caller, 'daily');
  if (request.round !== undefined) playerOf(caller, 'round');
  if (request.challenge) playerOf(caller, 'challenge');
  if (request.ranked !== undefined) requireKey(caller, 'ranked');
  if (request.opponents?.some((opponent) => opponent.type !== 'bot')) {
    playerOf(caller, 'rivals');
    if (request.seed !== undefined) requireKey(caller, 'seed');
  }
}

function checkTeamFields(request: NewGame): void {
  const field = (['daily', 'round', 'pastDaily', 'challenge', 'ranked'] as const).find((name) => request[name]);
  if (field !== undefined) throw problem('invalid-request:team-field', { field }, field);
  if (request.group === undefined) throw problem('invalid-request:team-group', {}, 'group');
}

async function seatsFor(orm: Orm, caller: Caller, rules: Rules, request: NewGame): Promise<Seat[]> {
  if (request.challenge) return [{ type: 'open' }];
  if (request.team) return [{ type: 'team' }];
  const { player } = caller;
  const filler = { type: rules.bots === undefined ? 'open' : 'bot', name: undefined } as const;
  const opponents = request.opponents ?? range(rules.seats.min - 1).map(() => filler);
  if (opponents.some(({ type }) => type === 'open')) playerOf(caller, 'rivals');

  const seats: Seat[] = [player === null ? { type: 'guest' } : { type: 'player', player: player.number }];
  const invited = new Map<number, string>();
  for (const [index, opponent] of opponents.entries()) {
    if (opponent.type === 'player') {
      if (['me', player?.id, ...invited.values()].includes(opponent.id)) {
        throw problem('invalid-request:two-seats', {}, `opponents.${index}.id`);
      }
      invited.set(seats.length, opponent.id);
    }
    seats.push(
      opponent.type === 'bot' ? botSeat(rules, opponent.name, seats, `opponents.${index}.name`) : { type: 'open' },
    );
  }
  // After every check, since an app's first mention of a player creates them.
  for (const [seat, id] of invited) {
    const invitee = await (caller.hasKey ? savePlayer(orm, caller.app.id, id) : findPlayer(orm, caller, id));
    seats[seat] = { type: 'invited', player: invitee.number };
  }
  return seats;
}

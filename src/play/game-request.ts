// Checks a caller's request for a new game, and turns it into the game to create.
import { type Caller, isGuest, playerOf, requireKey } from '../accounts/caller.ts';
import { type FindGroup, saveGroup } from '../accounts/groups.ts';
import { findPlayer, savePlayer } from '../accounts/players.ts';
import type { Orm } from '../db/orm.ts';
import type { Seat } from '../db/records.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Configured, Rules } from '../games/rules.ts';
import { range } from '../lib/lists.ts';
import { problem, unlessRefused } from '../lib/problem.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { botSeat } from './bots.ts';
import type { GameSpec } from './create-game.ts';
import type { Idempotency, IdempotencyKey } from './idempotency.ts';
import { hasDailies, type NewGame, ownOptions } from './new-game.ts';
import { progressOf } from './store/progress.ts';

export interface Parts {
  readonly orm: Orm;
  readonly findGroup: FindGroup;
  readonly dictionaries: Dictionaries;
  readonly workers: WorkerPool;
  readonly idempotency: Idempotency;
}

export async function gameSpecOf(
  { orm, findGroup, dictionaries, workers, idempotency }: Parts,
  caller: Caller,
  rules: Rules,
  request: NewGame,
  key: IdempotencyKey | null,
): Promise<GameSpec> {
  const { app, player } = caller;
  const { group: groupId, daily, seed, metadata, assists, moveSeconds } = request;
  const options = ownOptions(request);
  const dictionary = await dictionaries.named(caller, rules.dictionaryOf?.(options) ?? null);
  checkRights(caller, request);
  const configured = await workers.configure(caller, rules, options, dictionary);
  const { setup, rigged } = configured;
  const variant = variantOf(rules, configured, request.variant);
  if (daily) checkDaily(rules, request, configured, variant);
  await requireOpenLevel(orm, caller, rules, setup);

  const known = groupId === undefined ? undefined : await findGroup(caller, groupId);
  // What follows may create a player or a group, which a request under a used key must not.
  if (known === null || request.opponents !== undefined) await idempotency.requireUnused(key);
  const seats = await seatsFor(orm, caller, rules, request);
  // Last of all, so that a refused game leaves no group behind.
  const group = groupId === undefined ? undefined : (known ?? (await saveGroup(orm, app, groupId)));

  const ranked = request.ranked ?? (player !== null && variant !== 'custom' && seed === undefined && !rigged);
  const maker = player?.number;
  return {
    app,
    rules,
    dictionary,
    options,
    setup,
    variant,
    seats,
    ranked,
    maker,
    group,
    daily,
    seed,
    metadata,
    assists,
    moveSeconds,
  };
}

export async function requireOpenLevel(orm: Orm, { player }: Caller, rules: Rules, setup: object): Promise<void> {
  if (rules.campaign === undefined || player === null) return;
  unlessRefused(rules.campaign.barsGame(await progressOf(orm, rules, player.number), setup));
}

function checkRights(caller: Caller, request: NewGame): void {
  if (!isGuest(caller)) playerOf(caller, 'game');
  if (request.daily) playerOf(caller, 'daily');
  if (request.challenge) playerOf(caller, 'challenge');
  if (request.variant !== undefined) requireKey(caller, 'variant');
  if (request.ranked !== undefined) requireKey(caller, 'ranked');
  if (request.opponents?.some((opponent) => opponent.type !== 'bot')) {
    playerOf(caller, 'rivals');
    if (request.seed !== undefined) requireKey(caller, 'seed');
  }
}

function variantOf(rules: Rules, configured: Configured<object>, named: string | undefined): string {
  if (named === undefined || named === configured.variant) return configured.variant;
  if (named === 'custom' || rules.about.variants.some(({ name }) => name === named)) {
    throw problem('invalid-request:built-in-variant', { variant: named, made: configured.variant }, 'variant');
  }
  if (named.includes(':')) throw problem('invalid-request:variant-colon', {}, 'variant');
  return named;
}

function checkDaily(rules: Rules, request: NewGame, configured: Configured<object>, variant: string): void {
  if (!hasDailies(rules)) throw problem('invalid-request:no-dailies', {}, 'daily');
  if (request.seed !== undefined) throw problem('invalid-request:daily-seed', {}, 'seed');
  if (request.challenge) throw problem('invalid-request:daily-challenge', {}, 'challenge');
  if (request.assists) throw problem('invalid-request:daily-assists', {}, 'assists');
  if (configured.rigged) throw problem('invalid-request:daily-rigged', {}, 'daily');
  if (variant === 'custom') throw problem('invalid-request:daily-custom', {}, 'daily');
}

async function seatsFor(orm: Orm, caller: Caller, rules: Rules, request: NewGame): Promise<Seat[]> {
  if (request.challenge) return [{ type: 'open' }];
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

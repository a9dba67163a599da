// Checks a caller's request for a new game, and turns it into the game to create.
import { type Caller, isGuest, playerOf, requireKey } from '../accounts/caller.ts';
import { type FindGroup, saveGroup } from '../accounts/groups.ts';
import { findPlayer, savePlayer } from '../accounts/players.ts';
import type { Orm } from '../db/orm.ts';
import type { Seat } from '../db/records.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Configured, Rules } from '../games/rules.ts';
import { range } from '../lib/lists.ts';
import { badField, unlessRefused } from '../lib/problem.ts';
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
  if (rules.campaign !== undefined && player !== null) {
    unlessRefused(rules.campaign.barsGame(await progressOf(orm, rules, player.number), setup));
  }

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

function checkRights(caller: Caller, request: NewGame): void {
  if (!isGuest(caller)) playerOf(caller, 'A new game');
  if (request.daily) playerOf(caller, 'A daily');
  if (request.challenge) playerOf(caller, 'A challenge');
  if (request.variant !== undefined) requireKey(caller, 'Naming a variant');
  if (request.ranked !== undefined) requireKey(caller, 'Deciding whether a game is ranked');
  if (request.opponents?.some((opponent) => opponent.type !== 'bot')) {
    playerOf(caller, 'A game against other people');
    if (request.seed !== undefined) requireKey(caller, 'Choosing the seed of a game against other people');
  }
}

function variantOf(rules: Rules, configured: Configured<object>, named: string | undefined): string {
  if (named === undefined || named === configured.variant) return configured.variant;
  if (named === 'custom' || rules.about.variants.some(({ name }) => name === named)) {
    throw badField(
      'variant',
      `"${named}" is a built-in variant, and these options make "${configured.variant}". Choose a name of your own.`,
    );
  }
  if (named.includes(':')) throw badField('variant', 'A variant of your own cannot have a colon in its name.');
  return named;
}

function checkDaily(rules: Rules, request: NewGame, configured: Configured<object>, variant: string): void {
  if (!hasDailies(rules)) throw badField('daily', 'Only a game of chance for one seat has dailies.');
  if (request.seed !== undefined) throw badField('seed', 'A daily draws its own seed.');
  if (request.challenge) throw badField('challenge', 'A daily cannot be a challenge.');
  if (request.assists) throw badField('assists', 'A daily has no assists.');
  if (configured.rigged) throw badField('daily', 'A daily draws its own puzzle, so you cannot choose it.');
  if (variant === 'custom') throw badField('daily', 'A daily needs a named variant, with its rules unchanged.');
}

async function seatsFor(orm: Orm, caller: Caller, rules: Rules, request: NewGame): Promise<Seat[]> {
  if (request.challenge) return [{ type: 'open' }];
  const { player } = caller;
  const filler = { type: rules.bots === undefined ? 'open' : 'bot', name: undefined } as const;
  const opponents = request.opponents ?? range(rules.seats.min - 1).map(() => filler);
  if (opponents.some(({ type }) => type === 'open')) playerOf(caller, 'A game against other people');

  const seats: Seat[] = [player === null ? { type: 'guest' } : { type: 'player', player: player.number }];
  const invited = new Map<number, string>();
  for (const [index, opponent] of opponents.entries()) {
    if (opponent.type === 'player') {
      if (['me', player?.id, ...invited.values()].includes(opponent.id)) {
        throw badField(`opponents.${index}.id`, 'Nobody can take two seats at one game.');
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

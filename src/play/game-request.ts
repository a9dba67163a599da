// Turns a request for a new game into its terms and its first ledger entry.
import { randomInt } from 'node:crypto';
import { dailySeed } from '../accounts/apps.ts';
import { type Caller, isGuest, playerOf, requireKey } from '../accounts/caller.ts';
import { groupIfAny, saveGroup } from '../accounts/groups.ts';
import { ensurePlayer, findPlayer } from '../accounts/players.ts';
import type { Orm } from '../db/orm.ts';
import type { Opening, Seat } from '../db/records.ts';
import type { Configured, Rules } from '../games/rules.ts';
import { addDays, dateAt, startOf } from '../lib/calendar.ts';
import { randomId } from '../lib/ids.ts';
import { range } from '../lib/lists.ts';
import { badField, unlessRefused } from '../lib/problem.ts';
import type { Solvers } from '../workers/worker-pool.ts';
import { botSeat } from './bots.ts';
import type { Terms } from './draft.ts';
import type { Table } from './loaded-rules.ts';
import { hasDailies, type NewGame, ownOptions } from './new-game.ts';
import { progressOf } from './store/progress.ts';

// No vowels, so that a code never spells a word.
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 4;

export async function prepareOpening(
  { orm, solvers }: { orm: Orm; solvers: Solvers },
  caller: Caller,
  { rules, dictionary }: Table,
  request: NewGame,
  now: Date,
): Promise<{ terms: Terms; entry: Opening }> {
  checkRights(caller, request);
  const { app, player } = caller;
  const options = ownOptions(request);
  const configured = await solvers.configure(rules, options, dictionary);
  const variant = variantOf(rules, configured, request.variant);
  if (request.daily) checkDaily(rules, request, configured, variant);
  if (rules.campaign !== undefined && player !== null) {
    unlessRefused(rules.campaign.barsGame(await progressOf(orm, rules, player.number), configured.setup));
  }

  const groupId = request.group ?? null;
  const known = groupId === null ? null : await groupIfAny(orm, caller, groupId);
  const seats = await seatsFor(orm, caller, rules, request);
  // Last of all, so that a refused game leaves no group behind.
  const group = groupId === null ? null : (known ?? (await saveGroup(orm, app, groupId)));
  const zone = group?.timeZone ?? app.timeZone;
  const dailyDate = request.daily ? dateAt(now, zone) : null;

  const terms: Terms = {
    id: randomId(),
    appId: app.id,
    kind: rules.name,
    variant,
    groupId,
    maker: player?.number ?? null,
    rulesVersion: rules.version,
    seed:
      dailyDate === null
        ? (request.seed ?? randomId())
        : await dailySeed(orm, app.id, [groupId, rules.name, variant, dailyDate]),
    options,
    dictionaryId: dictionary?.id ?? null,
    metadata: request.metadata ?? null,
    assists: request.assists ?? dailyDate === null,
    moveSeconds: request.moveSeconds ?? null,
    code: seats.some((seat) => seat.type === 'open') ? newCode() : null,
    dailyDate,
    closesAt: dailyDate === null ? null : startOf(addDays(dailyDate, 2), zone),
    appZone: app.timeZone,
    groupZone: group?.timeZone ?? null,
    createdAt: now,
  };
  const fair = player !== null && variant !== 'custom' && request.seed === undefined && !configured.rigged;
  return { terms, entry: { type: 'create', setup: configured.setup, seats, ranked: request.ranked ?? fair } };
}

function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
    .join('');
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
    const invitee = await (caller.hasKey ? ensurePlayer(orm, caller.app.id, id) : findPlayer(orm, caller, id));
    seats[seat] = { type: 'invited', player: invitee.number };
  }
  return seats;
}

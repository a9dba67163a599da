// A request for a game whose puzzle is shared: today's daily, a round, or a past daily. Its rules are the puzzle's, with
// the options that are the player's own choice.

import type { DailySeed } from '../../accounts/apps.ts';
import { type Caller, playerOf, requireSight } from '../../accounts/caller.ts';
import type { Group } from '../../accounts/groups.ts';
import type { Orm } from '../../db/orm.ts';
import type { Rules } from '../../games/rules.ts';
import { dateSchema } from '../../input/names.ts';
import { addDays, type CalendarDate, type Clock } from '../../lib/calendar.ts';
import { problem } from '../../messages/problem.ts';
import { excerpt } from '../../text/safe-text.ts';
import { hasDailies, type NewGame, ownOptions } from '../create/new-game.ts';
import {
  type ChosenRules,
  chooseRules,
  isBuiltIn,
  isEmpty,
  type RuleSources,
  savedVariant,
  splitOptions,
  withFreeOptions,
} from '../variants/chosen-rules.ts';
import { isChooser } from './archive.ts';
import { numberOn } from './calendar.ts';
import type { Dailies, Opener, Today } from './dailies.ts';
import { findRound, requireFairStart } from './rounds.ts';
import { lastOptions, puzzleOn, type Round, seriesOf } from './store.ts';

export interface DailyRequestDeps extends RuleSources {
  readonly orm: Orm;
  readonly dailies: Dailies;
  readonly dailySeed: DailySeed;
  readonly now: Clock;
}

/** What a new game takes from its shared puzzle. */
export interface Shared {
  readonly chosen: ChosenRules;
  /** The daily or round at which it is an attempt. */
  readonly puzzle?: Round;
  /** For a past daily, which is no attempt. */
  readonly past?: Pick<Round, 'seed' | 'rulesVersion'>;
  /** For the first attempt at today's daily: the player's own options, and the rules under which to draw it, unless it is stored. */
  readonly first?: { readonly today: Today; readonly usual?: ChosenRules; readonly free: object };
}

const NAMED_DATES = new Map([
  ['yesterday', -1],
  ['today', 0],
  ['tomorrow', 1],
]);

export function dateNamed(given: string, today: Today, field: string): CalendarDate {
  const date = given.trim().toLowerCase();
  const days = NAMED_DATES.get(date);
  if (days !== undefined) return addDays(today.date, days);
  if (dateSchema.safeParse(date).success) return date;
  throw problem('invalid-request:daily-date', { given: excerpt(given) }, field);
}

/** Stores nothing. Null if the request is for a puzzle of its own. `group` is left out if it does not exist yet. */
export async function checkShared(
  deps: DailyRequestDeps,
  caller: Caller,
  rules: Rules,
  request: NewGame,
  group: Group | undefined,
): Promise<Shared | null> {
  const { daily, round, pastDaily } = request;
  if (!daily && round === undefined && pastDaily === undefined) return null;
  checkFields(rules, request);
  if (round !== undefined) return checkRound(deps, caller, rules, request, round);
  const asked = await seriesAsked(deps, caller, rules, request, group);
  return pastDaily === undefined ? checkToday(deps, asked) : checkPast(deps, asked, pastDaily);
}

/** Fixes the day's puzzle, unless another attempt has. */
export async function fixShared(
  deps: DailyRequestDeps,
  caller: Caller,
  rules: Rules,
  shared: Shared,
  opener: Opener,
): Promise<Shared> {
  let fixed = shared;
  if (shared.first !== undefined) {
    const { today, usual, free } = shared.first;
    const drawn = async (): Promise<ChosenRules> => usual ?? seriesRules(deps, caller, rules, today, {});
    const puzzle = await deps.dailies.fix(today, rules, drawn, opener);
    fixed = { puzzle, chosen: await rulesAt(deps, caller, rules, puzzle, free) };
  }
  if (fixed.puzzle && caller.player?.seen?.includes(fixed.puzzle.id)) throw problem('forbidden:seen-puzzle', {});
  return fixed;
}

/** The series of dailies that a request means, and the options that it sent. */
interface AskedSeries {
  readonly caller: Caller;
  readonly rules: Rules;
  readonly today: Today;
  /** Null if the variant is one of the app's own. */
  readonly builtIn: ChosenRules | null;
  readonly fixed: object;
  readonly free: object;
}

async function seriesAsked(
  deps: DailyRequestDeps,
  caller: Caller,
  rules: Rules,
  request: NewGame,
  group: Group | undefined,
): Promise<AskedSeries> {
  const { fixed, free } = splitOptions(rules, ownOptions(request));
  const variant = variantOf(rules, request);
  const isOwn = variant !== undefined && !isBuiltIn(rules, variant);
  // A built-in variant may be given by its options alone.
  const builtIn = isOwn ? null : await chooseRules(deps, caller, rules, variant, fixed);
  if (builtIn?.variant === 'custom') throw problem('invalid-request:daily-custom', {}, 'daily');
  const series = seriesOf(caller.app.id, rules.name, request.group, builtIn?.variant ?? variant ?? '');
  const today = await deps.dailies.today(series, (group ?? caller.app).timeZone);
  return { caller, rules, today, builtIn, fixed, free };
}

async function checkToday(deps: DailyRequestDeps, asked: AskedSeries): Promise<Shared> {
  const { today, free } = asked;
  const { latest, date } = today;
  if (latest?.date === date) return { chosen: await storedRules(deps, asked, latest), puzzle: latest };
  const planned = await puzzleOn(deps.orm, today, date);
  if (planned !== undefined) return { chosen: await storedRules(deps, asked, planned), first: { today, free } };
  const { usual, chosen } = await unstoredRules(deps, asked);
  return { chosen, first: { today, usual, free } };
}

async function checkPast(deps: DailyRequestDeps, asked: AskedSeries, given: string): Promise<Shared> {
  const { rules, today } = asked;
  const date = dateNamed(given, today, 'pastDaily');
  const stored = await puzzleOn(deps.orm, today, date);
  const isOpen = stored !== undefined && deps.now() < stored.closesAt;
  if (date >= today.date || isOpen) throw problem('forbidden:past-daily', { date }, 'pastDaily');
  if (stored !== undefined) return { chosen: await storedRules(deps, asked, stored), past: stored };
  const { chosen } = await unstoredRules(deps, asked);
  return { chosen, past: await missedPuzzle(deps, rules, today, date) };
}

/** For a date that has a puzzle. The request's fixed options are not read: they may name a dictionary that is now retired. */
async function storedRules(deps: DailyRequestDeps, asked: AskedSeries, puzzle: Round): Promise<ChosenRules> {
  const { caller, rules, builtIn, free } = asked;
  if (builtIn === null && !caller.hasKey) await savedVariant(deps, caller, rules, puzzle.variant);
  return rulesAt(deps, caller, rules, puzzle, free);
}

/** For a date that has no puzzle: the series' rules, and the same with the player's own options. */
async function unstoredRules(
  deps: DailyRequestDeps,
  { caller, rules, today, builtIn, fixed, free }: AskedSeries,
): Promise<{ usual: ChosenRules; chosen: ChosenRules }> {
  const usual = builtIn ?? (await seriesRules(deps, caller, rules, today, fixed));
  const chosen = unrigged(await withFreeOptions(deps, caller, rules, usual, free));
  requireChance(chosen);
  return { usual, chosen };
}

async function checkRound(
  deps: DailyRequestDeps,
  caller: Caller,
  rules: Rules,
  request: NewGame,
  id: string,
): Promise<Shared> {
  const { fixed, free } = splitOptions(rules, ownOptions(request));
  const [field] = Object.keys(fixed);
  if (field !== undefined) throw problem('invalid-request:attempt-field', { field, beside: 'round' }, field);
  const { group, variant } = request;
  const puzzle = await findRound(deps.orm, { caller, kind: rules.name, group, variant }, id, deps.now());
  requireSight(caller, puzzle.groupId || null);
  if (isChooser(puzzle, playerOf(caller, 'round').number)) throw problem('forbidden:own-round', {});
  await requireFairStart(deps.orm, caller, puzzle);
  return { puzzle, chosen: await rulesAt(deps, caller, rules, puzzle, free) };
}

/** A date that nobody played has no puzzle. It gets one that is the same for everyone, and that uses no answer. */
async function missedPuzzle(
  { dailySeed }: DailyRequestDeps,
  rules: Rules,
  today: Today,
  date: CalendarDate,
): Promise<Pick<Round, 'seed' | 'rulesVersion'>> {
  const { appId, kind, groupId, variant, latest } = today;
  if (latest === undefined || numberOn(date, latest) < 1) throw problem('not-found:past-daily', { date }, 'pastDaily');
  return { seed: await dailySeed(appId, ['missed', groupId, kind, variant, date]), rulesVersion: rules.version };
}

function checkFields(rules: Rules, request: NewGame): void {
  const { daily, round, pastDaily, seed, challenge, assists, ranked } = request;
  const beside = round !== undefined ? 'round' : pastDaily !== undefined ? 'pastDaily' : 'daily';
  if (!hasDailies(rules)) throw problem('invalid-request:no-dailies', {}, beside);
  const barred = {
    seed: seed !== undefined,
    challenge,
    assists: assists && beside !== 'pastDaily',
    ranked: ranked && beside !== 'daily',
    daily: daily && beside !== 'daily',
    pastDaily: pastDaily !== undefined && beside === 'round',
  };
  const [field] = Object.entries(barred).find(([, isSent]) => isSent) ?? [];
  if (field !== undefined) throw problem('invalid-request:attempt-field', { field, beside }, field);
}

/** Where the kind's first variant has no chance, a request that says nothing means another. */
export function variantOf(rules: Rules, request: NewGame): string | undefined {
  return (
    request.variant ?? (isEmpty(splitOptions(rules, ownOptions(request)).fixed) ? rules.daily?.variant : undefined)
  );
}

export function requireChance({ chance, variant }: ChosenRules): void {
  if (chance === false) throw problem('invalid-request:no-chance', { variant }, 'variant');
}

/** Refuses a built-in variant that can have no daily. An app may have used its name before it was built in. */
export async function requireDailies(deps: RuleSources, caller: Caller, rules: Rules, today: Today): Promise<void> {
  const { variant, latest } = today;
  if (latest !== undefined || !isBuiltIn(rules, variant)) return;
  if (variant === 'custom') throw problem('invalid-request:daily-custom', {}, 'variant');
  requireChance(await chooseRules(deps, caller, rules, variant, {}));
}

/** The rules of a series' next daily. A name alone must not turn yesterday's Wordle into the default game. */
export function seriesRules(
  deps: DailyRequestDeps,
  caller: Caller,
  rules: Rules,
  today: Today,
  options: object,
): Promise<ChosenRules> {
  return chooseRules(deps, caller, rules, today.variant, options, () => lastOptions(deps.orm, today));
}

/** The rules of a game of a stored puzzle, with the player's own options. */
async function rulesAt(
  deps: DailyRequestDeps,
  caller: Caller,
  rules: Rules,
  puzzle: Round,
  free: object,
): Promise<ChosenRules> {
  const usual = await deps.dailies.rulesOf(puzzle);
  if (isEmpty(free)) return usual;
  if (puzzle.chosenBy === null) return unrigged(await withFreeOptions(deps, caller, rules, usual, free));
  // They are tried without the puzzle's secret first, or the reply would tell whether a player had sent the same.
  const state = await deps.dailies.firstState(rules, puzzle);
  const options = rules.freshOptions?.(usual.options, state) ?? splitOptions(rules, usual.options).fixed;
  unrigged(await withFreeOptions(deps, caller, rules, { ...usual, options }, free));
  return withFreeOptions(deps, caller, rules, usual, free);
}

function unrigged(chosen: ChosenRules): ChosenRules {
  if (chosen.rigged) throw problem('invalid-request:daily-rigged', {}, 'daily');
  return chosen;
}

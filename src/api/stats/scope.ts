// The filters that stats, series, leaderboards and ratings share: their schemas, their checks and their words.
import { z } from 'zod';
import { type Player, PUBLIC_APP, requireSight } from '../../accounts/caller.ts';
import { existingGroup, type Group } from '../../accounts/groups.ts';
import { findPlayer } from '../../accounts/players.ts';
import type { Rules } from '../../games/rules.ts';
import { describe } from '../../games/wording.ts';
import { dateSchema, handleSchema, variantSchema } from '../../input/names.ts';
import { type CalendarDate, dateAt } from '../../lib/calendar.ts';
import { messages } from '../../messages/index.ts';
import { problem } from '../../messages/problem.ts';
import { PERIODS, type Period } from '../../stats/periods.ts';
import type { Selection } from '../../stats/stats.ts';
import type { Language } from '../../text/languages.ts';
import { safeText } from '../../text/safe-text.ts';
import type { OperationInput } from '../operation.ts';
import { urlBoolean } from '../schemas.ts';

export const periodSchema = z.enum(PERIODS).meta({
  id: 'Period',
  description: "A calendar period in the group's time zone, or the app's. Weeks begin on Monday.",
});

export const filters = {
  player: handleSchema.optional().describe("Only this player's games: an id, or `me`."),
  opponent: handleSchema
    .optional()
    .describe('Head to head: only games against this player, each won, lost or drawn as between the two.'),
  group: handleSchema
    .optional()
    .describe("Only this group's games. Needs the app key, or a token minted for the group."),
  variant: variantSchema.optional().describe('Only this variant.'),
  daily: urlBoolean.optional().describe('True counts dailies alone, and false all other games.'),
};
export type Filters = z.infer<z.ZodObject<typeof filters>>;

/** The filters as a reply repeats them. */
export const scopeShape = {
  kind: z.string(),
  player: z.string().nullable(),
  opponent: z.string().nullable(),
  group: z.string().nullable(),
  variant: z.string().nullable(),
  daily: z.boolean().describe('True if only dailies were counted.'),
};
export type WireScope = z.infer<z.ZodObject<typeof scopeShape>>;

export function wholeScope(kind: string): WireScope {
  return { kind, player: null, opponent: null, group: null, variant: null, daily: false };
}

/** A request's filters, checked and looked up. */
export interface Resolved {
  readonly selection: Selection;
  readonly scope: WireScope;
  readonly group: Group | null;
  readonly timeZone: string;
  readonly today: CalendarDate;
  /** As in "Codebreaker, wordle: Ada in Chess club". */
  heading(): string;
}

/** Checks the variant, and gives the group if one is named. `alsoKnown` are further names that may stand for a variant. */
export async function checkedGroup(
  rules: Rules,
  { services, caller, query }: Pick<OperationInput<unknown, Filters, unknown>, 'services' | 'caller' | 'query'>,
  alsoKnown: readonly string[] = [],
): Promise<Group | null> {
  const { variant = null } = query;
  const known = [...rules.about.variants.map(({ name }) => name), ...alsoKnown, 'custom'];
  // Only an app can have variants of its own, so here an unknown one is a slip.
  if (caller.app.id === PUBLIC_APP && variant !== null && !known.includes(variant)) {
    throw problem('invalid-request:variant', { variant, variants: known }, 'variant');
  }
  return query.group === undefined ? null : existingGroup(services.findGroup, caller, query.group);
}

export async function resolveFilters(
  rules: Rules,
  { services, caller, query, language }: OperationInput<unknown, Filters, unknown>,
  alsoKnown: readonly string[] = [],
): Promise<Resolved> {
  const { variant = null, daily = null } = query;
  const group = await checkedGroup(rules, { services, caller, query }, alsoKnown);
  const whose = playerNamed(rules, query, caller.player);
  const isOther = (id: string | undefined): boolean => id !== undefined && id !== 'me' && id !== caller.player?.id;
  if (isOther(whose) || isOther(query.opponent)) requireSight(caller, query.group);
  const find = (id: string | undefined): Promise<Player> | null =>
    id === undefined ? null : findPlayer(services.orm, caller, id);
  const [player, opponent] = [await find(whose), await find(query.opponent)];
  if (opponent !== null && opponent.number === player?.number) {
    throw problem('invalid-request:own-opponent', {}, 'opponent');
  }

  const shared = { kind: rules.name, group: group?.id ?? null, variant, daily };
  const { timeZone } = group ?? caller.app;
  function heading(): string {
    const words = messages.in(language).stats;
    const name = safeText(player?.name ?? words.everyone);
    const who = opponent === null ? name : words.against(name, safeText(opponent.name));
    const all = variant ?? words.allVariants;
    const games = daily === null ? all : (daily ? words.dailiesOf : words.withoutDailies)(all);
    return `${describe(rules, language).about.title}, ${games}: ${inGroup(who, group, language)}`;
  }
  return {
    selection: { ...shared, appId: caller.app.id, player: player?.number ?? null, opponent: opponent?.number ?? null },
    scope: { ...shared, daily: daily === true, player: player?.id ?? null, opponent: opponent?.id ?? null },
    group,
    timeZone,
    today: dateAt(services.now(), timeZone),
    heading,
  };
}

/** Head to head with no `player` is the caller's own. */
function playerNamed(rules: Rules, { player, opponent }: Filters, caller: Player | null): string | undefined {
  if (opponent === undefined) return player;
  if (rules.seats.max === 1) throw problem('invalid-request:no-opponents', {}, 'opponent');
  if (player === undefined && caller === null) throw problem('invalid-request:lone-opponent', {}, 'opponent');
  return player ?? 'me';
}

export function inGroup(subject: string, group: Group | null, language: Language): string {
  return group === null ? subject : messages.in(language).stats.inGroup(subject, safeText(group.name ?? group.id));
}

export const periodQuery = {
  period: periodSchema.optional().describe('The default is `all`, or with a `date` it is `day`.'),
  date: dateSchema.optional().describe('A date in the period. The default is today.'),
};

export function periodOf({ period, date }: z.infer<z.ZodObject<typeof periodQuery>>): Period {
  if (period === 'all' && date !== undefined) throw problem('invalid-request:dated-all', {}, 'date');
  return period ?? (date === undefined ? 'all' : 'day');
}

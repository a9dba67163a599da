import { z } from 'zod';
import { PUBLIC_APP } from '../../accounts/caller.ts';
import { existingGroup, type Group } from '../../accounts/groups.ts';
import { findPlayer } from '../../accounts/players.ts';
import type { Rules } from '../../games/rules.ts';
import { describe } from '../../games/wording.ts';
import { dateAt, startOf } from '../../lib/calendar.ts';
import { handleSchema, variantSchema } from '../../lib/names.ts';
import { problem } from '../../lib/problem.ts';
import { messages } from '../../lib/server-messages/index.ts';
import { countsOf } from '../../stats/counts.ts';
import { Leaderboard } from '../../stats/leaderboard.ts';
import { firstDate, nextFirstDate, PERIODS } from '../../stats/periods.ts';
import { boardKey } from '../../stats/scope-keys.ts';
import { readCounts } from '../../stats/stats.ts';
import type { Language } from '../../text/languages.ts';
import { safeText } from '../../text/safe-text.ts';
import { table } from '../../text/table.ts';
import { type Operation, type OperationInput, operation } from '../operation.ts';
import { pageQuery, pageShape, playerSchema, timeSchema, withMore } from '../wire/common.ts';
import { EXAMPLE_PLAYER } from '../wire/examples.ts';
import {
  columnsOf,
  countsShape,
  figuresOf,
  histogram,
  ownShape,
  streakColumns,
  streaksOf,
  streaksShape,
} from '../wire/figures.ts';
import type { Kind } from './kind.ts';

const group = handleSchema
  .optional()
  .describe("Only this group's games. Needs the app key, or a token minted for the group.");
const EXAMPLE_COUNTS = countsOf([{ outcome: 'won', score: 4 }]);

const statsScopeSchema = z
  .object({
    kind: z.string(),
    player: z.string().nullable(),
    group: z.string().nullable(),
    variant: z.string().nullable(),
  })
  .meta({ id: 'StatsScope', description: 'What was counted. Null means all.' });

const boardScopeSchema = z
  .object({ kind: z.string(), variant: z.string(), group: z.string().nullable(), period: z.enum(PERIODS) })
  .meta({ id: 'LeaderboardScope' });

/** Checks the filters that stats and leaderboards share, and gives the group if one is named. */
export async function checkedGroup(
  rules: Rules,
  { services, caller, query }: OperationInput<unknown, { group?: string; variant?: string }, unknown>,
): Promise<Group | null> {
  const known = [...rules.about.variants.map(({ name }) => name), 'custom'];
  // Only an app can have variants of its own, so here an unknown one is a slip.
  if (caller.app.id === PUBLIC_APP && query.variant !== undefined && !known.includes(query.variant)) {
    throw problem('invalid-request:variant', { variant: query.variant, variants: known }, 'variant');
  }
  return query.group === undefined ? null : existingGroup(services.findGroup, caller, query.group);
}

function inGroup(subject: string, named: Group | null, language: Language): string {
  return named === null ? subject : messages.in(language).stats.inGroup(subject, safeText(named.name ?? named.id));
}

export function statsRoute({ rules, name, path }: Kind): Operation {
  const kind = rules.name;
  return operation({
    id: `get${name}Stats`,
    method: 'get',
    path: `${path}/stats`,
    tag: kind,
    summary: 'Read statistics',
    description:
      "For the caller's whole app, narrowed by each filter given. Every game that was played to an end counts, a guest's too.",
    access: 'guest',
    query: z.object({
      player: handleSchema.optional().describe("Only this player's games: an id, or `me`."),
      group,
      variant: variantSchema
        .optional()
        .meta({ description: 'Only this variant.', example: rules.about.variants[0].name }),
    }),
    reply: {
      statuses: [[200, 'The statistics.']],
      schema: z
        .object({ scope: statsScopeSchema, ...countsShape, ...streaksShape, ...ownShape(rules) })
        .meta({ id: `${name}Stats` }),
      example: () => ({
        scope: { kind, player: null, group: null, variant: null },
        ...figuresOf(rules, EXAMPLE_COUNTS, false),
        ...streaksOf(null, ''),
      }),
    },
    errors: ['not-found', 'player-required'],
    async handle(input) {
      const { services, caller, query, language } = input;
      const named = await checkedGroup(rules, input);
      const player = query.player === undefined ? null : await findPlayer(services.orm, caller, query.player);
      const scope = { kind, player: player?.id ?? null, group: named?.id ?? null, variant: query.variant ?? null };
      const counts = await readCounts(services.orm, caller.app.id, scope, player?.number ?? null);
      const today = dateAt(services.now(), (named ?? caller.app).timeZone);
      const json = { scope, ...figuresOf(rules, counts, player !== null), ...streaksOf(player && counts, today) };
      function text(): string {
        const { about, histogram: caption } = describe(rules, language);
        const words = messages.in(language).stats;
        const whose = inGroup(safeText(player?.name ?? words.everyone), named, language);
        const heading = `${about.title}, ${scope.variant ?? words.allVariants}: ${whose}`;
        const bars = caption === null ? [] : histogram(counts.scores, language);
        const figures = table([...columnsOf(rules, json, language), ...streakColumns(json, language)], 'lr');
        return [heading, '', ...figures, ...(bars.length > 0 ? ['', caption, ...bars] : [])].join('\n');
      }
      return { json, text };
    },
  });
}

export function leaderboardRoute({ rules, name, path }: Kind): Operation {
  const [kind, usual] = [rules.name, rules.about.variants[0].name];
  const itemSchema = z
    .object({ rank: z.int().describe('Ties share a rank.'), player: playerSchema, ...countsShape, ...ownShape(rules) })
    .meta({ id: `${name}LeaderboardItem` });
  const boardSchema = z.object({
    scope: boardScopeSchema,
    order: z.string(),
    timeZone: z.string().describe("The group's, or else the app's."),
    startsOn: z.iso.date().nullable().describe("The period's first date."),
    resetsAt: timeSchema.nullable().describe('When the next period begins. Null for `all`.'),
    ...pageShape(itemSchema),
  });
  return operation({
    id: `get${name}Leaderboard`,
    method: 'get',
    path: `${path}/leaderboard`,
    tag: kind,
    summary: 'Read a leaderboard',
    description: `Ranked games of one variant. ${rules.scoring.order}`,
    access: 'guest',
    query: z.object({
      variant: variantSchema.default(usual).describe('The variant.'),
      group,
      period: z.enum(PERIODS).default('all').describe('Calendar periods. Weeks begin on Monday.'),
      date: z.iso
        .date()
        .refine((date) => date >= '1970' && date < '9000', messages.in().issues.date)
        .optional()
        .describe('A date in the period. The default is today.'),
      around: handleSchema
        .optional()
        .describe('`me` or an id: that player amid their neighbours, or no items if they are not on the board.'),
      ...pageQuery(10, 200),
    }),
    reply: {
      statuses: [[200, 'The leaderboard.']],
      schema: boardSchema.meta({ id: `${name}Leaderboard` }),
      example: () => ({
        scope: { kind, variant: usual, group: null, period: 'all' as const },
        order: rules.scoring.order,
        timeZone: 'UTC',
        startsOn: null,
        resetsAt: null,
        items: [{ rank: 1, player: EXAMPLE_PLAYER, ...figuresOf(rules, EXAMPLE_COUNTS, true) }],
        next: null,
      }),
    },
    errors: ['not-found', 'player-required'],
    async handle(input) {
      const { services, caller, query, language } = input;
      const named = await checkedGroup(rules, input);
      const { about, order } = describe(rules, language);
      const { timeZone } = named ?? caller.app;
      const { variant, period, date = dateAt(services.now(), timeZone) } = query;
      const scope = { kind, variant, group: named?.id ?? null, period };
      const board = new Leaderboard(services.orm, caller.app.id, boardKey(scope, period, date));
      const centre =
        query.around === undefined || query.after !== undefined
          ? null
          : await findPlayer(services.orm, caller, query.around);
      const page = await (centre === null ? board.page(query) : board.around(centre.number, query.limit));
      const items = page.items.map(({ rank, player, counts }) => ({ rank, player, ...figuresOf(rules, counts, true) }));
      const [startsOn, resetsOn] = [firstDate(period, date), nextFirstDate(period, date)];
      const resetsAt = resetsOn && startOf(resetsOn, timeZone).toISOString();
      function text(): string {
        const words = messages.in(language).stats;
        const when = period === 'all' || startsOn === null ? words.allTime : words.periods[period](startsOn);
        const heading = `${about.title}, ${inGroup(variant, named, language)}: ${when}`;
        const rows = items.map((item) => [
          `${item.rank}.`,
          safeText(item.player.name),
          ...columnsOf(rules, item, language).map(([, value]) => value),
        ]);
        const labels = items
          .slice(0, 1)
          .map((item) => ['', words.labels.player, ...columnsOf(rules, item, language).map(([label]) => label)]);
        const empty = centre === null ? words.nobody : words.absent(safeText(centre.name));
        const lines = items.length > 0 ? table([...labels, ...rows], `rl${'r'.repeat(20)}`) : [empty];
        const footnote = resetsOn ? `${order} ${words.resets(resetsOn, timeZone)}` : order;
        return withMore([heading, '', ...lines, '', footnote].join('\n'), page, language);
      }
      return { json: { scope, order, timeZone, startsOn, resetsAt, items, next: page.next }, text };
    },
  });
}

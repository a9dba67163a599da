import { z } from 'zod';
import { requireSight } from '../../accounts/caller.ts';
import { findPlayer } from '../../accounts/players.ts';
import type { Orm } from '../../db/orm.ts';
import type { Rules } from '../../games/rules.ts';
import { describe } from '../../games/wording.ts';
import { handleSchema, variantSchema } from '../../input/names.ts';
import { startOf } from '../../lib/calendar.ts';
import { messages } from '../../messages/index.ts';
import { problem } from '../../messages/problem.ts';
import { starsIn } from '../../stats/accumulator.ts';
import { type Board, Leaderboard } from '../../stats/leaderboard.ts';
import { firstDate, nextFirstDate } from '../../stats/periods.ts';
import { CAMPAIGN } from '../../stats/scope-keys.ts';
import { readCounts, type Selection } from '../../stats/stats.ts';
import { variantsOnBoards } from '../../stats/variants-played.ts';
import type { TextStyle } from '../../text/compact.ts';
import type { Language } from '../../text/languages.ts';
import { safeText } from '../../text/safe-text.ts';
import { table } from '../../text/table.ts';
import { csvTable } from '../csv.ts';
import { EXAMPLE_PLAYER, EXAMPLE_TIME } from '../examples.ts';
import type { ServedKind } from '../kind-routes.ts';
import { type Operation, operation } from '../operation.ts';
import { pageQuery, pageShape, playerSchema, timeSchema, type WirePlayer, withMore } from '../schemas.ts';
import {
  type Column,
  columnsOf,
  countsShape,
  EXAMPLE_COUNTS,
  type Figures,
  figureCells,
  figuresOf,
  ownShape,
  rankingColumns,
} from './figures.ts';
import { filters, inGroup, periodOf, periodQuery, periodSchema, resolveFilters, scopeShape } from './scope.ts';

/** The `variant` that asks for a campaign's board. */
const CAMPAIGN_NAME = 'campaign';
const MOST_NAMED = 12;

type Item = Figures & { rank: number; player: WirePlayer; stars?: number | undefined };

const scopeSchema = z
  .object({
    kind: z.string(),
    variant: z.string(),
    group: z.string().nullable(),
    period: periodSchema,
    daily: scopeShape.daily,
  })
  .meta({ id: 'LeaderboardScope' });

const starsShape: Record<never, never> = {
  stars: z.int().optional().describe("Only on the campaign's board: the best for each level, added up."),
};

export function leaderboardRoute({ rules, name, path }: ServedKind): Operation {
  const [kind, usual] = [rules.name, rules.about.variants[0].name];
  const hasStars = rules.campaign?.stars !== undefined;
  const itemSchema: z.ZodType<Item> = z
    .object({
      rank: z.int().describe('Ties share a rank.'),
      player: playerSchema,
      ...countsShape,
      ...ownShape(rules),
      ...(hasStars && starsShape),
    })
    .meta({ id: `${name}LeaderboardItem` });
  const boardSchema = z.object({
    scope: scopeSchema,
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
    description: `Ranked games of one variant, without voided games or banned players. ${rules.scoring.order}`,
    access: 'guest',
    query: z.object({
      variant: variantSchema
        .default(usual)
        .describe(hasStars ? 'The variant, or `campaign` for all levels, ordered by stars.' : 'The variant.'),
      group: filters.group,
      daily: filters.daily.describe('True counts dailies alone. False is refused.'),
      ...periodQuery,
      around: handleSchema
        .optional()
        .describe('`me` or an id: that player amid their neighbours, or no items if they are not on the board.'),
      ...pageQuery(10, 200),
    }),
    reply: {
      statuses: [[200, 'The leaderboard.']],
      schema: boardSchema.meta({ id: `${name}Leaderboard` }),
      csv: csvTable<Item>({
        rank: ({ rank }) => rank,
        player: ({ player }) => player.id,
        name: ({ player }) => player.name,
        ...(hasStars && { stars: ({ stars }: Item) => stars }),
        ...figureCells(rules, true),
      }),
      example: () => ({
        scope: { kind, variant: usual, group: null, period: 'all' as const, daily: false },
        order: rules.scoring.order,
        timeZone: 'UTC',
        startsOn: null,
        resetsAt: null,
        items: [{ rank: 1, player: EXAMPLE_PLAYER, ...figuresOf(rules, EXAMPLE_COUNTS, EXAMPLE_TIME) }],
        next: null,
      }),
    },
    errors: ['not-found', 'player-required'],
    async handle(input) {
      const { services, caller, query, language, style } = input;
      const { orm } = services;
      requireSight(caller, query.group);
      const { selection, group, timeZone, today } = await resolveFilters(rules, input, hasStars ? [CAMPAIGN_NAME] : []);
      if (query.daily === false) throw problem('invalid-request:not-dailies', {}, 'daily');
      const [period, { variant, date = today, daily = false }] = [periodOf(query), query];
      const [startsOn, resetsOn] =
        period === 'all' ? [null, null] : [firstDate(period, date), nextFirstDate(period, date)];
      const resetsAt = resetsOn === null ? null : startOf(resetsOn, timeZone);
      // A period that is over keeps the order with which it ended.
      const asOf = resetsAt !== null && resetsAt < services.now() ? resetsAt : services.now();
      const byStars = hasStars && (await meansCampaign(orm, selection));
      const board: Board = { ...selection, variant: byStars ? CAMPAIGN : variant, period, date, daily };
      const centre =
        query.around === undefined || query.after !== undefined ? null : await findPlayer(orm, caller, query.around);
      const leaderboard = new Leaderboard(orm, board, rules.scoring.standing === 'glicko' && !byStars ? asOf : null);
      const page = await (centre === null ? leaderboard.page(query) : leaderboard.around(centre.number, query.limit));
      const items = page.items.map(
        ({ rank, player, counts }): Item => ({
          rank,
          player,
          ...(byStars && { stars: starsIn(counts) }),
          ...figuresOf(rules, counts, asOf),
        }),
      );
      const others = items.length > 0 ? [] : await variantsOnBoards(orm, board);

      const words = messages.in(language).stats;
      const order = byStars ? words.byStars : describe(rules, language).order;
      function text(): string {
        const when = period === 'all' ? words.allTime : words.periods[period](firstDate(period, date));
        const subject = inGroup(daily ? words.dailiesOf(variant) : variant, group, language);
        const heading = `${describe(rules, language).about.title}, ${subject}: ${when}`;
        const empty = centre === null ? words.nobody : words.absent(safeText(centre.name));
        const lines =
          items.length > 0 ? boardLines(rules, items, language, style) : [empty, ...elsewhere(others, board, language)];
        const provisional = items.some((item) => item.provisional) ? [words.provisional] : [];
        const footnote = [order, ...provisional, ...(resetsOn ? [words.resets(resetsOn, timeZone)] : [])].join(' ');
        return withMore([heading, '', ...lines, '', footnote].join('\n'), page, language, style);
      }
      const scope = { kind, variant, group: selection.group, period, daily };
      return {
        json: { scope, order, timeZone, startsOn, resetsAt: resetsAt?.toISOString() ?? null, items, next: page.next },
        text,
      };
    },
  });
}

/** An app that has given the name to a variant of its own keeps that board. */
async function meansCampaign(orm: Orm, selection: Selection): Promise<boolean> {
  if (selection.variant !== CAMPAIGN_NAME) return false;
  return (await readCounts(orm, { ...selection, group: null, daily: null }, null)).games === 0;
}

function boardLines(rules: Rules, items: readonly Item[], language: Language, style: TextStyle): string[] {
  const { labels } = messages.in(language).stats;
  // A kind may give points in only some of its variants.
  const isShown = ([label]: Column): boolean =>
    label !== labels.points || items.some(({ points, wins }) => points || !wins);
  // A kind's own figures, such as the fewest turns, mean nothing across levels.
  const columns = (item: Item): Column[] =>
    item.stars === undefined
      ? (style.compact ? rankingColumns : columnsOf)(rules, item, language).filter(isShown)
      : [
          [labels.stars, String(item.stars)],
          [labels.games, String(item.totalGames)],
          [labels.wins, String(item.wins)],
        ];
  const heads = items.slice(0, 1).map((item) => ['', labels.player, ...columns(item).map(([label]) => label)]);
  const rows = items.map((item) => [
    `${item.rank}.`,
    safeText(item.player.name),
    ...columns(item).map(([, value]) => value),
  ]);
  return table([...heads, ...rows], `rl${'r'.repeat(20)}`, style);
}

/** Where the results are, if this variant has none: its name may have been mistyped. */
function elsewhere(variants: readonly string[], { variant }: Board, language: Language): string[] {
  if (variants.length === 0 || variants.some((other) => other === variant)) return [];
  const names = variants.slice(0, MOST_NAMED).map((other) => (other === CAMPAIGN ? CAMPAIGN_NAME : other));
  return [
    messages.in(language).stats.withResults([...names, ...(variants.length > MOST_NAMED ? ['…'] : [])].join(', ')),
  ];
}

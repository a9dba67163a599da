import { z } from 'zod';
import type { Rules } from '../../games/rules.ts';
import { dateSchema } from '../../input/names.ts';
import { messages } from '../../messages/index.ts';
import { problem } from '../../messages/problem.ts';
import { NO_COUNTS } from '../../stats/counts.ts';
import { firstDates, INTERVALS, periodsBefore, wholePeriods } from '../../stats/periods.ts';
import { readSeries } from '../../stats/stats.ts';
import type { TextStyle } from '../../text/compact.ts';
import type { Language } from '../../text/languages.ts';
import { table } from '../../text/table.ts';
import { csvTable } from '../csv.ts';
import type { ServedKind } from '../kind-routes.ts';
import { type Operation, operation } from '../operation.ts';
import { bar, countsShape, EXAMPLE_COUNTS, figureCells, scoringShape, type Totals, totalsOf } from './figures.ts';
import { filters, resolveFilters, scopeShape, wholeScope } from './scope.ts';

const MOST_ROWS = 1100;
const USUAL_ROWS = { day: 30, week: 12, month: 12 };
const BAR_WIDTH = 12;

type Item = Totals & { date: string; players: number };

const intervalSchema = z.enum(INTERVALS).meta({ id: 'Interval', description: 'Weeks begin on Monday.' });

const scopeSchema = z
  .object({
    ...scopeShape,
    interval: intervalSchema,
    from: z.iso.date().describe('The first date counted.'),
    to: z.iso.date().describe('The last date counted.'),
  })
  .meta({ id: 'SeriesScope', description: 'What was counted. Null means all.' });

const query = z.object({
  from: dateSchema
    .optional()
    .describe('A date in the first period. By default the series has 30 days, 12 weeks or 12 months.'),
  to: dateSchema.optional().describe('A date in the last period. The default is today.'),
  interval: intervalSchema.default('day'),
  ...filters,
});

export function seriesRoute({ rules, name, path }: ServedKind): Operation {
  const itemSchema = z
    .object({
      date: z.iso.date().describe("The period's first date."),
      ...countsShape,
      players: z.int().describe('How many different players ended a game in it. Guests are not counted.'),
      ...scoringShape(rules),
    })
    .meta({ id: `${name}SeriesItem` });
  return operation({
    id: `get${name}Series`,
    method: 'get',
    path: `${path}/stats/series`,
    tag: rules.name,
    summary: 'Read statistics over time',
    description: `A row for every day, week or month in the range, oldest first, empty ones too. Weeks and months are always whole. At most ${MOST_ROWS} rows.`,
    access: 'guest',
    query,
    reply: {
      statuses: [[200, 'The series.']],
      schema: z
        .object({
          scope: scopeSchema,
          timeZone: z.string().describe("The group's, or else the app's."),
          items: z.array(itemSchema),
        })
        .meta({ id: `${name}Series` }),
      csv: csvTable<Item>({
        date: ({ date }) => date,
        players: ({ players }) => players,
        ...figureCells(rules, false),
      }),
      example: () => ({
        scope: { ...wholeScope(rules.name), interval: 'day' as const, from: '2026-03-14', to: '2026-03-14' },
        timeZone: 'UTC',
        items: [{ date: '2026-03-14', players: 1, ...totalsOf(rules, EXAMPLE_COUNTS) }],
      }),
    },
    errors: ['not-found', 'player-required'],
    async handle(input) {
      const { services, query, language, style } = input;
      const { selection, scope, timeZone, today, heading } = await resolveFilters(rules, input);
      const { interval, to = today, from = periodsBefore(interval, to, USUAL_ROWS[interval] - 1) } = query;
      if (from > to) throw problem('invalid-request:backward-range', { from, to }, 'from');
      if (query.daily === false && selection.player === null) throw problem('invalid-request:not-dailies', {}, 'daily');
      const range = wholePeriods(interval, from, to);
      const dates = firstDates(interval, range, MOST_ROWS + 1);
      if (dates.length > MOST_ROWS) throw problem('invalid-request:long-series', { most: MOST_ROWS }, 'from');

      const points = await readSeries(services.orm, selection, range, interval);
      const items = dates.map((date): Item => {
        const { counts = NO_COUNTS, players = 0 } = points.get(date) ?? {};
        return { date, players, ...totalsOf(rules, counts) };
      });
      const lines = (): string[] => seriesLines(rules, items, selection.player === null, language, style);
      return {
        json: { scope: { ...scope, interval, ...range }, timeZone, items },
        text: () => [`${heading()}, ${messages.in(language).stats.intervals[interval]}`, '', ...lines()].join('\n'),
      };
    },
  });
}

/** The bars are beside the numbers of games, which they draw. */
function seriesLines(
  rules: Rules,
  items: readonly Item[],
  withPlayers: boolean,
  language: Language,
  style: TextStyle,
): string[] {
  const { labels } = messages.in(language).stats;
  const tallest = Math.max(...items.map(({ totalGames }) => totalGames));
  const columns: [label: string, cell: (item: Item) => string | number][] = [
    [labels.date, ({ date }) => date],
    [labels.games, ({ totalGames }) => totalGames],
    ['', ({ totalGames }) => bar(totalGames, tallest, style.compact ? BAR_WIDTH / 2 : BAR_WIDTH)],
    [labels.wins, ({ wins }) => wins],
    [labels.losses, ({ losses }) => losses],
  ];
  if (rules.seats.max > 1) columns.push([labels.draws, ({ draws }) => draws]);
  if (withPlayers) columns.push([labels.players, ({ players }) => players]);
  const rows = items.map((item) => columns.map(([, cell]) => String(cell(item))));
  return table([columns.map(([label]) => label), ...rows], 'lrlrrrr', style);
}

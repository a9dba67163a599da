// Tallies as stats and as leaderboard items, in JSON and in text.

import { z } from 'zod';
import type { Counts } from '../../db/records.ts';
import type { Rules } from '../../games/rules.ts';
import type { CalendarDate } from '../../lib/calendar.ts';
import { range } from '../../lib/lists.ts';
import { messages } from '../../messages/index.ts';
import { countsOf } from '../../stats/counts.ts';
import { dailyStreak } from '../../stats/daily-streak.ts';
import { aged, settledUntil, UNRATED } from '../../stats/glicko.ts';
import { commonFigures } from '../../stats/totals.ts';
import { FULL } from '../../text/compact.ts';
import type { Language } from '../../text/languages.ts';
import { table } from '../../text/table.ts';
import type { Cell } from '../csv.ts';

const BAR_WIDTH = 30;
const COMPACT_BAR_WIDTH = 16;
const MOST_BARS = 15;

export const EXAMPLE_COUNTS = countsOf([{ outcome: 'won', score: 4, points: 3 }]);

const forPlayer = (description: string): z.ZodNullable<z.ZodInt> =>
  z.int().nullable().describe(`${description} Null unless a player is named.`);

export const countsShape = {
  totalGames: z
    .int()
    .describe('Games played to an end. One between people counts once, with a win, loss or draw for each.'),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  winRate: z.number().describe('The share of wins, from 0 to 1.'),
};

export const streaksShape = {
  currentStreak: forPlayer('Wins since the latest game that was not one.'),
  maxStreak: forPlayer('The longest run of wins.'),
  dailyStreak: forPlayer('Dates in a row whose daily was won, up to today or yesterday.'),
  maxDailyStreak: forPlayer('The longest such run.'),
};

const pointsShape = { points: z.int().describe('What the games earned, added up.') };

const ratingShape = {
  rating: z
    .number()
    .nullable()
    .describe('Glicko-2, from ranked games between people. It starts at 1500. Null unless a player is named.'),
  ratingDeviation: z.number().nullable().describe('How unsure the rating is. It grows while the player is idle.'),
  provisional: z
    .boolean()
    .nullable()
    .describe(
      'True while the deviation is over 110. Leaderboards list such players last, unless all the others are under 1500.',
    ),
};

/** These have the kind's own figures too, which no type here can name. */
export type Totals = z.infer<z.ZodObject<typeof countsShape>> & { points?: number };
export type Figures = Totals & Partial<z.infer<z.ZodObject<typeof ratingShape>>>;
export type Streaks = z.infer<z.ZodObject<typeof streaksShape>>;

/** The fields that this kind adds to the counts. */
export function scoringShape({ scoring }: Rules): Record<never, never> {
  return { ...scoring.schema.shape, ...(scoring.points && pointsShape) };
}

/** Those, and a rating. */
export function ownShape(rules: Rules): Record<never, never> {
  return { ...scoringShape(rules), ...(rules.scoring.standing === 'glicko' && ratingShape) };
}

export function totalsOf({ scoring }: Rules, counts: Counts): Totals {
  return {
    ...commonFigures(counts),
    ...scoring.figures(counts),
    ...(scoring.points && { points: counts.points ?? 0 }),
  };
}

/** `asOf` is the time of a player's rating, and null for everyone's figures, which have none. */
export function figuresOf(rules: Rules, counts: Counts, asOf: Date | null): Figures {
  const { glicko = UNRATED } = counts;
  const rating = {
    rating: asOf && glicko.rating,
    ratingDeviation: asOf && aged(glicko, asOf).deviation,
    provisional: asOf && settledUntil(glicko) < asOf.getTime(),
  };
  return { ...totalsOf(rules, counts), ...(rules.scoring.standing === 'glicko' && rating) };
}

export function streaksOf(counts: Counts | null, today: CalendarDate): Streaks {
  return {
    currentStreak: counts?.streak ?? null,
    maxStreak: counts?.maxStreak ?? null,
    dailyStreak: counts && dailyStreak(counts.daily, today),
    maxDailyStreak: counts && (counts.daily?.longest ?? 0),
  };
}

export type Column = [label: string, value: string];

function ratingText({ rating, provisional }: Figures): string | undefined {
  return rating?.toFixed(0).concat(provisional ? '?' : '');
}

export function columnsOf(rules: Rules, figures: Figures, language: Language): Column[] {
  const { totalGames, wins, losses, draws, winRate } = figures;
  const { labels } = messages.in(language).stats;
  const columns: [string, string | number | null | undefined][] = [
    [labels.rating, ratingText(figures)],
    [labels.points, rules.scoring.points && figures.points],
    [labels.games, totalGames],
    [labels.wins, wins],
    [labels.losses, losses],
    [labels.draws, rules.seats.max > 1 ? draws : null],
    [labels.winRate, percent(winRate)],
    ...rules.scoring.columns(figures, language),
  ];
  return columns.flatMap(([label, value]): Column[] =>
    value === null || value === undefined ? [] : [[label, String(value)]],
  );
}

/** For a phone, which has room for few columns: first those that leaderboards are ordered by. */
export function rankingColumns(rules: Rules, figures: Figures, language: Language): Column[] {
  const { labels } = messages.in(language).stats;
  const rating: Column[] = figures.rating ? [[labels.rating, ratingText(figures) ?? '']] : [];
  const points: Column[] = rules.scoring.points ? [[labels.points, String(figures.points)]] : [];
  return [
    ...rating,
    ...points,
    [labels.wins, String(figures.wins)],
    ...rules.scoring.columns(figures, language),
    [labels.games, String(figures.totalGames)],
  ];
}

export function streakColumns(
  { currentStreak, maxStreak, dailyStreak, maxDailyStreak }: Streaks,
  language: Language,
): Column[] {
  if (currentStreak === null) return [];
  const { labels } = messages.in(language).stats;
  const daily: Column[] = [
    [labels.dailyStreak, String(dailyStreak)],
    [labels.bestDailyStreak, String(maxDailyStreak)],
  ];
  return [
    [labels.streak, String(currentStreak)],
    [labels.bestStreak, String(maxStreak)],
    ...(maxDailyStreak ? daily : []),
  ];
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A change of rating, rounded, as in +12. */
export function signed(change: number): string {
  const whole = Math.round(change);
  return whole > 0 ? `+${whole}` : String(whole);
}

/** Any count above zero gets at least one block. */
export function bar(count: number, tallest: number, width: number): string {
  return count > 0 ? '█'.repeat(Math.ceil((count / tallest) * width)) : '';
}

/** A CSV column for each figure. One that is a list or a table, such as a distribution, is written as JSON. */
export function figureCells(rules: Rules, withRating: boolean): Record<string, (figures: Totals) => Cell> {
  const fields = Object.keys({ ...countsShape, ...(withRating ? ownShape(rules) : scoringShape(rules)) });
  const cellOf = (value: Cell | object): Cell =>
    typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
  return Object.fromEntries(fields.map((field) => [field, (figures: Totals) => cellOf(Reflect.get(figures, field))]));
}

/** One bar for each score, or for each band of scores where there would be too many. */
export function bandsOf(scores: Counts['scores'], language: Language): { label: string; games: number }[] {
  const seen = Object.keys(scores).map(Number);
  if (seen.length === 0) return [];
  const [least, most] = [Math.min(...seen), Math.max(...seen)];
  const width = most - least < MOST_BARS ? 1 : 5 * Math.ceil((most - least + 1) / (MOST_BARS * 5));
  const lowest = Math.floor(least / width);
  return range(Math.floor(most / width) - lowest + 1).map((band) => {
    const from = (lowest + band) * width;
    const games = range(width).reduce((total, offset) => total + (scores[from + offset] ?? 0), 0);
    return { label: width === 1 ? String(from) : messages.in(language).stats.band(from, from + width - 1), games };
  });
}

export function histogram(scores: Counts['scores'], language: Language, { compact } = FULL): string[] {
  const bands = bandsOf(scores, language);
  const tallest = Math.max(...bands.map(({ games }) => games));
  return table(
    bands.map(({ label, games }) => [
      label,
      `${bar(games, tallest, compact ? COMPACT_BAR_WIDTH : BAR_WIDTH)} ${games}`.trim(),
    ]),
    'r',
  );
}

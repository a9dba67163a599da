// Tallies as stats and as leaderboard items, in JSON and in text.

import { z } from 'zod';
import type { Counts } from '../../db/records.ts';
import type { Rules } from '../../games/rules.ts';
import type { CalendarDate } from '../../lib/calendar.ts';
import { range } from '../../lib/lists.ts';
import { dailyStreak } from '../../stats/daily-streak.ts';
import { UNRATED } from '../../stats/glicko.ts';
import type { Language } from '../../text/languages.ts';
import { table } from '../../text/table.ts';

const BAR_WIDTH = 30;
const MOST_BARS = 15;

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

const ratingShape = {
  rating: z
    .number()
    .nullable()
    .describe('Glicko-2, from ranked games between people. It starts at 1500. Null unless a player is named.'),
  ratingDeviation: z.number().nullable().describe('How unsure the rating is.'),
};

type Common = z.infer<z.ZodObject<typeof countsShape>> & Partial<z.infer<z.ZodObject<typeof ratingShape>>>;
export type Streaks = z.infer<z.ZodObject<typeof streaksShape>>;

/** The fields that this kind adds to the counts. */
export function ownShape({ scoring }: Rules): Record<never, never> {
  return { ...scoring.schema.shape, ...(scoring.standing === 'glicko' && ratingShape) };
}

export function figuresOf({ scoring }: Rules, counts: Counts, personal: boolean): Common {
  const { games, wins, losses, draws, glicko = UNRATED } = counts;
  const rating = { rating: personal ? glicko.rating : null, ratingDeviation: personal ? glicko.deviation : null };
  const winRate = wins === 0 ? 0 : wins / (wins + losses + draws);
  return {
    totalGames: games,
    wins,
    losses,
    draws,
    winRate,
    ...scoring.figures(counts),
    ...(scoring.standing === 'glicko' && rating),
  };
}

export function streaksOf(counts: Counts | null, today: CalendarDate): Streaks {
  return {
    currentStreak: counts?.streak ?? null,
    maxStreak: counts?.maxStreak ?? null,
    dailyStreak: counts && dailyStreak(counts.daily, today),
    maxDailyStreak: counts && (counts.daily?.longest ?? 0),
  };
}

type Column = [label: string, value: string];

export function columnsOf(rules: Rules, figures: Common, language: Language): Column[] {
  const { totalGames, wins, losses, draws, winRate, rating } = figures;
  const columns: [string, string | number | null | undefined][] = [
    ['Rating', rating?.toFixed(0)],
    ['Games', totalGames],
    ['Wins', wins],
    ['Losses', losses],
    ['Draws', rules.seats.max > 1 ? draws : null],
    ['Win rate', `${Math.round(winRate * 100)}%`],
    ...rules.scoring.columns(figures, language),
  ];
  return columns.flatMap(([label, value]): Column[] =>
    value === null || value === undefined ? [] : [[label, String(value)]],
  );
}

export function streakColumns({ currentStreak, maxStreak, dailyStreak, maxDailyStreak }: Streaks): Column[] {
  if (currentStreak === null) return [];
  const daily: Column[] = [
    ['Daily streak', String(dailyStreak)],
    ['Best daily streak', String(maxDailyStreak)],
  ];
  return [['Streak', String(currentStreak)], ['Best streak', String(maxStreak)], ...(maxDailyStreak ? daily : [])];
}

/** One bar for each score, or for each band of scores where there would be too many. */
export function histogram(scores: Counts['scores']): string[] {
  const seen = Object.keys(scores).map(Number);
  if (seen.length === 0) return [];
  const [least, most] = [Math.min(...seen), Math.max(...seen)];
  const width = most - least < MOST_BARS ? 1 : 5 * Math.ceil((most - least + 1) / (MOST_BARS * 5));
  const lowest = Math.floor(least / width);
  const bands = range(Math.floor(most / width) - lowest + 1).map((band) => {
    const from = (lowest + band) * width;
    const games = range(width).reduce((total, offset) => total + (scores[from + offset] ?? 0), 0);
    return { label: width === 1 ? String(from) : `${from} to ${from + width - 1}`, games };
  });
  const tallest = Math.max(...bands.map(({ games }) => games));
  return table(
    bands.map(({ label, games }) => [label, `${'█'.repeat(Math.ceil((games / tallest) * BAR_WIDTH))} ${games}`.trim()]),
    'r',
  );
}

import { addDays, type CalendarDate } from '../lib/calendar.ts';

export const PERIODS = ['day', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The first date of the period that holds `date`, or null for all time. Weeks begin on Monday. */
export function firstDate(period: Period, date: CalendarDate): CalendarDate | null {
  if (period === 'week') return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  if (period === 'month') return `${date.slice(0, 8)}01`;
  return period === 'day' ? date : null;
}

const SURELY_LATER: Record<Period, number> = { day: 1, week: 7, month: 31, all: 0 };

/** The first date of the period after the one that holds `date`. */
export function nextFirstDate(period: Period, date: CalendarDate): CalendarDate | null {
  return firstDate(period, addDays(firstDate(period, date) ?? date, SURELY_LATER[period]));
}

import { addDays, type CalendarDate } from '../lib/calendar.ts';

export const INTERVALS = ['day', 'week', 'month'] as const;
export type Interval = (typeof INTERVALS)[number];

export const PERIODS = [...INTERVALS, 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** Both ends are in it. */
export interface DateRange {
  readonly from: CalendarDate;
  readonly to: CalendarDate;
}

/** The first date of the period that holds `date`, or null for all time. Weeks begin on Monday. */
export function firstDate(period: Interval, date: CalendarDate): CalendarDate;
export function firstDate(period: Period, date: CalendarDate): CalendarDate | null;
export function firstDate(period: Period, date: CalendarDate): CalendarDate | null {
  if (period === 'week') return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  if (period === 'month') return `${date.slice(0, 8)}01`;
  return period === 'day' ? date : null;
}

const SURELY_LATER: Record<Interval, number> = { day: 1, week: 7, month: 31 };

/** The first date of the period after the one that holds `date`. */
export function nextFirstDate(interval: Interval, date: CalendarDate): CalendarDate {
  return firstDate(interval, addDays(firstDate(interval, date), SURELY_LATER[interval]));
}

/** The whole periods that hold these dates. */
export function wholePeriods(interval: Interval, from: CalendarDate, to = from): DateRange {
  return { from: firstDate(interval, from), to: addDays(nextFirstDate(interval, to), -1) };
}

/** The first dates of the periods in a range, oldest first, and no more than `most` of them. */
export function firstDates(interval: Interval, { from, to }: DateRange, most: number): CalendarDate[] {
  const dates: CalendarDate[] = [];
  for (let date = firstDate(interval, from); date <= to && dates.length < most; date = nextFirstDate(interval, date)) {
    dates.push(date);
  }
  return dates;
}

/** The first date of the period that lies `count` before the one that holds `date`. */
export function periodsBefore(interval: Interval, date: CalendarDate, count: number): CalendarDate {
  const first = firstDate(interval, date);
  return count === 0 ? first : periodsBefore(interval, addDays(first, -1), count - 1);
}

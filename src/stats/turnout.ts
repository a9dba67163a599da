// How many different players a day, a week or a month had. A player adds one to it with their first game of the period,
// on that game's date. So the figure for a period is the sum over its dates.
import type { Turnout } from '../db/records.ts';
import type { CalendarDate } from '../lib/calendar.ts';
import { firstDate, type Interval } from './periods.ts';

/** Games end nearly in the order of their dates, so a few dates tell whether the player has played in a period. */
const DATES_KEPT = 8;

const NONE: Turnout = { day: 0, week: 0, month: 0 };

/** What a game on `date` adds, for a player who has also played on `others`. Undefined for nothing. */
export function turnoutOf(date: CalendarDate, others: readonly CalendarDate[] = []): Turnout | undefined {
  if (others.includes(date)) return undefined;
  if (others.length === 0) return { day: 1, week: 1, month: 1 };
  function isFirst(interval: Interval): boolean {
    const first = firstDate(interval, date);
    return !others.some((other) => other >= first && (other < date || firstDate(interval, other) === first));
  }
  return { day: 1, week: Number(isFirst('week')), month: Number(isFirst('month')) };
}

export function addTurnout(one: Turnout | undefined, other: Turnout | undefined, times = 1): Turnout | undefined {
  if (other === undefined) return one;
  const { day, week, month } = one ?? NONE;
  return { day: day + times * other.day, week: week + times * other.week, month: month + times * other.month };
}

export function withDate(dates: readonly CalendarDate[] | undefined, date: CalendarDate): readonly CalendarDate[] {
  return dates?.includes(date) ? dates : [...(dates ?? []), date].sort().slice(-DATES_KEPT);
}

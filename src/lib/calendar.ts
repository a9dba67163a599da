import { Temporal } from 'temporal-polyfill';

/** A calendar date as `YYYY-MM-DD`. Such dates sort as text. */
export type CalendarDate = string;

export type Clock = () => Date;

export const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  let format = formats.get(key);
  if (format === undefined) {
    format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    formats.set(key, format);
  }
  return format;
}

/** Names only: some versions of Node take an offset such as +01:00 and some do not. */
export function isTimeZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(name) && formatIn(name) !== undefined;
  } catch {
    return false;
  }
}

export function dateAt(time: Date, timeZone: string): CalendarDate {
  if (timeZone === 'UTC') return time.toISOString().slice(0, 10);
  const [month, day, year] = formatIn(timeZone).format(time).split('/');
  return `${year}-${month}-${day}`;
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return dateAt(new Date(Date.parse(date) + days * DAY_MS), 'UTC');
}

/** The first moment of a date, which is not midnight where daylight saving skips that. */
export function startOf(date: CalendarDate, timeZone: string): Date {
  // Temporal refuses short names that Intl takes, such as PST.
  const canonical = formatIn(timeZone).resolvedOptions().timeZone;
  return new Date(Temporal.PlainDate.from(date).toZonedDateTime(canonical).epochMilliseconds);
}

export function daysBefore(time: Date, days: number): Date {
  return new Date(time.getTime() - days * DAY_MS);
}

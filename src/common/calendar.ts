/** A calendar date as `YYYY-MM-DD`. Such dates sort as text. */
export type CalendarDate = string;

export type Clock = () => Date;

export const DAY_MS = 86_400_000;
const QUARTER_HOUR_MS = 900_000;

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

const pad = (number: number, digits = 2): string => String(number).padStart(digits, '0');

let today = { day: Number.NaN, date: '' };

/** The same as `toISOString`, which goes through printf and would take a move several microseconds. */
export function isoTime(time: Date): string {
  const day = Math.floor(time.getTime() / DAY_MS);
  if (day !== today.day) today = { day, date: time.toISOString().slice(0, -'00:00:00.000Z'.length) };
  const ms = time.getTime() - day * DAY_MS;
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60];
  return `${today.date}${pad(hours | 0)}:${pad(minutes | 0)}:${pad(seconds | 0)}.${pad(ms % 1000, 3)}Z`;
}

export function dateAt(time: Date, timeZone: string): CalendarDate {
  if (timeZone === 'UTC') return time.toISOString().slice(0, 10);
  const [month, day, year] = formatIn(timeZone).format(time).split('/');
  return `${year}-${month}-${day}`;
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return dateAt(new Date(Date.parse(date) + days * DAY_MS), 'UTC');
}

/** The first moment of a date. It is searched for, since daylight saving can skip midnight itself. */
export function startOf(date: CalendarDate, timeZone: string): Date {
  let before = (Date.parse(date) - DAY_MS) / QUARTER_HOUR_MS;
  let within = (Date.parse(date) + DAY_MS) / QUARTER_HOUR_MS;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dateAt(new Date(middle * QUARTER_HOUR_MS), timeZone) < date) before = middle;
    else within = middle;
  }
  return new Date(within * QUARTER_HOUR_MS);
}

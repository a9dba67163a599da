import type { DailyRecord } from '../db/records.ts';
import { addDays, type CalendarDate, DAY_MS } from '../lib/calendar.ts';

/** A daily may be finished after the next one, and zones differ, so a few runs must stay ready to be joined up. */
const RUNS_KEPT = 4;

const lengthOf = ([first, last]: readonly [string, string]): number =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;

export function afterDaily(record: DailyRecord | undefined, date: CalendarDate, won: boolean): DailyRecord {
  const { runs = [], longest = 0, lastLost = null } = record ?? {};
  if (!won) return { runs, longest, lastLost: lastLost !== null && lastLost > date ? lastLost : date };

  const joined: [string, string][] = [];
  for (const [first, last] of [...runs, [date, date] as const].sort(([one], [other]) => one.localeCompare(other))) {
    const previous = joined.at(-1);
    if (previous === undefined || first > addDays(previous[1], 1)) joined.push([first, last]);
    else if (last > previous[1]) previous[1] = last;
  }
  return { runs: joined.slice(-RUNS_KEPT), longest: Math.max(longest, ...joined.map(lengthOf)), lastLost };
}

/** The dates won in a row, up to today or, while today's is not yet lost, up to yesterday. */
export function dailyStreak(record: DailyRecord | undefined, today: CalendarDate): number {
  const run = record?.runs.at(-1);
  if (run === undefined || run[1] < addDays(today, -1) || (record?.lastLost ?? '') > run[1]) return 0;
  return lengthOf(run);
}

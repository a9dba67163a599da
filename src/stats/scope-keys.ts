// Every scope that can be asked for has tallies under a key of its own, so reading never adds up games.
import type { CalendarDate } from '../lib/calendar.ts';
import { firstDate, type Period } from './periods.ts';

/** Null means all groups, or all variants. */
export interface Scope {
  readonly kind: string;
  readonly group: string | null;
  readonly variant: string | null;
}

/** Ends every key whose holders are shards, not players. */
export const TOTALS = '/totals';

// No kind, group or variant can hold a slash.
function nameOf({ kind, group, variant }: Scope): string {
  return `${kind}/${group ?? ''}/${variant ?? ''}`;
}

/** Everyone's games together, spread over shards. */
export function totalsKey(scope: Scope): string {
  return nameOf(scope) + TOTALS;
}

/** Each player's games. */
export function playersKey(scope: Scope): string {
  return `${nameOf(scope)}/players`;
}

/** Each player's ranked games in the period that holds `date`. */
export function boardKey(scope: Scope, period: Period, date: CalendarDate): string {
  return `${nameOf(scope)}/${period}:${firstDate(period, date) ?? ''}`;
}

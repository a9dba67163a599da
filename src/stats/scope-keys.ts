// A sheet is one set of tallies. Every scope that can be asked for has its own, so reading never adds up games.
import type { CalendarDate } from '../lib/calendar.ts';
import { firstDate, type Period } from './periods.ts';

/** Null means all groups, or all variants. */
export interface Scope {
  readonly kind: string;
  readonly group: string | null;
  readonly variant: string | null;
}

/** Ends the name of every sheet whose holders are shards, not players. */
export const TOTALS = '/totals';

// No kind, group or variant can hold a slash.
function nameOf({ kind, group, variant }: Scope): string {
  return `${kind}/${group ?? ''}/${variant ?? ''}`;
}

/** Everyone's games together, spread over shards. */
export function totalsSheet(scope: Scope): string {
  return nameOf(scope) + TOTALS;
}

/** Each player's games. */
export function playersSheet(scope: Scope): string {
  return `${nameOf(scope)}/players`;
}

/** Each player's ranked games in the period that holds `date`. */
export function boardSheet(scope: Scope, period: Period, date: CalendarDate): string {
  return `${nameOf(scope)}/${period}:${firstDate(period, date) ?? ''}`;
}

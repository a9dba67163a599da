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

/** Stands for the variant in the keys of a campaign's boards. No variant's name begins with a colon. */
export const CAMPAIGN = ':campaign';

/** The scopes that a game counts in. Stored ratings follow this order, so it must not change. */
export function scopesOf({
  kind,
  variant,
  groupId,
}: {
  kind: string;
  variant: string;
  groupId: string | null;
}): Scope[] {
  return (groupId === null ? [null] : [null, groupId]).flatMap((group) => [
    { kind, group, variant: null },
    { kind, group, variant },
  ]);
}

/** A scope's place in `scopesOf`. */
export function placeOf({ group, variant }: Omit<Scope, 'kind'>): number {
  return (group === null ? 0 : 2) + (variant === null ? 0 : 1);
}

/** Begins the keys of every variant of a kind in a group. No kind, group or variant can hold a slash. */
export function prefixOf({ kind, group }: Omit<Scope, 'variant'>): string {
  return `${kind}/${group ?? ''}/`;
}

function nameOf(scope: Scope): string {
  return prefixOf(scope) + (scope.variant ?? '');
}

/** Everyone's games together, spread over shards. */
export function totalsKey(scope: Scope): string {
  return nameOf(scope) + TOTALS;
}

/** The same for one date. A scope's keys sort by their dates. */
export function dayKey(scope: Scope, date: CalendarDate): string {
  return `${nameOf(scope)}/on:${date}${TOTALS}`;
}

export function dateInKey(key: string): CalendarDate {
  return key.slice(key.lastIndexOf(':') + 1, -TOTALS.length);
}

/** Each player's games. */
export function playersKey(scope: Scope): string {
  return `${nameOf(scope)}/players`;
}

/** Each player's games against one rival. */
export function versusKey(scope: Scope, rival: number): string {
  return `${nameOf(scope)}/versus:${rival}`;
}

/** Each player's ranked games in the period that holds `date`. */
export function boardKey(scope: Scope, period: Period, date: CalendarDate): string {
  return nameOf(scope) + boardSuffix(period, date);
}

export function boardSuffix(period: Period, date: CalendarDate): string {
  return `/${period}:${firstDate(period, date) ?? ''}`;
}

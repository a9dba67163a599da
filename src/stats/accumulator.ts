import type { Counts } from '../db/records.ts';
import type { Game, tallies } from '../db/schema.ts';
import type { Rules } from '../games/rules.ts';
import { type CalendarDate, dateAt } from '../lib/calendar.ts';
import { itemAt } from '../lib/lists.ts';
import { afterGame, countsOf, NO_COUNTS, plus, type Result } from './counts.ts';
import { afterDaily } from './daily-streak.ts';
import { afterMeeting, UNRATED } from './glicko.ts';
import { PERIODS } from './periods.ts';
import { boardKey, playersKey, type Scope, totalsKey } from './scope-keys.ts';

export type TallyRow = typeof tallies.$inferSelect;

/** The keys of one scope under which a game is counted. */
interface ScopeKeys {
  readonly totals: string;
  readonly players: string;
  readonly boards: readonly string[];
}

/** A finished game, as much of it as the tallies need. */
export interface Finish {
  readonly game: Game;
  readonly rules: Rules;
  readonly people: readonly Result[];
  /** Those of the people who have tallies of their own. */
  readonly players: readonly (Result & { readonly holder: number })[];
  readonly scopes: readonly ScopeKeys[];
}

/** A scope has leaderboards only if it is given a date. */
function keysOf(scope: Scope, date: CalendarDate | null): ScopeKeys {
  const boards = date === null ? [] : PERIODS.map((period) => boardKey(scope, period, date));
  return { totals: totalsKey(scope), players: playersKey(scope), boards };
}

export function finishOf(game: Game, rules: Rules | undefined): Finish | null {
  const outcomes = rules?.outcomes(game.state);
  const { kind, variant, groupId, finishedAt } = game;
  if (!rules || !outcomes || !game.counted || finishedAt === null) return null;
  const people: Result[] = [];
  const players: (Result & { holder: number })[] = [];
  for (const [seat, sitter] of game.seats.entries()) {
    if (sitter.type === 'bot') continue;
    const [outcome, score] = [itemAt(outcomes, seat), rules.scoring.score(game.state, seat)];
    people.push({ outcome, score });
    if (sitter.type === 'player') players.push({ outcome, score, holder: sitter.player });
  }
  const scopes: ScopeKeys[] = [];
  for (const group of groupId === null ? [null] : [null, groupId]) {
    const date = game.dailyDate ?? dateAt(finishedAt, (group && game.groupZone) ?? game.appZone);
    scopes.push(
      keysOf({ kind, group, variant: null }, null),
      keysOf({ kind, group, variant }, game.ranked ? date : null),
    );
  }
  return { game, rules, people, players, scopes };
}

/** Tallies in memory. A game's end and a recount both go through `add`, so they cannot disagree. */
export class Accumulator {
  readonly #rows = new Map<string, TallyRow>();
  readonly #changed = new Set<TallyRow>();

  /** Every row that has been needed. One that is stored must be given its counts before a game is added. */
  rows(): TallyRow[] {
    return [...this.#rows.values()];
  }

  changed(): TallyRow[] {
    return [...this.#changed];
  }

  /** Makes the rows that adding this finish will need. */
  expect({ game: { appId }, players, scopes }: Finish, shard: number): void {
    for (const keys of scopes) {
      this.#row(appId, keys.totals, shard);
      for (const { holder } of players) {
        this.#row(appId, keys.players, holder);
        for (const scopeKey of keys.boards) this.#row(appId, scopeKey, holder);
      }
    }
  }

  add({ game, rules, people, players, scopes }: Finish, shard: number): void {
    const { appId, dailyDate } = game;
    const rated = rules.scoring.standing === 'glicko' && game.ranked && players.length > 1;
    const everyone = countsOf(people);

    for (const keys of scopes) {
      const totals = this.#row(appId, keys.totals, shard);
      this.#update(totals, plus(totals.counts, everyone));
      // Everyone is rated against the others' ratings from before the game.
      const seated = players.map(({ holder, outcome, score }) => {
        const row = this.#row(appId, keys.players, holder);
        return { row, outcome, score, glicko: row.counts.glicko ?? UNRATED };
      });
      for (const player of seated) {
        const { row, outcome } = player;
        const own = countsOf([player]);
        const rivals = seated.filter((rival) => rival !== player);
        const glicko = rated ? afterMeeting(player, rivals) : undefined;
        const daily = dailyDate === null ? undefined : afterDaily(row.counts.daily, dailyDate, outcome === 'won');
        this.#update(row, afterGame(row.counts, own, glicko, daily));
        for (const scopeKey of keys.boards) {
          const placed = this.#row(appId, scopeKey, row.holder);
          this.#update(placed, afterGame(placed.counts, own, glicko), rules);
        }
      }
    }
  }

  #row(appId: string, scopeKey: string, holder: number): TallyRow {
    const name = `${appId} ${scopeKey} ${holder}`;
    const known = this.#rows.get(name);
    if (known !== undefined) return known;
    const row = { appId, scopeKey, holder, counts: NO_COUNTS, first: null, second: null };
    this.#rows.set(name, row);
    return row;
  }

  /** With `rankedBy`, the row also gets its place on a leaderboard. */
  #update(row: TallyRow, counts: Counts, rankedBy?: Rules): void {
    const standing = rankedBy && standingOf(rankedBy, counts);
    row.counts = counts;
    row.first = standing ? -standing[0] : null;
    row.second = standing ? -standing[1] : null;
    this.#changed.add(row);
  }
}

function standingOf({ scoring }: Rules, counts: Counts): [number, number] | null {
  if (scoring.standing !== 'glicko') return scoring.standing(counts);
  return counts.glicko === undefined ? null : [counts.glicko.rating, 0];
}

import { LRUCache } from 'lru-cache';
import type { Counts } from '../db/records.ts';
import type { Game, tallies } from '../db/schema.ts';
import type { Rules } from '../games/rules.ts';
import { type CalendarDate, dateAt } from '../lib/calendar.ts';
import { itemAt } from '../lib/lists.ts';
import { afterGame, countsOf, NO_COUNTS, plus, type Showing } from './counts.ts';
import { afterDaily } from './daily-streak.ts';
import { afterMeeting, UNRATED } from './glicko.ts';
import { PERIODS } from './periods.ts';
import { boardSheet, playersSheet, type Scope, totalsSheet } from './scope-keys.ts';

export type TallyRow = typeof tallies.$inferSelect;

/** The sheets of one scope into which a game goes. */
interface Page {
  readonly totals: string;
  readonly players: string;
  readonly boards: readonly string[];
}

/** A finished game, as much of it as the tallies need. */
export interface Finish {
  readonly game: Game;
  readonly rules: Rules;
  readonly people: readonly Showing[];
  /** Those of the people who have tallies of their own. */
  readonly players: readonly (Showing & { readonly holder: number })[];
  readonly pages: readonly Page[];
}

const knownPages = new LRUCache<string, Page>({ max: 1000 });

/** A page has leaderboards only if it is given a date. */
function pageOf(scope: Scope, date: CalendarDate | null): Page {
  const totals = totalsSheet(scope);
  const name = `${totals} ${date}`;
  const known = knownPages.get(name);
  if (known !== undefined) return known;
  const boards = date === null ? [] : PERIODS.map((period) => boardSheet(scope, period, date));
  const page = { totals, players: playersSheet(scope), boards };
  knownPages.set(name, page);
  return page;
}

export function finishOf(game: Game, rules: Rules | undefined): Finish | null {
  const outcomes = rules?.outcomes(game.state);
  const { kind, variant, groupId, finishedAt } = game;
  if (!rules || !outcomes || !game.counted || finishedAt === null) return null;
  const people: Showing[] = [];
  const players: (Showing & { holder: number })[] = [];
  for (const [seat, sitter] of game.seats.entries()) {
    if (sitter.type === 'bot') continue;
    const [outcome, score] = [itemAt(outcomes, seat), rules.scoring.score(game.state, seat)];
    people.push({ outcome, score });
    if (sitter.type === 'player') players.push({ outcome, score, holder: sitter.player });
  }
  const pages: Page[] = [];
  for (const group of groupId === null ? [null] : [null, groupId]) {
    const date = game.dailyDate ?? dateAt(finishedAt, (group && game.groupZone) ?? game.appZone);
    pages.push(
      pageOf({ kind, group, variant: null }, null),
      pageOf({ kind, group, variant }, game.ranked ? date : null),
    );
  }
  return { game, rules, people, players, pages };
}

/** Tallies in memory. A game's end and a recount both go through `enter`, so they cannot disagree. */
export class Book {
  readonly #rows = new Map<string, TallyRow>();
  readonly #changed = new Set<TallyRow>();

  /** Every row that has been needed. One that is stored must be given its counts before a game is entered. */
  rows(): TallyRow[] {
    return [...this.#rows.values()];
  }

  changed(): TallyRow[] {
    return [...this.#changed];
  }

  /** Makes the rows that entering this finish will need. */
  expect({ game: { appId }, players, pages }: Finish, shard: number): void {
    for (const page of pages) {
      this.#row(appId, page.totals, shard);
      for (const { holder } of players) {
        this.#row(appId, page.players, holder);
        for (const sheet of page.boards) this.#row(appId, sheet, holder);
      }
    }
  }

  enter({ game, rules, people, players, pages }: Finish, shard: number): void {
    const { appId, dailyDate } = game;
    const rated = rules.scoring.standing === 'glicko' && game.ranked && players.length > 1;
    const everyone = countsOf(people);

    for (const page of pages) {
      const totals = this.#row(appId, page.totals, shard);
      this.#update(totals, plus(totals.counts, everyone));
      // Everyone is rated against the others' ratings from before the game.
      const table = players.map(({ holder, outcome, score }) => {
        const row = this.#row(appId, page.players, holder);
        return { row, outcome, score, glicko: row.counts.glicko ?? UNRATED };
      });
      for (const player of table) {
        const { row, outcome } = player;
        const own = countsOf([player]);
        const rivals = table.filter((rival) => rival !== player);
        const glicko = rated ? afterMeeting(player, rivals) : undefined;
        const daily = dailyDate === null ? undefined : afterDaily(row.counts.daily, dailyDate, outcome === 'won');
        this.#update(row, afterGame(row.counts, own, glicko, daily));
        for (const sheet of page.boards) {
          const placed = this.#row(appId, sheet, row.holder);
          this.#update(placed, afterGame(placed.counts, own, glicko), rules);
        }
      }
    }
  }

  #row(appId: string, sheet: string, holder: number): TallyRow {
    const name = `${appId} ${sheet} ${holder}`;
    const known = this.#rows.get(name);
    if (known !== undefined) return known;
    const row = { appId, sheet, holder, counts: NO_COUNTS, first: null, second: null };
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

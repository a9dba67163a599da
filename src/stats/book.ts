import { dateAt } from '../common/calendar.ts';
import type { Counts, Glicko } from '../db/records.ts';
import type { Game, tallies } from '../db/schema.ts';
import { itemAt } from '../games/lists.ts';
import type { Rules } from '../games/rules.ts';
import { afterGame, countsOf, NO_COUNTS, plus, type Showing } from './counts.ts';
import { afterDaily } from './daily-streak.ts';
import { afterMeeting, UNRATED } from './glicko.ts';
import { PERIODS } from './periods.ts';
import { boardSheet, playersSheet, totalsSheet } from './sheets.ts';

export type TallyRow = typeof tallies.$inferSelect;
export type TallyKey = Pick<TallyRow, 'appId' | 'sheet' | 'holder'>;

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
  readonly people: readonly (Showing & { readonly player: number | null })[];
  readonly pages: readonly Page[];
}

export function finishOf(game: Game, rules: Rules | undefined): Finish | null {
  const outcomes = rules?.outcomes(game.state);
  const { kind, finishedAt } = game;
  if (!rules || !outcomes || !game.counted || finishedAt === null) return null;
  const people = game.seats.flatMap((sitter, seat) => {
    if (sitter.type === 'bot') return [];
    const player = sitter.type === 'player' ? sitter.player : null;
    return [{ player, outcome: itemAt(outcomes, seat), score: rules.scoring.score(game.state, seat) }];
  });
  const pages = [...new Set([null, game.groupId])].flatMap((group) => {
    const date = game.dailyDate ?? dateAt(finishedAt, (group && game.groupZone) ?? game.appZone);
    return [null, game.variant].map((variant) => {
      const scope = { kind, group, variant };
      const boards = variant !== null && game.ranked ? PERIODS.map((period) => boardSheet(scope, period, date)) : [];
      return { totals: totalsSheet(scope), players: playersSheet(scope), boards };
    });
  });
  return { game, rules, people, pages };
}

/** The rows that entering this finish reads and writes. */
export function keysOf({ game: { appId }, people, pages }: Finish, shard: number): TallyKey[] {
  return pages.flatMap(({ totals, players, boards }) => [
    { appId, sheet: totals, holder: shard },
    ...people.flatMap(({ player }) =>
      player === null ? [] : [players, ...boards].map((sheet) => ({ appId, sheet, holder: player })),
    ),
  ]);
}

export const nameOfKey = ({ appId, sheet, holder }: TallyKey): string => `${appId} ${sheet} ${holder}`;

/** Tallies in memory. A game's end and a recount both go through `enter`, so they cannot disagree. */
export class Book {
  readonly #counts = new Map<string, Counts>();
  readonly #changed = new Map<string, TallyRow>();

  constructor(rows: readonly (TallyKey & { counts: Counts })[] = []) {
    for (const row of rows) this.#counts.set(nameOfKey(row), row.counts);
  }

  changed(): TallyRow[] {
    return [...this.#changed.values()];
  }

  enter({ game, rules, people, pages }: Finish, shard: number): void {
    const { appId, dailyDate } = game;
    const players = people.flatMap(({ player, ...showing }) =>
      player === null ? [] : [{ holder: player, ...showing }],
    );
    const rated = rules.scoring.standing === 'glicko' && game.ranked && players.length > 1;

    for (const page of pages) {
      this.#update({ appId, sheet: page.totals, holder: shard }, (counts) => plus(counts, countsOf(people)));
      // Everyone is rated against the others' ratings from before the game.
      const table = players.map((player) => ({
        ...player,
        glicko: this.#read({ appId, sheet: page.players, holder: player.holder }).glicko ?? UNRATED,
      }));
      for (const player of table) {
        const { holder, outcome } = player;
        const own = countsOf([player]);
        const rating: { glicko?: Glicko } = rated
          ? {
              glicko: afterMeeting(
                player,
                table.filter((rival) => rival !== player),
              ),
            }
          : {};
        this.#update({ appId, sheet: page.players, holder }, (counts) => ({
          ...afterGame(counts, own),
          ...rating,
          ...(dailyDate === null ? {} : { daily: afterDaily(counts.daily, dailyDate, outcome === 'won') }),
        }));
        for (const sheet of page.boards)
          this.#update({ appId, sheet, holder }, (counts) => ({ ...afterGame(counts, own), ...rating }), rules);
      }
    }
  }

  #read(key: TallyKey): Counts {
    return this.#counts.get(nameOfKey(key)) ?? NO_COUNTS;
  }

  /** With `rankedBy`, the row also gets its place on a leaderboard. */
  #update(key: TallyKey, change: (counts: Counts) => Counts, rankedBy?: Rules): void {
    const name = nameOfKey(key);
    const counts = change(this.#counts.get(name) ?? NO_COUNTS);
    const standing = rankedBy && standingOf(rankedBy, counts);
    this.#counts.set(name, counts);
    this.#changed.set(name, {
      ...key,
      counts,
      first: standing ? -standing[0] : null,
      second: standing ? -standing[1] : null,
    });
  }
}

function standingOf({ scoring }: Rules, counts: Counts): [number, number] | null {
  if (scoring.standing !== 'glicko') return scoring.standing(counts);
  return counts.glicko === undefined ? null : [counts.glicko.rating, 0];
}

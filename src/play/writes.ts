import { getTableColumns } from 'drizzle-orm';
import { Fields, fieldsOf } from '../db/lines.ts';
import { type Game, games, ledger, participants, receipts } from '../db/schema.ts';
import type { Step } from './apply-entry.ts';
import { CHANGING, SELDOM_CHANGING } from './draft.ts';
import { participantsOf } from './seats.ts';

export interface Receipt {
  readonly key: string;
  readonly request: string;
  readonly extra: object | null;
}

/** All that one request does to one game. It commits whole or not at all. */
export interface Change {
  /** The game as it is stored, whose version guards the write. Null for a new game. */
  readonly before: Game | null;
  readonly game: Game;
  /** What led from the one to the other. */
  readonly steps: readonly Step[];
  readonly receipt: Receipt | null;
  readonly at: Date;
}

const { number: _number, finishOrder: _finishOrder, ...columns } = getTableColumns(games);
export const GAME_COLUMNS = columns;

// The fields of the lines. One that has no column of its own, or that needs no quoting, borrows another's type.
export const whole = new Fields<Game>(GAME_COLUMNS);
export const named = fieldsOf(games, ['id', 'appId']);
export const changing = fieldsOf(games, CHANGING);
export const seldomChanging = fieldsOf(games, SELDOM_CHANGING);
export const guard = new Fields<{ was: number }>({ was: games.version });
export const noted = new Fields<Partial<Receipt> & { at: Date }>({
  key: receipts.key,
  request: receipts.key,
  extra: receipts.extra,
  at: receipts.createdAt,
});
export const standing = fieldsOf(games, ['id', 'activeAt', 'version', 'step', 'status', 'waitingOn']);
export const entered = fieldsOf(ledger, ['entry', 'events']);
export const seated = new Fields<{ id: string; player: number; seat: number | null; leaves: boolean }>({
  id: games.id,
  player: participants.player,
  seat: participants.seat,
  leaves: games.moved,
});

/** What a batch may need beyond changing games. Postgres sets up every part of a statement, even one with no rows. */
export const NEEDS = { create: 1, seat: 2, unseat: 4, earlier: 8 } as const;

export function isEnding({ game, steps }: Change): boolean {
  return game.finishedAt !== null && steps.length > 0;
}

/** A change as the lines that `writeAll` reads. */
export interface Write {
  readonly game: Game;
  readonly needs: number;
  /** The game, with its latest ledger entry and its receipt. */
  readonly row: string;
  /** The entries before that one, which there are only when bots have answered. */
  readonly earlier: readonly string[];
  readonly participants: readonly string[];
}

function entryOf(step: Step | undefined): string {
  return entered.write({ entry: step?.entry, events: step?.events.length ? step.events : null });
}

function changesOf(game: Game, before: Game): string {
  return (
    named.write(game) +
    changing.write(game) +
    seldomChanging.writeIfChanged(game, before) +
    guard.write({ was: before.version })
  );
}

export function writeOf(change: Change): Write {
  const { before, game, steps, receipt, at } = change;
  const { id } = game;
  const row = before === null ? whole.write(game) : changesOf(game, before);
  const earlier = steps.slice(0, -1).map((step) => standing.write(step.game) + entryOf(step));
  const participants: string[] = [];
  let needs = (before === null ? NEEDS.create : 0) | (earlier.length > 0 ? NEEDS.earlier : 0);
  let reseated = before === null || isEnding(change);
  for (const { entry, unseated } of steps) {
    reseated ||= entry.type === 'sit';
    if (unseated === undefined) continue;
    participants.push(seated.write({ id, player: unseated, seat: null, leaves: true }));
    needs |= NEEDS.unseat;
  }
  for (const { player, seat } of reseated ? participantsOf(game) : [])
    participants.push(seated.write({ id, player, seat, leaves: false }));
  return {
    game,
    needs: participants.length > 0 ? needs | NEEDS.seat : needs,
    row:
      row +
      entryOf(steps.at(-1)) +
      noted.write({ key: receipt?.key, request: receipt?.request, extra: receipt?.extra, at }),
    earlier,
    participants,
  };
}

// Whether a caller may do a thing to a game as it stands, and the ledger entry for it. All pure.

import { type Caller, playerOf, requireGroup, requireUnbanned } from '../accounts/caller.ts';
import type { Entry, Leave, UnrankedBy } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import { botSeat } from '../engine/bots.ts';
import { requireStillIn, requireUnfinished } from '../engine/position.ts';
import type { Rules } from '../games/rules.ts';
import { problem } from '../messages/problem.ts';
import type { Language } from '../text/languages.ts';
import { hasBotsAmongPeople, leavingUnranks } from './counting.ts';
import { readMove } from './moves.ts';
import { actingSeat, byMember, isEmpty, isMaker, movingSeat, requireStarted, requireStep, seatOf } from './seats.ts';

/** Bounds what a replay can cost. Hints are counted apart, for each seat, and resigning is always possible. */
export const MOST_MOVES = 5000;

function requireRoom(game: Game): void {
  if (game.version - game.hintsUsed < MOST_MOVES) return;
  throw problem('too-many-moves:moves', { most: MOST_MOVES });
}

export function move(
  rules: Rules,
  game: Game,
  caller: Caller,
  sent: object,
  step: number | undefined,
  language: Language,
): Entry {
  requireUnbanned(caller);
  const seat = movingSeat(game, caller, step);
  requireRoom(game);
  return { type: 'move', seat, move: readMove(rules, game, seat, sent, language), ...byMember(game, caller) };
}

export function rewind(type: 'undo' | 'redo', game: Game, caller: Caller, step: number | undefined): Entry {
  requireUnbanned(caller);
  const seat = actingSeat(game, caller);
  requireStep(game, step);
  requireStarted(game);
  requireRoom(game);
  return { type, seat, ...byMember(game, caller) };
}

export function resign(rules: Rules, game: Game, caller: Caller, step: number | undefined): Entry {
  // A challenge's maker may withdraw it until someone takes it up.
  const withdrawing = game.status === 'waiting' && isMaker(game, caller);
  const seat = withdrawing ? (seatOf(game, caller) ?? 0) : actingSeat(game, caller);
  requireStep(game, step);
  requireStillIn(rules, game, seat);
  const reason = game.seats[seat]?.type === 'invited' ? 'declined' : 'resigned';
  return { ...leave(rules, game, [seat], reason), ...byMember(game, caller) };
}

export function leave(rules: Rules, game: Game, seats: readonly number[], reason: Leave['reason']): Leave {
  const entry: Leave = { type: 'leave', seats, reason };
  return leavingUnranks(rules, game, entry) ? { ...entry, unranks: true } : entry;
}

/** Takes the seat to which the caller is invited, or else an open one. Null if they are seated already. */
export function join(game: Game, caller: Caller): Entry | null {
  requireUnbanned(caller);
  const own = seatOf(game, caller);
  if (own !== null && game.seats[own]?.type !== 'invited') return null;
  const { number: player } = playerOf(caller, 'join');
  requireUnfinished(game);
  if (isMaker(game, caller)) throw problem('forbidden:maker-joins', {});
  if (own === null && game.groupId !== null) requireGroup(caller, game.groupId);
  const seat = own ?? game.seats.findIndex(({ type }) => type === 'open');
  if (seat < 0) throw problem('no-free-seat:player', {});
  return { type: 'sit', seat, sitter: { type: 'player', player } };
}

export function decline(game: Game, caller: Caller): Entry {
  const seat = actingSeat(game, caller);
  if (game.seats[seat]?.type !== 'invited') throw problem('forbidden:uninvited', {});
  return { type: 'leave', seats: [seat], reason: 'declined' };
}

/** Null if it is unranked already, or has ended. */
export function unrank({ ranked, finishedAt }: Game, reason: UnrankedBy): Entry | null {
  return ranked && finishedAt === null ? { type: 'unrank', reason } : null;
}

/** Null if it is voided already. */
export function voidGame({ finishedAt, voided }: Game, reason: string | undefined): Entry | null {
  if (finishedAt === null) throw problem('game-not-over:void', {});
  return voided ? null : { type: 'void', reason };
}

export interface BotRequest {
  readonly name?: string | undefined;
  readonly seat?: number | undefined;
}

export function seatBot(rules: Rules, game: Game, caller: Caller, request: BotRequest): Entry {
  requireUnbanned(caller);
  if (game.seats[actingSeat(game, caller)]?.type === 'invited') throw problem('forbidden:unseated', {});
  const open = game.seats.findIndex(({ type }) => type === 'open');
  const seat = request.seat ?? (open < 0 ? game.seats.findIndex(isEmpty) : open);
  if (seat >= game.seats.length) throw problem('invalid-request:seat', { last: game.seats.length - 1 }, 'seat');
  const sitter = game.seats[seat];
  if (sitter === undefined || !isEmpty(sitter)) throw problem('no-free-seat:bot', {});
  const entry = { type: 'sit', seat, sitter: botSeat(rules, request.name, game.seats, 'name') } as const;
  return hasBotsAmongPeople(game.seats.with(seat, entry.sitter)) ? { ...entry, unranks: true } : entry;
}

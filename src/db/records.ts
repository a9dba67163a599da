// The shapes of the JSON columns. They are stored, so a change here needs a migration or must read the old shape.

import type { Tally } from '../games/rules.ts';
import type { Refusal } from '../lib/refusal.ts';
import type { Orthography } from '../text/alphabet.ts';

export const STATUSES = ['waiting', 'in-progress', 'won', 'lost', 'finished'] as const;
export type Status = (typeof STATUSES)[number];

export const END_REASONS = ['rules', 'resigned', 'timeout', 'declined', 'abandoned'] as const;
export type EndReason = (typeof END_REASONS)[number];

/** Why a game is on no leaderboard. `unrecorded` is for a game from before reasons were kept. */
export const UNRANKED_BY = [
  'guest',
  'custom-rules',
  'chosen-puzzle',
  'no-chance',
  'app',
  'assists',
  'short-clock',
  'bots',
  'outdated-rules',
  'game-limit',
  'duel-limit',
  'spoiled-level',
  'round',
  'past-daily',
  'team',
  'hint',
  'undo',
  'unplayed',
  'voided',
  'unrecorded',
] as const;
export type UnrankedBy = (typeof UNRANKED_BY)[number];

export type Seat =
  /** `former` is a player who was deleted while the game went on. `team` is everyone in the game's group. */
  | { readonly type: 'guest' | 'open' | 'former' | 'team' }
  | { readonly type: 'player' | 'invited'; readonly player: number }
  | { readonly type: 'bot'; readonly name: string };

/** In a team game, an entry has the number of the member who made it. */
export interface ByMember {
  readonly by?: number | undefined;
}

export interface CreateEntry extends ByMember {
  readonly type: 'create';
  readonly setup: object;
  readonly seats: readonly Seat[];
  readonly ranked: boolean;
  /** An entry from before schema 5 has neither, and is counted. */
  readonly counted?: boolean;
  readonly unrankedBy?: UnrankedBy | null;
}

export interface Leave extends ByMember {
  readonly type: 'leave';
  readonly seats: readonly number[];
  readonly reason: Exclude<EndReason, 'rules'>;
  /** It takes the game off the leaderboards and out of the ratings. */
  readonly unranks?: true;
  /** A player closed its round early, which must not cost a rival their streak. */
  readonly cutShort?: true;
}

/** One line of a game's ledger. */
export type Entry =
  | CreateEntry
  | { readonly type: 'sit'; readonly seat: number; readonly sitter: Seat; readonly unranks?: true }
  | ({ readonly type: 'move'; readonly seat: number; readonly move: object } & ByMember)
  | ({ readonly type: 'undo' | 'redo' | 'forget'; readonly seat: number } & ByMember)
  | { readonly type: 'hint'; readonly seat: number; readonly unranks?: true }
  /** Something outside the game has taken it off the leaderboards. */
  | { readonly type: 'unrank'; readonly reason: UnrankedBy }
  /** The reason is users' text, so it goes to the game's row, where it can be erased, and not into the ledger. */
  | { readonly type: 'void'; readonly reason?: string | undefined }
  | Leave;

/** How far a request of several moves got. */
export interface Sequence {
  readonly sent: number;
  readonly made: number;
  /** Of the move after the last that was made, unless the game had ended. */
  readonly refusal: Refusal | null;
}

/** What a reply holds beside the game. Its receipt keeps this for a repeat of the request. */
export type Extra =
  /** A request to create the game found that it existed. */
  | { readonly type: 'existed' }
  | { readonly type: 'sequence'; readonly sequence: Sequence }
  | { readonly type: 'hint'; readonly hint: object };

/** Who made the move that led to a step. */
export interface Mover {
  readonly step: number;
  readonly player: number;
}

export interface UndoMove {
  readonly move: object;
  readonly at: string;
}

/** What undo and redo need: playing `done` from `base` gives the game's state. */
export interface UndoStack {
  readonly base: object;
  readonly done: readonly UndoMove[];
  readonly undone: readonly UndoMove[];
}

export const EVENT_TYPES = [
  'game-created',
  'player-invited',
  'player-joined',
  'player-left',
  'game-started',
  'move-made',
  'move-undone',
  'move-redone',
  'turn-resolved',
  'game-won',
  'game-lost',
  'game-finished',
  'game-voided',
] as const;

/** They belong to no game. */
export const ROUND_EVENT_TYPES = ['daily-ending', 'daily-closed', 'round-closed'] as const;

export interface GameEvent {
  readonly type: (typeof EVENT_TYPES | typeof ROUND_EVENT_TYPES)[number];
  readonly seat?: number;
  readonly player?: number;
}

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  /** In a tally: when the player's last rated game ended, in milliseconds. The deviation is as it was then. */
  readonly at?: number;
}

/** What one game did to one rating: how far it moved it, and how sure it left it. */
export interface RatingStep {
  readonly change: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** For each seat that was rated, a step for each of the game's scopes, in the order of `scopesOf`. */
export type GameRatings = readonly (readonly RatingStep[] | null)[];

export interface DailyRecord {
  /** The latest runs of dates won, oldest first, each as its first and last date. */
  readonly runs: readonly (readonly [string, string])[];
  readonly longest: number;
  readonly lastLost: string | null;
}

/** How many players had their first game of the day, of the week and of the month. */
export type Turnout = Readonly<Record<'day' | 'week' | 'month', number>>;

export interface Counts extends Tally {
  /** An app's count of a game between people is one game, with an outcome for each of them. */
  readonly games: number;
  readonly streak: number;
  readonly maxStreak: number;
  readonly daily?: DailyRecord | undefined;
  readonly glicko?: Glicko | undefined;
  /** In the totals of one date. */
  readonly turnout?: Turnout | undefined;
  /** In a player's counts of all time: the latest dates on which they ended a game, oldest first. */
  readonly dates?: readonly string[] | undefined;
  /** On a campaign's board: the most stars earned at each level. */
  readonly stars?: Readonly<Record<string, number>> | undefined;
}

export interface DictionarySummary {
  readonly wordCount: number;
  readonly answerCount: number;
  readonly alphabet: readonly string[];
  readonly orthography?: Orthography | undefined;
  readonly lengths: Readonly<Record<string, number>>;
}

/**
 * A ledger entry, by position, game and version, and how many of its events have been passed. A new epoch keeps the
 * old positions, so a place that is stored in the database, and moves with it, is always good.
 */
export type Place = readonly [position: number, game: number, version: number, passed: number, at?: number];

/** Which events are wanted. Null means any. */
export interface EventFilter {
  readonly types: readonly string[] | null;
  readonly kind: string | null;
  readonly group: string | null;
  readonly variant: string | null;
  readonly daily: boolean | null;
}

export const DISABLED_REASONS = ['gone', 'failing', 'restored'] as const;
export type DisabledReason = (typeof DISABLED_REASONS)[number];

export const FAILURE_REASONS = ['status', 'redirect', 'timeout', 'connection', 'address'] as const;

export interface WebhookFailure {
  readonly reason: (typeof FAILURE_REASONS)[number];
  readonly status: number | null;
  /** The system's code for a connection that failed, such as ECONNREFUSED. */
  readonly cause: string | null;
}

import { getTableColumns, sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  date,
  doublePrecision,
  index,
  integer,
  json,
  pgSchema,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Dictionary } from '../games/dictionary.ts';
import type { LevelResult, Outcome } from '../games/rules.ts';
import type {
  Counts,
  DictionarySummary,
  DisabledReason,
  EndReason,
  Entry,
  EventFilter,
  Extra,
  GameEvent,
  GameRatings,
  Glicko,
  Mover,
  Place,
  RatingStep,
  Seat,
  Status,
  UndoStack,
  UnrankedBy,
  WebhookFailure,
} from './records.ts';

// JSON columns are `json`, not `jsonb`: they are only ever read whole, and `json` keeps the order of keys.

/** Text that is compared by its bytes, which is quick and the same in every locale. */
const key = customType<{ data: string }>({ dataType: () => 'text collate "C"' });
const NUMBER = { mode: 'number' } as const;
const TIME = { withTimezone: true, precision: 3 } as const;

/** SQL is written with this name, and `SchemaDialect` replaces it with the one that the operator chose. */
export const umpire = pgSchema('umpire');

export const apps = umpire.table(
  'apps',
  {
    id: key('id').primaryKey(),
    name: text('name').notNull(),
    timeZone: text('time_zone').notNull(),
    /** Dailies are derived from it. It never leaves the server. */
    dailyKey: text('daily_key').notNull(),
    /** Nobody can call as the app from then on. The row goes last, after all its data. */
    deletedAt: timestamp('deleted_at', TIME),
  },
  (table) => [index('apps_deleted').on(table.deletedAt).where(sql`deleted_at is not null`)],
);

export const players = umpire.table(
  'players',
  {
    number: bigint('number', NUMBER).primaryKey().generatedByDefaultAsIdentity(),
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    id: key('id').notNull(),
    name: text('name').notNull(),
    banned: boolean('banned').notNull().default(false),
    /** The shared puzzles that they may not play: dailies that they set, and those that they saw before a deletion. */
    seen: json('seen').$type<number[]>(),
  },
  (table) => [
    uniqueIndex('players_by_id').on(table.appId, table.id),
    index('players_banned').on(table.appId, table.number).where(sql`banned`),
  ],
);

/** What a deleted player must not shed by coming back under the same id. */
export const deletedPlayers = umpire.table(
  'deleted_players',
  {
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    /** A hash of their id, under a key that never leaves the server. */
    hash: key('hash').notNull(),
    banned: boolean('banned').notNull(),
    /** The shared puzzles at which they had an attempt, and which were still open. */
    puzzles: json('puzzles').$type<number[]>().notNull(),
    /** When the last of those closes. The row then goes, unless they were banned. */
    until: timestamp('until', TIME).notNull(),
  },
  (table) => [primaryKey({ columns: [table.appId, table.hash] })],
);

/** The numbers of players who were deleted while banned, whose results stay off every list. Nothing links one to an id. */
export const deletedBans = umpire.table('deleted_bans', {
  player: bigint('player', NUMBER).primaryKey(),
  appId: key('app_id')
    .notNull()
    .references(() => apps.id),
});

export const groups = umpire.table(
  'groups',
  {
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    id: key('id').notNull(),
    name: text('name'),
    timeZone: text('time_zone'),
    metadata: json('metadata').$type<Record<string, string>>(),
  },
  (table) => [primaryKey({ columns: [table.appId, table.id] })],
);

/** A group's other ids. None is also the id of a group. */
export const groupAliases = umpire.table(
  'group_aliases',
  {
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    alias: key('alias').notNull(),
    groupId: key('group_id').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.appId, table.alias] }),
    index('group_aliases_by_group').on(table.appId, table.groupId),
  ],
);

/** Those who have left a group. */
export const hiddenPlayers = umpire.table(
  'hidden_players',
  {
    appId: key('app_id').notNull(),
    groupId: key('group_id').notNull(),
    player: bigint('player', NUMBER)
      .notNull()
      .references(() => players.number, { onDelete: 'cascade' }),
    /** The number of their newest game when they left. A later one in the group shows them again. */
    lastGame: bigint('last_game', NUMBER).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.appId, table.groupId, table.player] }),
    index('hidden_players_by_player').on(table.player),
  ],
);

/** An app's key, or with `player` a player's token. */
export const credentials = umpire.table(
  'credentials',
  {
    hash: key('hash').primaryKey(),
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    player: bigint('player', NUMBER).references(() => players.number, { onDelete: 'cascade' }),
    groups: json('groups').$type<string[]>().notNull(),
    /** A new key that has not been used yet. Its first use revokes the old one. */
    successor: boolean('successor').notNull(),
    /** That first use also revokes the tokens that the old key has minted meanwhile. */
    revokesTokens: boolean('revokes_tokens').notNull().default(false),
    expiresAt: timestamp('expires_at', TIME),
  },
  (table) => [
    index('credentials_by_holder').on(table.player, table.appId),
    index('credentials_by_app').on(table.appId),
    index('credentials_by_expiry').on(table.expiresAt).where(sql`expires_at is not null`),
  ],
);

export const dictionaries = umpire.table(
  'dictionaries',
  {
    id: key('id').primaryKey(),
    number: bigint('number', NUMBER).generatedByDefaultAsIdentity(),
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    owner: bigint('owner', NUMBER),
    name: text('name').notNull(),
    summary: json('summary').$type<DictionarySummary>().notNull(),
    shelves: json('shelves').$type<Dictionary['shelves']>().notNull(),
    retired: boolean('retired').notNull(),
    createdAt: timestamp('created_at', TIME).notNull(),
    /** A game has been created with it, so its words must be kept. */
    used: boolean('used').notNull().default(false),
  },
  (table) => [index('dictionaries_by_app').on(table.appId, table.number)],
);

/** An app's saved sets of rules. */
export const variants = umpire.table(
  'variants',
  {
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    kind: key('kind').notNull(),
    name: key('name').notNull(),
    description: text('description').notNull(),
    options: json('options').$type<object>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.appId, table.kind, table.name] })],
);

/**
 * The puzzles that several people play apart: rounds, which have a `publicId`, and dailies, which have a `date`. A daily
 * is stored by its first attempt, or earlier if the app sets its secret. A series is one group's dailies of one variant.
 */
export const dailies = umpire.table(
  'dailies',
  {
    id: bigint('id', NUMBER).primaryKey().generatedByDefaultAsIdentity(),
    appId: key('app_id').notNull(),
    kind: key('kind').notNull(),
    /** Empty for those that are in no group. */
    groupId: key('group_id').notNull(),
    variant: key('variant').notNull(),
    closesAt: timestamp('closes_at', TIME).notNull(),
    rulesVersion: integer('rules_version').notNull(),
    seed: text('seed').notNull(),
    options: json('options').$type<object>().notNull(),
    setup: json('setup').$type<object>().notNull(),
    dictionaryId: text('dictionary_id'),
    /** Who chose the secret, the deck or the seed. Null if the server drew it. */
    chosenBy: text('chosen_by').$type<'app' | 'player'>(),
    /** The player who made the round or the day's first attempt, and what they sent with it. */
    maker: bigint('maker', NUMBER),
    metadata: json('metadata').$type<Record<string, string>>(),
    /** True until the event of its closing is in the feed. */
    unannounced: boolean('unannounced').notNull().default(false),

    publicId: key('public_id'),
    createdAt: timestamp('created_at', TIME),

    date: date('date'),
    /** Days since the first of its series, from 1. Null until someone has begun it, as is `draw`. */
    number: integer('number'),
    /** Its place in the order in which the series was drawn, from 1. Two draws that overlap cannot both be stored. */
    draw: integer('draw'),
    /** When its date ends, and the earliest that the next may: see `play/dailies/calendar.ts`. */
    endsAt: timestamp('ends_at', TIME),
    nextEndsAt: timestamp('next_ends_at', TIME),
    /** When to look for its winners who have yet to finish the next date's. Null once that is done. */
    remindAt: timestamp('remind_at', TIME),
    /** A hash of its answer. */
    answer: text('answer'),
    /** No answer comes twice in one cycle. */
    cycle: integer('round').notNull().default(1),
  },
  (table) => [
    uniqueIndex('dailies_by_date').on(table.appId, table.kind, table.groupId, table.variant, table.date),
    uniqueIndex('dailies_by_draw').on(table.appId, table.kind, table.groupId, table.variant, table.draw),
    index('dailies_by_maker').on(table.maker, table.closesAt).where(sql`maker is not null`),
    index('dailies_to_announce').on(table.closesAt).where(sql`unannounced`),
    index('dailies_to_remind').on(table.remindAt).where(sql`remind_at is not null`),
    uniqueIndex('rounds_by_id').on(table.publicId).where(sql`public_id is not null`),
    index('rounds_by_group').on(table.appId, table.kind, table.groupId, table.id).where(sql`public_id is not null`),
    index('rounds_by_closing')
      .on(table.appId, table.kind, table.groupId, table.closesAt)
      .where(sql`public_id is not null`),
  ],
);

/** The columns of a game that are set when it is created. */
const fixedColumns = {
  appId: key('app_id').notNull(),
  kind: key('kind').notNull(),
  variant: key('variant').notNull(),
  groupId: key('group_id'),
  maker: bigint('maker', NUMBER),
  rulesVersion: integer('rules_version').notNull(),
  seed: text('seed').notNull(),
  options: json('options').$type<object>().notNull(),
  dictionaryId: text('dictionary_id'),
  metadata: json('metadata').$type<Record<string, string>>(),
  assists: boolean('assists').notNull(),
  moveSeconds: integer('move_seconds'),
  code: key('code'),
  dailyDate: date('daily_date'),
  /** For an attempt at a daily or a round: the `id`, `number` and `publicId` of its row in `dailies`. */
  dailyId: bigint('daily_id', NUMBER),
  dailyNumber: integer('daily_number'),
  roundId: key('round_id'),
  /** When the last chance to play that puzzle ends. Only closing a round early changes it. */
  closesAt: timestamp('closes_at', TIME),
  /** The zones in which it is dated for leaderboards, kept so that a recount dates it alike. */
  appZone: text('app_zone').notNull(),
  groupZone: text('group_zone'),
  rematchOf: key('rematch_of'),
  /** Counts the ranked games of the variant that its maker's token has had a place for. Null for any other game. */
  rankedNumber: integer('ranked_number'),
  createdAt: timestamp('created_at', TIME).notNull(),
};

/** The columns of a game that follow from its ledger. Every write sets them all. */
const changingColumns = {
  /** How many ledger entries there are. Every write is guarded by it. */
  version: integer('version').notNull(),
  step: integer('step').notNull(),
  /** How many turns stand, less any undone. It names the stream of chance. */
  turn: integer('turn').notNull(),
  status: key('status').$type<Status>().notNull(),
  seats: json('seats').$type<readonly Seat[]>().notNull(),
  waitingOn: json('waiting_on').$type<number[]>().notNull(),
  state: json('state').$type<object>().notNull(),
  undo: json('trail').$type<UndoStack>(),
  ranked: boolean('ranked').notNull(),
  /** Whether it goes into stats when it ends. */
  counted: boolean('counted').notNull(),
  unrankedBy: text('unranked_by').$type<UnrankedBy>(),
  /** The seats that have moved, while the game goes on. */
  movedSeats: json('moved_seats').$type<number[]>().notNull().default([]),
  /** Null unless it is a team game. */
  movers: json('movers').$type<readonly Mover[]>(),
  hintsUsed: integer('hints_used').notNull(),
  winners: json('winners').$type<number[]>().notNull(),
  /** Each seat's score, once it has ended. A list reads this, since a state can be megabytes. */
  scores: json('scores').$type<(number | null)[]>(),
  endReason: text('end_reason').$type<EndReason>(),
  deadline: timestamp('deadline', TIME),
  activeAt: timestamp('active_at', TIME).notNull(),
  finishedAt: timestamp('finished_at', TIME),
  /** The app has taken it out of every figure since it ended. */
  voided: boolean('voided').notNull().default(false),
};

/** The columns of a finished game that do not follow from its ledger. Each is set once, and is null until then. */
const lateColumns = {
  /** What a rated game did to ratings. The tallies set it when the game ends. */
  ratings: json('ratings').$type<GameRatings>(),
  voidReason: text('void_reason'),
  /** The statement that creates the rematch sets it. */
  rematchId: key('rematch_id'),
};

/** It had a place among a token's ranked games, and has not given that to a later one. */
export const WITHIN_LIMIT = sql`ranked_number is not null and unranked_by is distinct from 'game-limit'`;

const IS_DAILY = sql`(daily_date is not null)`;

// The tables below are written by every move, so they have no foreign keys: each would lock a row that all games share.

export const games = umpire.table(
  'games',
  {
    id: key('id').primaryKey(),
    /** The order of creation. Unlike the id it is no secret, so cursors may hold it. */
    number: bigint('number', NUMBER).generatedByDefaultAsIdentity(),

    ...fixedColumns,
    ...changingColumns,
    ...lateColumns,

    /** The order in which games entered the tallies, on which streaks and ratings depend. */
    finishOrder: bigint('finish_order', NUMBER),
    /** False for a daily whose player had begun that date's in another group. Null for other games, and before schema 5. */
    firstDaily: boolean('first_daily'),
  },
  // Only a game with a clock changes an indexed column on an ordinary move, so Postgres can update the rest in place.
  // The room for that is a fillfactor, which Drizzle cannot declare: it is in the migrations alone.
  (table) => [
    uniqueIndex('games_by_number').on(table.number),
    // Lists read these four: see `play/store/listing.ts`.
    index('games_by_kind').on(table.appId, table.kind, table.status, IS_DAILY, table.createdAt, table.number),
    index('games_by_variant').on(
      table.appId,
      table.variant,
      table.kind,
      table.status,
      IS_DAILY,
      table.createdAt,
      table.number,
    ),
    index('games_by_group')
      .on(table.appId, table.groupId, table.kind, table.status, IS_DAILY, table.createdAt, table.number)
      .where(sql`group_id is not null`),
    index('games_by_group_variant')
      .on(table.appId, table.groupId, table.variant, table.kind, table.status, IS_DAILY, table.createdAt, table.number)
      .where(sql`group_id is not null`),
    uniqueIndex('games_by_code').on(table.appId, table.code).where(sql`code is not null and finished_at is null`),
    uniqueIndex('games_one_daily')
      .on(table.maker, table.dailyDate, table.kind, table.variant, sql`coalesce(group_id, '')`)
      .where(sql`daily_date is not null`),
    uniqueIndex('games_first_daily')
      .on(table.maker, table.dailyDate, table.kind, table.variant)
      .where(sql`first_daily`),
    uniqueIndex('games_by_ranked_number')
      .on(table.maker, table.kind, table.variant, table.rankedNumber)
      .where(WITHIN_LIMIT),
    uniqueIndex('games_one_attempt').on(table.roundId, table.maker).where(sql`round_id is not null`),
    index('games_unfinished_dailies')
      .on(table.dailyId, table.number)
      .where(sql`daily_id is not null and finished_at is null`),
    uniqueIndex('games_one_team')
      .on(table.appId, table.groupId, table.kind)
      .where(sql`movers is not null and finished_at is null`),
    index('games_of_teams').on(table.appId, table.groupId, table.kind, table.number).where(sql`movers is not null`),
    uniqueIndex('games_one_rematch').on(table.rematchOf).where(sql`rematch_of is not null`),
    index('games_by_deadline').on(table.deadline).where(sql`deadline is not null`),
    index('games_unfinished').on(table.createdAt).where(sql`finished_at is null`),
  ],
);

export const finishOrder = umpire.sequence('finish_order');

/**
 * Append-only. Each entry also carries the events that it caused, which makes this table the feed. Events of no
 * game have rows too: see `play/dailies/announcements.ts`.
 */
export const ledger = umpire.table(
  'ledger',
  {
    game: bigint('game', NUMBER).notNull(),
    /** The id of the transaction that wrote it, plus the feed's `shift`. */
    position: bigint('position', NUMBER).notNull(),
    at: timestamp('at', TIME).notNull(),
    /** The game's version with this entry. */
    version: integer('version').notNull(),
    step: integer('step').notNull(),
    appId: key('app_id').notNull(),
    status: text('status').$type<Status>().notNull(),
    waitingOn: json('waiting_on').$type<number[]>().notNull(),
    entry: json('entry').$type<Entry>().notNull(),
    events: json('events').$type<GameEvent[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.game, table.version] }),
    index('ledger_feed').on(table.appId, table.position, table.game, table.version),
  ],
);

/** Who has to do with which game: those seated, those invited, and a challenge's maker, who has no seat. */
export const participants = umpire.table(
  'participants',
  {
    player: bigint('player', NUMBER).notNull(),
    game: bigint('game', NUMBER).notNull(),
    /** The feed position of the game's end, or null while it goes on. */
    endedAt: bigint('ended_at', NUMBER),
    /** The feed position of its void, which is the only event that can follow the end. */
    voidedAt: bigint('voided_at', NUMBER),
    seat: integer('seat'),

    // Copied from the game, so that a list of a player's games reads one index. A game in no group has an empty id.
    kind: key('kind'),
    variant: key('variant'),
    groupId: key('group_id'),
    status: key('status').$type<Status>(),
    daily: boolean('daily'),
    createdAt: timestamp('created_at', TIME),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.game] }),
    index('participants_by_end').on(table.player, table.endedAt),
    index('participants_by_void').on(table.player, table.voidedAt).where(sql`voided_at is not null`),
    index('participants_finished')
      .on(
        table.player,
        table.kind,
        table.variant,
        table.groupId,
        table.status,
        table.daily,
        table.createdAt,
        table.game,
      )
      .where(sql`ended_at is not null`),
  ],
);

/** Idempotency records. The reply is not kept: the ledger gives the game as it stood at `version`. */
export const receipts = umpire.table(
  'receipts',
  {
    appId: key('app_id').notNull(),
    /** A hash of the Idempotency-Key and its owner. */
    key: key('key').notNull(),
    /** A hash of what was asked. */
    request: text('request').notNull(),
    gameId: text('game_id').notNull(),
    version: integer('version').notNull(),
    extra: json('extra').$type<Extra>(),
    createdAt: timestamp('created_at', TIME).notNull(),
  },
  (table) => [primaryKey({ columns: [table.appId, table.key] }), index('receipts_by_age').on(table.createdAt)],
);

export const tallies = umpire.table(
  'tallies',
  {
    appId: key('app_id').notNull(),
    /** What is counted: see `stats/scope-keys.ts`. */
    scopeKey: key('sheet').notNull(),
    /** A player's number, or for totals the number of a shard. */
    holder: bigint('holder', NUMBER).notNull(),
    counts: json('counts').$type<Counts>().notNull(),
    /** On a leaderboard, the holder's place: lower is better. */
    first: doublePrecision('first'),
    second: doublePrecision('second'),
    /** The same three for dailies alone. They share the row, so that a daily's end writes no more rows than any other. */
    dailies: json('dailies').$type<Counts>(),
    dailyFirst: doublePrecision('daily_first'),
    dailySecond: doublePrecision('daily_second'),
    /** A copy of the holder's, which keeps the row out of the boards' indexes. */
    banned: boolean('banned').notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.appId, table.scopeKey, table.holder] }),
    index('tallies_by_place')
      .on(table.appId, table.scopeKey, table.first, table.second, table.holder)
      .where(sql`first is not null and not banned`),
    index('tallies_by_daily_place')
      .on(table.appId, table.scopeKey, table.dailyFirst, table.dailySecond, table.holder)
      .where(sql`daily_first is not null and not banned`),
    index('tallies_of_players').on(table.holder, table.scopeKey).where(sql`sheet like '%/players'`),
    index('tallies_by_player').on(table.holder).where(sql`sheet not like '%/totals'`),
  ],
);

/** The finished attempts at each daily and round, less the voided ones, with all that a list of them shows. */
export const dailyResults = umpire.table(
  'daily_results',
  {
    gameId: key('game_id').primaryKey(),
    daily: bigint('daily', NUMBER).notNull(),
    /** The outcome and the score: see `play/dailies/scores.ts`. */
    result: key('result').notNull(),
    /** Its place among equal results. */
    order: bigint('finish_order', NUMBER).notNull(),
    banned: boolean('banned').notNull(),
    player: bigint('player', NUMBER),
    seconds: doublePrecision('seconds'),
    share: text('share'),
    hardMode: boolean('hard_mode'),
    /** The dates in a row, up to this one, on which the player won in this series. Null in a round. */
    streak: integer('streak'),
  },
  (table) => [
    index('daily_results_by_place').on(table.daily, table.banned, table.result, table.order),
    index('daily_results_by_streak').on(table.daily, table.streak, table.player).where(sql`streak > 0`),
  ],
);

/** How many rows of `daily_results` have each result, less those of banned players, and how many attempts began and ended. */
export const dailyTotals = umpire.table(
  'daily_totals',
  {
    daily: bigint('daily', NUMBER).notNull(),
    result: key('result').notNull(),
    attempts: integer('attempts').notNull(),
  },
  (table) => [primaryKey({ columns: [table.daily, table.result] })],
);

/** A player's part in each counted game that is not voided: all that it takes to count their own figures again. */
export const results = umpire.table(
  'results',
  {
    appId: key('app_id').notNull(),
    player: bigint('player', NUMBER).notNull(),
    kind: key('kind').notNull(),
    /** A daily's own date, or else the date of the end in the app's time zone. */
    appDate: date('app_date').notNull(),
    finishOrder: bigint('finish_order', NUMBER).notNull(),
    gameId: text('game_id').notNull(),
    finishedAt: timestamp('finished_at', TIME).notNull(),
    variant: key('variant').notNull(),
    groupId: key('group_id'),
    groupDate: date('group_date'),
    daily: boolean('daily').notNull(),
    /** Not the player's first daily of its date and variant, so the app's board of dailies leaves it out. */
    laterDaily: boolean('later_daily').notNull().default(false),
    ranked: boolean('ranked').notNull(),
    outcome: text('outcome').$type<Outcome>().notNull(),
    score: doublePrecision('score'),
    points: doublePrecision('points').notNull().default(0),
    /** By each other player's number, the outcome as between the two. */
    rivals: json('rivals').$type<Readonly<Record<string, Outcome>>>(),
    level: json('level').$type<LevelResult>(),
    /** For a rated game, the player's ratings just after it, in the order of `scopesOf`. */
    ratings: json('ratings').$type<readonly (RatingStep & Glicko)[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.appId, table.player, table.kind, table.appDate, table.finishOrder] }),
    index('results_rated').on(table.appId, table.player, table.kind, table.finishOrder).where(sql`ratings is not null`),
  ],
);

/** The apps and kinds whose figures a migration has outdated. The first server to start with the kind recounts them. */
export const dueRecounts = umpire.table(
  'due_recounts',
  { appId: key('app_id').notNull(), kind: key('kind').notNull() },
  (table) => [primaryKey({ columns: [table.appId, table.kind] })],
);

export const progress = umpire.table(
  'progress',
  {
    player: bigint('player', NUMBER)
      .notNull()
      .references(() => players.number, { onDelete: 'cascade' }),
    kind: key('kind').notNull(),
    data: json('data').$type<object>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.kind] })],
);

/** One row. Transaction ids belong to one cluster, so data that has moved needs a new epoch and a new shift. */
export const feed = umpire.table('feed', {
  epoch: text('epoch').primaryKey(),
  /** Identifies the cluster, the database and the ledger table in it: see `events/epoch.ts`. */
  home: text('home').notNull(),
  shift: bigint('shift', NUMBER).notNull(),
});

export const webhooks = umpire.table(
  'webhooks',
  {
    id: key('id').primaryKey(),
    appId: key('app_id')
      .notNull()
      .references(() => apps.id),
    url: text('url').notNull(),
    filter: json('filter').$type<EventFilter>().notNull(),
    /** It signs deliveries, so unlike a key it cannot be kept as a hash. */
    secret: text('secret').notNull(),
    /** Those that it replaced, newest first. Each also signs until its time. */
    oldSecrets: json('old_secrets').$type<{ secret: string; until: string }[]>().notNull(),
    /** The receiver has taken every event before it. */
    place: json('place').$type<Place>().notNull(),
    /** The lease of the instance that delivers to it. */
    lease: key('lease'),
    /** No try is made before it. */
    dueAt: timestamp('due_at', TIME).notNull().defaultNow(),
    disabled: text('disabled').$type<DisabledReason>(),
    /** How many tries in a row have failed. */
    failures: integer('failures').notNull().default(0),
    failingSince: timestamp('failing_since', TIME),
    failure: json('failure').$type<WebhookFailure>(),
    failedAt: timestamp('failed_at', TIME),
    deliveredAt: timestamp('delivered_at', TIME),
    createdAt: timestamp('created_at', TIME).notNull().defaultNow(),
  },
  (table) => [index('webhooks_by_app').on(table.appId)],
);
export type Webhook = Readonly<typeof webhooks.$inferSelect>;

/** A row for each instance that is delivering to webhooks. */
export const webhookLeases = umpire.table('webhook_leases', {
  id: key('id').primaryKey(),
  until: timestamp('until', TIME).notNull(),
});

const { number: _number, finishOrder: _finishOrder, firstDaily: _firstDaily, ...gameColumns } = getTableColumns(games);
export const GAME_COLUMNS = gameColumns;

/** A game as the referee holds it. */
export type Game = Readonly<Pick<typeof games.$inferSelect, keyof typeof GAME_COLUMNS>>;

export type ChangingField = keyof typeof changingColumns;
// `Object.keys` forgets the keys' type.
export const CHANGING_FIELDS = Object.keys(changingColumns) as ChangingField[];
export type FixedFields = Omit<Game, ChangingField | keyof typeof lateColumns>;

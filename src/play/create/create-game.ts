import { randomInt } from 'node:crypto';
import type { App } from '../../accounts/caller.ts';
import type { Group } from '../../accounts/groups.ts';
import { KeyedQueue } from '../../db/keyed-queue.ts';
import type { Orm } from '../../db/orm.ts';
import type { Entry, Seat } from '../../db/records.ts';
import type { FixedFields, Game } from '../../db/schema.ts';
import type { Dictionaries } from '../../dictionaries/dictionaries.ts';
import type { Clock } from '../../lib/calendar.ts';
import { randomId } from '../../lib/ids.ts';
import { range } from '../../lib/lists.ts';
import { unrank } from '../actions.ts';
import { startGame } from '../apply-entry.ts';
import { type CommitLoop, retryOnConflict } from '../commit-loop.ts';
import { type NewCounting, without } from '../counting.ts';
import { roundAttemptId } from '../dailies/rounds.ts';
import type { Round } from '../dailies/store.ts';
import type { ActionResult, IdempotencyKey } from '../idempotency.ts';
import type { LoadedRules } from '../loaded-rules.ts';
import { isTeamGame } from '../seats.ts';
import { dailyAttemptId, rematchId, teamGameId } from '../store/lookups.ts';
import { placeFor } from './limits.ts';

/** A game to create. Nothing here is checked against a caller's rights, so the server can create games of its own. */
export interface GameSpec extends LoadedRules {
  readonly app: App;
  /** The kind's own options, and what its `configure` made of them. */
  readonly options: object;
  readonly setup: object;
  readonly variant: string;
  readonly seats: readonly Seat[];
  readonly counting: NewCounting;
  readonly assists: boolean;
  /** The number of the player who asked for it. */
  readonly maker?: number | undefined;
  readonly group?: Group | undefined;
  /** The daily or round at which it is an attempt. */
  readonly puzzle?: Round | undefined;
  readonly rulesVersion?: number | undefined;
  readonly seed?: string | undefined;
  readonly metadata?: Record<string, string> | undefined;
  readonly moveSeconds?: number | undefined;
  /** The id of the finished game that it follows. */
  readonly rematchOf?: string | undefined;
}

/**
 * A player has one attempt at a daily or a round, a game has one rematch, and a group one unfinished team game of a
 * kind. If that game exists, `onExisting` may act on it, and it is the result, whose `extra` says that it existed.
 */
export type CreateGame = (
  spec: GameSpec,
  key?: IdempotencyKey | null,
  onExisting?: (game: Game) => Entry | null,
) => Promise<ActionResult>;

interface CreatorDeps {
  readonly orm: Orm;
  readonly commitLoop: CommitLoop;
  readonly dictionaries: Dictionaries;
  readonly now: Clock;
}

// No vowels, so that a code never spells a word.
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 4;

export function gameCreator(deps: CreatorDeps): CreateGame {
  // A player's requests take turns. Sent at once, they would all ask for the same place, and be tried again.
  const limited = new KeyedQueue();
  return async (spec, key = null, onExisting = () => null) => {
    if (spec.dictionary !== null) await deps.dictionaries.keep(spec.dictionary);
    const create = (): Promise<ActionResult> => retryOnConflict(() => tryCreating(deps, spec, key, onExisting));
    return spec.counting.limit ? limited.run(String(spec.maker), create) : create();
  };
}

/** Null if another game has just taken its code or its place. */
async function tryCreating(
  { orm, commitLoop, now }: CreatorDeps,
  spec: GameSpec,
  key: IdempotencyKey | null,
  onExisting: (game: Game) => Entry | null,
): Promise<ActionResult | null> {
  const { setup, seats, maker } = spec;
  const { limit, ...asked } = spec.counting;
  const createdAt = now();
  const place =
    limit && maker !== undefined ? await placeFor(limit, { orm, spec, player: maker, now: createdAt }) : null;
  const counting = limit && place === null ? without(asked, limit, 'in stats') : asked;
  const fixed = fixedFieldsOf(spec, place?.rankedNumber ?? null, createdAt);
  const by = isTeamGame(spec) ? maker : undefined;
  const first = startGame(spec, fixed, { type: 'create', setup, seats, by, ...counting });
  const created = await commitLoop.commit(spec, null, first, key);
  if (created !== null) {
    // Only now, so that a request that is repeated or refused displaces nothing.
    for (const id of place?.displaced ?? [])
      await commitLoop.run(id, (game) => ({ entry: unrank(game, 'game-limit') }));
    return created;
  }
  const existing = await existingId(orm, first.game);
  if (existing === undefined) return null;
  return commitLoop.run(existing, (game) => ({ entry: onExisting(game), extra: { type: 'existed' } }), { key });
}

async function existingId(orm: Orm, game: Game): Promise<string | undefined> {
  if (game.dailyDate !== null) return dailyAttemptId(orm, game);
  if (game.roundId !== null) return roundAttemptId(orm, game);
  const rematch = game.rematchOf === null ? undefined : await rematchId(orm, game.rematchOf);
  return rematch ?? (isTeamGame(game) ? teamGameId(orm, game) : undefined);
}

function fixedFieldsOf(spec: GameSpec, rankedNumber: number | null, createdAt: Date): FixedFields {
  const { app, rules, group, variant, puzzle } = spec;
  return {
    id: randomId(),
    appId: app.id,
    kind: rules.name,
    variant,
    groupId: group?.id ?? null,
    // A team game is the group's, and must not become its starter's `current`.
    maker: isTeamGame(spec) ? null : (spec.maker ?? null),
    rulesVersion: puzzle?.rulesVersion ?? spec.rulesVersion ?? rules.version,
    seed: puzzle?.seed ?? spec.seed ?? randomId(),
    options: spec.options,
    dictionaryId: spec.dictionary?.id ?? null,
    metadata: spec.metadata ?? null,
    assists: spec.assists,
    moveSeconds: spec.moveSeconds ?? null,
    code: spec.seats.some((seat) => seat.type === 'open') ? newCode() : null,
    dailyDate: puzzle?.date ?? null,
    dailyId: puzzle?.id ?? null,
    dailyNumber: puzzle?.number ?? null,
    roundId: puzzle?.publicId ?? null,
    closesAt: puzzle?.closesAt ?? null,
    appZone: app.timeZone,
    groupZone: group?.timeZone ?? null,
    rematchOf: spec.rematchOf ?? null,
    rankedNumber,
    createdAt,
  };
}

function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
    .join('');
}

// Rounds that a caller opens: making, finding and listing them.

import { and, desc, eq, gt, isNotNull, isNull, lt, lte, ne, type SQL, sql } from 'drizzle-orm';
import { type Caller, requireGroup } from '../../accounts/caller.ts';
import { lockPlayers } from '../../db/locks.ts';
import { type Orm, shortTransaction } from '../../db/orm.ts';
import { dailies, type FixedFields, games, receipts } from '../../db/schema.ts';
import { makeCursor, type Page, type PageRequest, pageOf, serialAfter } from '../../input/paging.ts';
import { daysBefore } from '../../lib/calendar.ts';
import { ID_PATTERN } from '../../lib/ids.ts';
import { problem } from '../../messages/problem.ts';
import { excerpt } from '../../text/safe-text.ts';
import { isRushed } from '../counting.ts';
import type { IdempotencyKey } from '../idempotency.ts';
import { inGroup, type Round } from './store.ts';

/** A round that a caller opened. */
export type OwnRound = Round & { readonly publicId: string; readonly createdAt: Date };

/** Which rounds a request is about. */
export interface RoundSearch {
  readonly caller: Caller;
  readonly kind: string;
  readonly group?: string | undefined;
  readonly variant?: string | undefined;
}

/** A player's in all, and the key's in each group and kind. */
export const MOST_OPEN_ROUNDS = { player: 10, app: 100 };

const isOwnRound = (round: Round): round is OwnRound => round.publicId !== null;
const IS_ROUND = isNotNull(dailies.publicId);
/** With `+ 0`, Postgres finds rounds by their closing and sorts them, rather than walk back through all older ones. */
const NEWEST = desc(sql`${dailies.id} + 0`);

/** Stores the round with its receipt, or throws if its maker has too many open. */
export function insertRound(
  orm: Orm,
  round: typeof dailies.$inferInsert & Pick<OwnRound, 'publicId' | 'createdAt' | 'maker'>,
  key: IdempotencyKey | null,
): Promise<void> {
  const { appId, maker, publicId, createdAt } = round;
  return shortTransaction(orm, async (tx) => {
    // No player has the number 0, so it stands for the apps' keys.
    await lockPlayers(tx, [appId], [maker ?? 0]);
    const theirs = maker === null ? and(inGroup(round), isNull(dailies.maker)) : eq(dailies.maker, maker);
    const most = MOST_OPEN_ROUNDS[maker === null ? 'app' : 'player'];
    if ((await tx.$count(dailies, and(IS_ROUND, theirs, gt(dailies.closesAt, createdAt)))) >= most) {
      throw problem('too-many-rounds', { most });
    }
    await keepReceipt(tx, key, publicId, createdAt);
    await tx.insert(dailies).values(round);
  });
}

/** As with a game, nothing is written under a key that has been used. */
export async function keepReceipt(tx: Orm, key: IdempotencyKey | null, id: string, createdAt: Date): Promise<void> {
  if (key === null) return;
  const receipt = { ...key, gameId: id, version: 0, createdAt };
  const kept = await tx.insert(receipts).values(receipt).onConflictDoNothing().returning({ key: receipts.key });
  if (kept.length === 0) throw problem('idempotency-key-reused', {});
}

function matching({ caller, kind, group, variant }: RoundSearch): SQL | undefined {
  const ofVariant = variant === undefined ? undefined : eq(dailies.variant, variant);
  return and(IS_ROUND, inGroup({ appId: caller.app.id, kind, groupId: group ?? '' }), ofVariant);
}

/** By its id, or in a group `current`, the newest that is open, or `latest`, the one that closed last. */
export async function findRound(orm: Orm, search: RoundSearch, id: string, now: Date): Promise<OwnRound> {
  const { caller, kind, group, variant } = search;
  const first = async (condition: SQL | undefined, ...order: SQL[]): Promise<OwnRound | undefined> =>
    (
      await orm
        .select()
        .from(dailies)
        .where(condition)
        .orderBy(...order)
        .limit(1)
    ).find(isOwnRound);
  if (id === 'current' || id === 'latest') {
    if (group === undefined) throw problem('invalid-request:round-group', { round: id }, 'group');
    requireGroup(caller, group);
    const found = await (id === 'current'
      ? first(and(matching(search), gt(dailies.closesAt, now)), NEWEST)
      : first(and(matching(search), lte(dailies.closesAt, now)), desc(dailies.closesAt), desc(dailies.id)));
    if (found === undefined) throw problem(`not-found:${id}-round`, { kind: variant ?? kind });
    return found;
  }
  const isIt = and(eq(dailies.publicId, id), eq(dailies.appId, caller.app.id), eq(dailies.kind, kind));
  const found = ID_PATTERN.test(id) ? await first(isIt) : undefined;
  if (found === undefined) throw problem('not-found:round', { round: excerpt(id) });
  if (found.groupId !== '') requireGroup(caller, found.groupId);
  if (group !== undefined && group !== found.groupId)
    throw problem('invalid-request:round-field', { field: 'group' }, 'group');
  if (variant !== undefined && variant !== found.variant) {
    throw problem('invalid-request:round-field', { field: 'variant' }, 'variant');
  }
  return found;
}

/**
 * Refuses a maker who plays their own round if it is very short, or who goes first when nobody played their last one.
 * They could otherwise try round after round, and leave open the one in which they were lucky.
 */
export async function requireFairStart(orm: Orm, caller: Caller, round: OwnRound): Promise<void> {
  if (caller.hasKey || round.maker !== caller.player?.number) return;
  if (isRushed(round, caller)) throw problem('forbidden:rushed-round', {});
  if (round.groupId === '') return;
  const attemptsAt = (id: string | null, who?: SQL): Promise<number> =>
    orm.$count(games, and(sql`${games.roundId} = ${id}`, who));
  const isRecent = gt(dailies.closesAt, daysBefore(round.createdAt, 1));
  const [last] = await orm
    .select({ id: dailies.publicId })
    .from(dailies)
    .where(
      and(
        IS_ROUND,
        eq(dailies.maker, round.maker),
        isRecent,
        eq(dailies.groupId, round.groupId),
        lt(dailies.id, round.id),
      ),
    )
    .orderBy(NEWEST)
    .limit(1);
  if (last === undefined || (await attemptsAt(last.id, ne(games.maker, round.maker))) > 0) return;
  if ((await attemptsAt(round.publicId)) === 0) throw problem('forbidden:first-again', {});
}

/** For a new attempt that the store has refused: the one that its player already has. It throws if the round has closed. */
export async function roundAttemptId(orm: Orm, attempt: FixedFields): Promise<string | undefined> {
  const { roundId, maker, createdAt } = attempt;
  const [found] = await orm
    .select({ id: games.id, closesAt: dailies.closesAt, unannounced: dailies.unannounced })
    .from(dailies)
    .leftJoin(games, sql`(${games.roundId}, ${games.maker}) = (${roundId}, ${maker})`)
    .where(sql`${dailies.publicId} = ${roundId}`);
  if (found?.id != null) return found.id;
  const isOpen =
    found?.unannounced && createdAt < found.closesAt && Number(found.closesAt) === Number(attempt.closesAt);
  if (!isOpen) throw problem('round-closed', {});
  return undefined;
}

/** Newest first. The id of a round in no group is its invitation, so there a token lists only its own. */
export async function listRounds(
  orm: Orm,
  search: RoundSearch & { readonly open?: boolean | undefined },
  page: PageRequest,
  now: Date,
): Promise<Page<OwnRound>> {
  const { caller, group, open } = search;
  const before = serialAfter('rounds', page);
  const found = await orm
    .select()
    .from(dailies)
    .where(
      and(
        matching(search),
        group === undefined && !caller.hasKey ? eq(dailies.maker, caller.player?.number ?? 0) : undefined,
        open === undefined ? undefined : (open ? gt : lte)(dailies.closesAt, now),
        before === undefined ? undefined : lt(dailies.id, before),
      ),
    )
    .orderBy(open ? NEWEST : desc(dailies.id))
    .limit(page.limit + 1);
  return pageOf(found.filter(isOwnRound), page.limit, ({ id }) => makeCursor('rounds', [id]));
}

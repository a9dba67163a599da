// Closing a round before its time.
import { and, eq, gt, isNull, ne, sql } from 'drizzle-orm';
import type { Caller } from '../../accounts/caller.ts';
import { type Orm, shortTransaction } from '../../db/orm.ts';
import { dailies, games } from '../../db/schema.ts';
import type { Clock } from '../../lib/calendar.ts';
import { chunked } from '../../lib/lists.ts';
import { problem } from '../../messages/problem.ts';
import type { Action, CommitLoop } from '../commit-loop.ts';
import { type Idempotency, idempotencyKeyOf } from '../idempotency.ts';
import { findRound, keepReceipt, type OwnRound, type RoundSearch } from './rounds.ts';
import type { Round } from './store.ts';

const ENDED_AT_ONCE = 200;

interface ClosingDeps {
  readonly orm: Orm;
  readonly commitLoop: CommitLoop;
  readonly idempotency: Idempotency;
  readonly now: Clock;
}

/** If this instance dies before it has ended the unfinished attempts, their clocks end them. */
export async function closeRound(
  { orm, commitLoop, idempotency, now }: ClosingDeps,
  search: RoundSearch,
  asked: string,
  header: string | undefined,
): Promise<OwnRound> {
  const { caller, kind, group, variant } = search;
  const key = idempotencyKeyOf(caller, header, null, [kind, 'close', asked, group, variant]);
  // The receipt says which round was meant. Closing that one again does no harm.
  const id = await idempotency.idOnce(key, async () => {
    const found = await findRound(orm, search, asked, now());
    if (!caller.hasKey) await requireMayClose(orm, caller, found, now());
    await keepReceipt(orm, key, found.publicId, now());
    return found.publicId;
  });
  const round = await findRound(orm, search, id, now());
  const { player } = caller;
  if (player !== null) await onUnfinished(orm, round, (game) => commitLoop.run(game, cutShortBy(player.number)));
  await shortTransaction(orm, (tx) => moveClosing(tx, round, now()));
  const closed = await findRound(orm, search, id, now());
  // Reading a game applies a deadline that has passed.
  await onUnfinished(orm, closed, (game) => commitLoop.read(game));
  return closed;
}

/** A maker who is in the race could otherwise win it by stopping the others. */
async function requireMayClose(orm: Orm, { player }: Caller, round: OwnRound, now: Date): Promise<void> {
  if (player === null || round.maker !== player.number) throw problem('forbidden:close-round', {});
  if (round.closesAt <= now) return;
  const [own, rivals] = await Promise.all([
    orm.$count(games, and(eq(games.roundId, round.publicId), eq(games.maker, player.number))),
    orm.$count(games, and(eq(games.dailyId, round.id), ne(games.maker, player.number), isNull(games.finishedAt))),
  ]);
  if (own > 0 && rivals > 0) throw problem('forbidden:rivals-playing', {});
}

/** The closer's own attempt is left to be lost, or closing would be a way out of a defeat. */
function cutShortBy(closer: number): Action {
  return ({ finishedAt, maker }) => ({
    entry:
      finishedAt === null && maker !== closer ? { type: 'leave', seats: [0], reason: 'timeout', cutShort: true } : null,
  });
}

async function onUnfinished(orm: Orm, round: Round, end: (id: string) => Promise<unknown>): Promise<void> {
  const isUnfinished = and(eq(games.dailyId, round.id), isNull(games.finishedAt));
  const unfinished = await orm.select({ id: games.id }).from(games).where(isUnfinished);
  for (const some of chunked(unfinished, ENDED_AT_ONCE)) await Promise.all(some.map(({ id }) => end(id)));
}

/** The statement that writes games checks the round's closing and its attempts', so none goes on under the old time. */
async function moveClosing(tx: Orm, { id, publicId }: OwnRound, closesAt: Date): Promise<void> {
  const isOpen = and(eq(dailies.id, id), gt(dailies.closesAt, closesAt));
  if ((await tx.update(dailies).set({ closesAt }).where(isOpen).returning({ id: dailies.id })).length === 0) return;
  // Locked in the order in which batches of moves lock them.
  const attempts = tx.select({ id: games.id }).from(games).where(eq(games.roundId, publicId)).orderBy(games.id);
  const deadline = sql`case when ${games.finishedAt} is null then least(${games.deadline}, ${closesAt.toISOString()}::timestamptz) end`;
  await tx
    .update(games)
    .set({ closesAt, deadline })
    .where(sql`${games.id} = any(array(${attempts.for('no key update')}))`);
}

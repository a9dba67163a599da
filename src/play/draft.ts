import type { Game } from '../db/schema.ts';

// What the ledger adds up to. The rest of a game is fixed when it is created.
export const CHANGING = [
  'version',
  'step',
  'turn',
  'waitingOn',
  'state',
  'trail',
  'endReason',
  'deadline',
  'activeAt',
  'finishedAt',
] as const;
/** Most moves leave all of these alone, and none is ever null. */
export const SELDOM_CHANGING = ['status', 'seats', 'ranked', 'counted', 'moved', 'hintsUsed', 'winners'] as const;
type Changing = (typeof CHANGING | typeof SELDOM_CHANGING)[number];

export type Terms = Omit<Game, Changing>;

/** A game while one entry is being applied to it. Nobody else has it yet, so it can be changed in place. */
export type Draft = Terms & { -readonly [Field in Changing]: Game[Field] };

/** Field by field, which gives every game one shape. V8 spreads an object of this size many times more slowly. */
export function draftOf(terms: Terms, from: Pick<Game, Changing>): Draft {
  return {
    id: terms.id,
    appId: terms.appId,
    kind: terms.kind,
    variant: terms.variant,
    groupId: terms.groupId,
    maker: terms.maker,
    rulesVersion: terms.rulesVersion,
    seed: terms.seed,
    options: terms.options,
    dictionaryId: terms.dictionaryId,
    metadata: terms.metadata,
    assists: terms.assists,
    moveSeconds: terms.moveSeconds,
    code: terms.code,
    dailyDate: terms.dailyDate,
    closesAt: terms.closesAt,
    appZone: terms.appZone,
    groupZone: terms.groupZone,
    createdAt: terms.createdAt,
    version: from.version,
    step: from.step,
    turn: from.turn,
    status: from.status,
    seats: from.seats,
    waitingOn: from.waitingOn,
    state: from.state,
    trail: from.trail,
    ranked: from.ranked,
    counted: from.counted,
    moved: from.moved,
    hintsUsed: from.hintsUsed,
    winners: from.winners,
    endReason: from.endReason,
    deadline: from.deadline,
    activeAt: from.activeAt,
    finishedAt: from.finishedAt,
  };
}

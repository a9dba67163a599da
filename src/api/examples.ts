// The document's examples are played by the real rules, so they cannot go out of date.

import type { Seat } from '../db/records.ts';
import type { FixedFields } from '../db/schema.ts';
import { builtInDictionary, editionOf } from '../dictionaries/built-in.ts';
import type { Dictionary } from '../games/dictionary.ts';
import type { Rules } from '../games/rules.ts';
import { range } from '../lib/lists.ts';
import { unlessRefused } from '../messages/problem.ts';
import { type AppliedEntry, applyEntry, startGame } from '../play/apply-entry.ts';
import { seatedViewer } from '../play/viewer.ts';
import { type WireGame, wireGame } from './games/wire.ts';

export const EXAMPLE_ID = '3k9x2m7qv5h8w1z4c6b0n5t2r';
export const EXAMPLE_TIME = new Date('2026-03-14T09:26:53.000Z');
export const EXAMPLE_GROUP = {
  id: 'chess-club',
  name: 'Chess club',
  timeZone: 'America/New_York',
  aliases: [],
  metadata: null,
};
export const EXAMPLE_PLAYER = { id: 'ada', name: 'Ada' };
export const EXAMPLE_ROSTER = new Map([
  [0, { number: 0, ...EXAMPLE_PLAYER }],
  [1, { number: 1, id: 'bob', name: 'Bob' }],
]);

export function exampleDictionary(rules: Rules): Dictionary | null {
  return builtInDictionary(editionOf(rules.dictionaryOf?.(rules.examples.options) ?? '') ?? '') ?? null;
}

/** A game of the kind that is created, gets its example move, and is then given up. */
export function exampleEntries(rules: Rules): [created: AppliedEntry, moved: AppliedEntry, ended: AppliedEntry] {
  const { options, move } = rules.examples;
  const dictionary = exampleDictionary(rules);
  const { setup, variant } = unlessRefused(rules.configure(options, dictionary));
  const fixed: FixedFields = {
    id: EXAMPLE_ID,
    appId: '',
    kind: rules.name,
    variant,
    groupId: null,
    maker: 0,
    rulesVersion: rules.version,
    seed: 'example',
    options,
    dictionaryId: null,
    metadata: null,
    assists: true,
    moveSeconds: null,
    code: null,
    dailyDate: null,
    dailyId: null,
    dailyNumber: null,
    roundId: null,
    closesAt: null,
    appZone: 'UTC',
    groupZone: null,
    rematchOf: null,
    rankedNumber: null,
    createdAt: EXAMPLE_TIME,
  };
  const loaded = { rules, dictionary };
  const seats = range(rules.seats.min).map((player): Seat => ({ type: 'player', player }));
  const created = startGame(loaded, fixed, { type: 'create', setup, seats, ranked: true });
  const moved = applyEntry(loaded, created.game, { type: 'move', seat: 0, move }, EXAMPLE_TIME);
  const isOver = moved.game.finishedAt !== null;
  return [
    created,
    moved,
    isOver ? moved : applyEntry(loaded, moved.game, { type: 'leave', seats: [0], reason: 'resigned' }, EXAMPLE_TIME),
  ];
}

export function exampleGame(rules: Rules, stage: 0 | 1 | 2): WireGame {
  const { game } = exampleEntries(rules)[stage];
  return wireGame(rules, game, seatedViewer(game, 0), EXAMPLE_ROSTER);
}

// The costliest legal inputs that we know. `scale` is 10 for the largest, and 1 for a tenth of that.
import { randomBytes } from 'node:crypto';
import type { Orm } from '../../../src/db/orm.ts';
import { range } from '../../../src/lib/lists.ts';
import { largestBoard, repeatGuess } from '../../../test/support/large-games.ts';
import type { Caller } from './caller.ts';

/** A game that is still going, with a move that it will take. Its last move but one was sent under the key `old`. */
export interface LongGame {
  readonly path: string;
  readonly move: unknown;
  readonly oldRequest: readonly [request: string, body?: unknown];
}

export const OLD_KEY = { 'idempotency-key': 'old' };
export const han = (index: number): string => String.fromCodePoint(0x4e00 + index);

export async function longBoard(orm: Orm, player: Caller, scale: number, hard = false): Promise<LongGame> {
  const symbols = range(32).map(String);
  const { options, guess } = hard
    ? {
        options: { symbols, length: 32, maxGuesses: 1000, hardMode: true, feedback: 'positions', secret: symbols },
        guess: [...symbols.slice(1), '0'],
      }
    : largestBoard();
  const { id } = await player.ok('POST /v1/codebreaker/games', options);
  const path = `/v1/codebreaker/games/${id}`;
  await player.ok(`POST ${path}/moves`, { guess });
  await repeatGuess(orm, id, 99 * scale);
  await player.with(OLD_KEY).ok(`POST ${path}/moves`, { guess });
  await player.ok(`POST ${path}/moves`, { guess });
  return { path, move: { guess }, oldRequest: [`POST ${path}/moves`, { guess }] };
}

/** Sixteen boards share codebreaker's 1,000 guesses. */
export async function longBoards(player: Caller, scale: number): Promise<LongGame> {
  const { options, guess } = largestBoard();
  const { symbols, length } = options;
  const { id } = await player.ok('POST /v1/multiboard/games', {
    symbols,
    length,
    boards: 16,
    maxGuesses: 62,
    seed: 'long',
  });
  const path = `/v1/multiboard/games/${id}`;
  for (let left = 6 * scale; left > 0; left--) {
    await (left === 2 ? player.with(OLD_KEY) : player).ok(`POST ${path}/moves`, { guess });
  }
  return { path, move: { guess }, oldRequest: [`POST ${path}/moves`, { guess }] };
}

/** The player is walled in, and can wait for ever. */
export const litLayout = (scale: number): object => ({
  par: 99,
  grid: ['S#...........', '##...........', ...range(10).map(() => '.............'), '............G'],
  guards: range(scale).map((index) => ({ type: 'static', row: 8 + (index % 3), col: 2 + index, radius: 6 })),
});

/** It has no solution, and a great many states. */
export const hardLayout = (scale: number): object => ({
  grid: ['S............', ...range(10).map(() => '.............'), '...........##', '...........#G'],
  stones: scale / 2 < 1 ? 0 : 5,
  guards: [
    ...range(6).map((index) => ({ type: 'rotating', row: 2 + index, col: 2 + ((index * 5) % 10) })),
    ...range(4).map((index) => ({ type: 'chaser', row: 10, col: 1 + 2 * index, radius: 2 })),
  ].slice(0, scale),
});

/** A ledger that is nearly all undos and redos. */
export async function longRewind(player: Caller, kind: 'scoundrel' | 'stealth', scale: number): Promise<LongGame> {
  const isStealth = kind === 'stealth';
  const options = isStealth
    ? { layout: litLayout(scale) }
    : { deck: 'H2 H3 H4 H5 H6 H7 H8 H9 D2 D3 D4 D5 D6'.split(' ') };
  const path = `/v1/${kind}/games/${(await player.ok(`POST /v1/${kind}/games`, options)).id}`;
  for (const move of isStealth ? range(50).map(() => 'wait') : ['H2']) await player.ok(`POST ${path}/moves`, move);
  for (let left = 245 * scale; left > 0; left--) {
    await (left === 1 ? player.with(OLD_KEY) : player).ok(`POST ${path}/undo`);
    await player.ok(`POST ${path}/redo`);
  }
  return { path, move: isStealth ? 'wait' : 'H3', oldRequest: [`POST ${path}/undo`] };
}

/** Four wizards summon goblins that never attack. `p0` has the last move of the turn. */
export async function longDuel(app: Caller, scale: number): Promise<LongGame> {
  const seats = [1, 2, 3, 0];
  const opponents = [1, 2, 3].map((seat) => ({ type: 'player', id: `p${seat}` }));
  const path = `/v1/waving-hands/games/${(await app.as('p0').ok('POST /v1/waving-hands/games', { opponents, assists: true })).id}`;
  for (const { id } of opponents) await app.as(id).ok(`POST ${path}/join`);
  const moveOf = (turn: number, seat: number): string =>
    ['S S', 'F F', `W W w${seat}.left=none w${seat}.right=none`][turn % 3] ?? '';
  const turns = 49 * scale;
  for (const turn of range(turns + 1)) {
    for (const seat of turn < turns ? seats : seats.slice(0, -1)) {
      const player = app.as(`p${seat}`);
      await (turn === turns - 1 ? player.with(OLD_KEY) : player).ok(`POST ${path}/moves`, moveOf(turn, seat));
    }
  }
  return { path, move: moveOf(turns, 0), oldRequest: [`POST ${path}/moves`, moveOf(turns - 1, 0)] };
}

/** A pool that nearly fills a body. */
export const longSymbols = (scale: number): string[] => range(102 * scale).map((index) => `${'x'.repeat(56)}${index}`);

/** Symbols that each begin with the one before, and a guess that fails only at its end. */
export const nestedSymbols = (scale: number): { options: object; guess: string } => ({
  options: { length: 32, symbols: range(Math.round(6.4 * scale)).map((index) => 'ก'.repeat(index + 1)) },
  guess: `${'ก'.repeat(204 * scale)}x`,
});

/** Words that do not compress. */
export const longWords = (scale: number): string =>
  randomBytes(16 * 25_000 * scale)
    .toString('hex')
    .replace(/.{32}/g, '$&\n');

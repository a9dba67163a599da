// Every operation, with its largest input.
import type { Orm } from '../../../src/db/orm.ts';
import { range } from '../../../src/lib/lists.ts';
import type { Caller } from './caller.ts';
import {
  han,
  hardLayout,
  type LongGame,
  litLayout,
  longBoard,
  longDuel,
  longRewind,
  longWords,
  nestedSymbols,
  OLD_KEY,
} from './inputs.ts';

/** Sends a request, records its cost under its operation and `note`, and gives its JSON. It must have this status class. */
export type Measure = (
  caller: Caller,
  request: string,
  body?: unknown,
  note?: string,
  expected?: 2 | 4,
) => ReturnType<Caller['ok']>;

interface Scene {
  readonly orm: Orm;
  readonly guest: Caller;
  readonly scale: number;
  readonly measure: Measure;
}

const METADATA = { note: 'x'.repeat(1000) };

/** JSON, padded to a tenth of a body's limit or to all of it. */
const padded = (scale: number, body: object): string => JSON.stringify(body).padEnd(6500 * scale);

async function playOut({ measure }: Scene, player: Caller, kind: string, game: LongGame, note = ''): Promise<void> {
  const {
    path,
    move,
    oldRequest: [request, body],
  } = game;
  await measure(player, `GET ${path}`, undefined, note);
  await measure(player.with(OLD_KEY), request, body, `${note} an old key`);
  // A custom layout has no hints.
  await measure(player, `POST ${path}/hint`, undefined, note, kind === 'stealth' ? 4 : 2);
  if (kind === 'waving-hands') {
    await measure(player, `POST ${path}/preview`, move);
    await measure(player, `GET ${path}/history?limit=1`, undefined, 'one turn');
    await measure(player, `GET ${path}/history?limit=1000`);
  }
  await measure(player, `POST ${path}/moves`, move, note);
  if (kind === 'scoundrel' || kind === 'stealth')
    for (const action of ['undo', 'redo']) await measure(player, `POST ${path}/${action}`);
  await measure(player, `POST ${path}/resign`, undefined, note);
  if (kind === 'waving-hands') for (const rival of ['p1', 'p2']) await player.as(rival).ok(`POST ${path}/resign`);
  await measure(player, `GET ${path}/replay`, undefined, note);
  if (kind === 'codebreaker' || kind === 'scoundrel') await measure(player, `GET ${path}/analysis`, undefined, note);
}

async function games(scene: Scene): Promise<void> {
  const { orm, guest, scale, measure } = scene;
  const app = await guest.newApp();
  const [ada, bob] = [app.as('ada'), app.as('bob')];
  await playOut(scene, ada, 'codebreaker', await longBoard(orm, ada, scale));
  await playOut(scene, bob, 'codebreaker', await longBoard(orm, bob, scale, true), 'hard mode');
  for (const kind of ['scoundrel', 'stealth'] as const)
    await playOut(scene, app.as(kind), kind, await longRewind(app.as(kind), kind, scale));
  await playOut(scene, app.as('p0'), 'waving-hands', await longDuel(app, scale));

  const { options, guess } = nestedSymbols(scale);
  const nested = await ada.ok('POST /v1/codebreaker/games', options);
  await measure(ada, `POST /v1/codebreaker/games/${nested.id}/moves`, guess, 'a typed guess', 4);
  const duel = await ada.ok('POST /v1/waving-hands/games', { opponents: range(3).map(() => ({ type: 'bot' })) });
  await measure(ada, `POST /v1/waving-hands/games/${duel.id}/moves`, 'm1=w1 '.repeat(1000 * scale), 'a typed move', 4);
  await measure(ada, `POST /v1/waving-hands/games/${duel.id}/resign`, undefined, 'bots play on');

  const waiting = {
    codebreaker: { challenge: true, symbols: range(102 * scale).map((index) => `${'x'.repeat(56)}${index}`) },
    scoundrel: { challenge: true, seed: 'x'.repeat(102 * scale) },
    stealth: { challenge: true, layout: litLayout(scale) },
    'waving-hands': { opponents: [{ type: 'open' }, { type: 'open' }, { type: 'player', id: 'cy' }] },
  };
  for (const [kind, fields] of Object.entries(waiting)) {
    const { code } = await measure(ada, `POST /v1/${kind}/games`, padded(scale, { metadata: METADATA, ...fields }));
    await measure(bob, `POST /v1/${kind}/join`, padded(scale, { code }));
  }
  await measure(ada, 'POST /v1/waving-hands/games/current/bots', padded(scale, {}));
  await measure(app.as('cy'), 'POST /v1/waving-hands/games/current/join', padded(scale, {}));
  await ada.ok('POST /v1/waving-hands/games', { opponents: [{ type: 'player', id: 'cy' }] });
  await measure(app.as('cy'), 'POST /v1/waving-hands/games/current/decline', padded(scale, {}));
  await measure(ada, 'POST /v1/stealth/levels/1/skip', padded(scale, {}), '', 4);
}

async function tools({ guest, scale, measure }: Scene): Promise<void> {
  const marks = `a${'\u0301\u0323'.repeat(100 * scale)}`;
  await measure(guest, 'POST /v1/codebreaker/rate', {
    secret: [marks, ...range(31).map(han)],
    guess: range(32).map(han),
  });
  const clue = { guess: 'aabbccddee', rating: { exact: 1, present: 2 } };
  const puzzle = {
    length: 10,
    symbols: [...'abcdefghijklmnopqrstuvwxyz'],
    history: range(100 * scale).map(() => clue),
  };
  await measure(guest, 'POST /v1/codebreaker/solve', puzzle);
  await measure(guest, 'POST /v1/stealth/solve', { layout: hardLayout(scale) });
  const lists = ['/v1/stealth/levels', '/v1/waving-hands/spells', '/v1/kinds', '/healthz', '/readyz', '/metrics'];
  for (const path of lists) await measure(guest, `GET ${path}`);
}

async function dictionaries({ guest, scale, measure }: Scene): Promise<void> {
  const [ada, path] = [(await guest.newApp()).as('ada'), '/v1/codebreaker/dictionaries'];
  await measure(ada, `POST ${path}`, 'a\n'.repeat(400_000 * scale), 'one-letter lines', scale === 1 ? 2 : 4);
  await measure(ada, `POST ${path}`, `{"words":[${'1,'.repeat(400_000 * scale)}1]}`, 'numbers', 4);
  const { id } = await measure(ada, `POST ${path}`, longWords(scale));
  await measure(ada, 'POST /v1/codebreaker/games', { dictionary: id, allowDuplicates: true }, 'a large dictionary');
  await measure(ada, 'POST /v1/codebreaker/games/current/hint', undefined, 'a large dictionary');
  await measure(ada, `DELETE ${path}/${id}`);
  const longLetters = range(1024)
    .map((index) => han(index) + '\u20d0'.repeat(63))
    .join('\n');
  const { id: last } = await ada.ok(`POST ${path}`, longLetters);
  for (const _ of range(9 * scale)) await ada.ok(`POST ${path}`, longLetters);
  await measure(ada, `GET ${path}/${last}`);
  await measure(ada, `GET ${path}?limit=200`);
}

async function lists({ guest, scale, measure }: Scene): Promise<void> {
  const app = await guest.newApp();
  const wins = {
    codebreaker: [{ secret: 'rrrr' }, 'rrrr'],
    scoundrel: [{}],
    stealth: [{}],
    'waving-hands': [{}],
  } as const;
  for (const number of range(20 * scale)) {
    const player = app.as(String(number).padEnd(128, 'x'));
    for (const [kind, [fields, move]] of Object.entries(wins)) {
      await player.ok(`POST /v1/${kind}/games`, { ranked: true, metadata: METADATA, ...fields });
      await player.ok(`POST /v1/${kind}/games/current/${move ? 'moves' : 'resign'}`, move);
    }
  }
  for (const kind of Object.keys(wins)) {
    await measure(app, `GET /v1/${kind}/stats`);
    await measure(app, `GET /v1/${kind}/leaderboard?limit=200`);
  }
  await measure(app, `GET /v1/games?limit=${20 * scale}`);
  await measure(app, `GET /v1/events?limit=${100 * scale}`);
  await measure(app, 'GET /v1/events/stream');
}

async function accounts({ guest, scale, measure }: Scene): Promise<void> {
  const named = padded(scale, { name: 'é'.repeat(10 * scale) });
  const app = guest.with({ authorization: `Bearer ${(await measure(guest, 'POST /v1/apps', named)).key}` });
  await measure(app, 'GET /v1/apps/me');
  await measure(app, 'POST /v1/players', named);
  for (const path of ['/v1/groups/club', '/v1/players/ada']) {
    await measure(app, `PUT ${path}`, named);
    await measure(app, `GET ${path}`);
  }
  await measure(app, 'POST /v1/players/ada/tokens', {
    groups: range(10 * scale).map((group) => String(group).padEnd(128, 'x')),
  });
  for (const _ of range(20 * scale)) await app.as('ada').ok('POST /v1/codebreaker/games');
  await measure(app, 'DELETE /v1/players/ada');
  await measure(app, 'POST /v1/apps/me/key', padded(scale, {}));
}

export async function sendAll(scene: Scene): Promise<void> {
  for (const part of [games, tools, dictionaries, lists, accounts]) await part(scene);
}

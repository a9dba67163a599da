// Every operation, with its largest input.
import type { Orm } from '../../../src/db/orm.ts';
import { kinds } from '../../../src/games/kinds.ts';
import { addDays, dateAt } from '../../../src/lib/calendar.ts';
import { range } from '../../../src/lib/lists.ts';
import { startReceiver } from '../../../test/support/receiver.ts';
import type { Caller } from './caller.ts';
import {
  han,
  hardLayout,
  type LongGame,
  litLayout,
  longBoard,
  longBoards,
  longDuel,
  longRewind,
  longSymbols,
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

const KINDS = kinds.map(({ name }) => name);
const METADATA = { note: 'x'.repeat(1000) };

/** JSON, padded to a tenth of a body's limit or to all of it. */
const padded = (scale: number, body: object): string => JSON.stringify(body).padEnd(6500 * scale);

async function playOut(
  { scale, measure }: Scene,
  player: Caller,
  kind: string,
  game: LongGame,
  note = '',
): Promise<void> {
  const {
    path,
    move,
    oldRequest: [request, body],
  } = game;
  await measure(player, `GET ${path}`, undefined, note);
  await measure(player.with(OLD_KEY), request, body, `${note} an old key`);
  await measure(player, `POST ${path}/hint`, undefined, note);
  await measure(player, `GET ${path}?text=compact`, undefined, `${note} compact`);
  for (const format of ['svg', 'png']) await measure(player, `GET ${path}/picture.${format}`, undefined, note);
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
  await measure(player, `GET ${path}/positions?limit=200`, undefined, note);
  await measure(player, `POST ${path}/rematch`, undefined, note);
  await measure(player.asApp(), `POST ${path}/void`, { reason: 'x'.repeat(50 * scale) }, note);
}

async function games(scene: Scene): Promise<void> {
  const { orm, guest, scale, measure } = scene;
  const app = await guest.newApp();
  const [ada, bob] = [app.as('ada'), app.as('bob')];
  await playOut(scene, ada, 'codebreaker', await longBoard(orm, ada, scale));
  await playOut(scene, bob, 'codebreaker', await longBoard(orm, bob, scale, true), 'hard mode');
  await playOut(scene, app.as('di'), 'multiboard', await longBoards(app.as('di'), scale));
  for (const kind of ['scoundrel', 'stealth'] as const)
    await playOut(scene, app.as(kind), kind, await longRewind(app.as(kind), kind, scale));
  await playOut(scene, app.as('p0'), 'waving-hands', await longDuel(app, scale));

  await ada.ok('POST /v1/stealth/games', { layout: litLayout(scale) });
  await measure(ada, 'POST /v1/stealth/games/current/moves', 'wait '.repeat(20 * scale), 'several moves');

  const { options, guess } = nestedSymbols(scale);
  const nested = await ada.ok('POST /v1/codebreaker/games', options);
  await measure(ada, `POST /v1/codebreaker/games/${nested.id}/moves`, guess, 'a typed guess', 4);
  const duel = await ada.ok('POST /v1/waving-hands/games', { opponents: range(3).map(() => ({ type: 'bot' })) });
  await measure(ada, `POST /v1/waving-hands/games/${duel.id}/moves`, 'm1=w1 '.repeat(1000 * scale), 'a typed move', 4);
  await measure(ada, `POST /v1/waving-hands/games/${duel.id}/resign`, undefined, 'bots play on');

  const waiting = {
    codebreaker: { challenge: true, symbols: longSymbols(scale) },
    multiboard: { challenge: true, boards: 16, symbols: longSymbols(scale) },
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
  const lists = ['/v1/stealth/levels', '/v1/waving-hands/spells', '/v1/kinds', '/healthz', '/readyz'];
  await measure(guest.asAdmin(), 'GET /metrics');
  for (const path of [...lists, ...KINDS.map((kind) => `/v1/${kind}/rules`)]) await measure(guest, `GET ${path}`);
}

async function variants({ guest, scale, measure }: Scene): Promise<void> {
  const app = await guest.newApp();
  const largest = {
    codebreaker: { symbols: longSymbols(scale) },
    multiboard: { boards: 16, symbols: longSymbols(scale) },
    scoundrel: {},
    stealth: { layout: litLayout(scale) },
    'waving-hands': {},
  };
  for (const [kind, options] of Object.entries(largest)) {
    const [path, body] = [`/v1/${kind}/variants`, { options, description: 'x'.repeat(20 * scale) }];
    for (const number of range(5 * scale)) await app.ok(`PUT ${path}/v${number}`, body);
    await measure(app, `PUT ${path}/last`, body);
    await measure(app, `GET ${path}?limit=50`);
    await measure(app, `GET ${path}/last`);
    await measure(app, `DELETE ${path}/last`);
  }
}

async function dailies({ guest, scale, measure }: Scene): Promise<void> {
  const app = await guest.newApp();
  for (const kind of ['codebreaker', 'multiboard', 'scoundrel', 'stealth']) {
    const [days, rounds] = [`/v1/${kind}/dailies`, `/v1/${kind}/rounds`];
    const asked = padded(scale, { metadata: METADATA });
    for (const _ of range(9 * scale)) await app.ok(`POST ${rounds}`, asked);
    const { id: round } = await measure(app, `POST ${rounds}`, asked);
    for (const number of range(10 * scale)) {
      const player = app.as(String(number).padEnd(128, 'x'));
      await player.ok(`POST /v1/${kind}/games`, { daily: true });
      await player.ok(`POST /v1/${kind}/games/current/resign`);
      await player.ok(`POST /v1/${kind}/games`, { round });
    }
    await measure(app, `POST ${rounds}/${round}/close`, padded(scale, {}));
    for (const path of [`${days}/today`, `${rounds}/${round}`]) {
      await measure(app, `GET ${path}?limit=100`);
      for (const format of ['svg', 'png']) await measure(app, `GET ${path}/picture.${format}`);
    }
    for (const list of [days, rounds, `${days}/today/at-risk`]) await measure(app, `GET ${list}?limit=100`);
    await measure(app, `PUT ${days}/tomorrow`, padded(scale, { seed: 'x'.repeat(102 * scale) }));
    await measure(app, `DELETE ${days}/tomorrow`);
  }
}

async function webhooks({ guest, scale, measure }: Scene): Promise<void> {
  const receiver = await startReceiver((_, response) => response.end('x'.repeat(100_000 * scale)));
  const url = receiver.url.padEnd(200 * scale, 'x');
  const app = await guest.newApp();
  for (const _ of range(scale - 1)) await app.ok('POST /v1/webhooks', { url });
  const path = `/v1/webhooks/${(await measure(app, 'POST /v1/webhooks', padded(scale, { url }))).id}`;
  await measure(app, 'GET /v1/webhooks');
  await measure(app, `GET ${path}`);
  for (const action of ['test', 'secret', 'resume']) await measure(app, `POST ${path}/${action}`, padded(scale, {}));
  await measure(app, `DELETE ${path}`);
  receiver.close();
}

async function dictionaries(scene: Scene): Promise<void> {
  for (const kind of ['codebreaker', 'multiboard']) await dictionariesOf(scene, kind);
}

async function dictionariesOf({ guest, scale, measure }: Scene, kind: string): Promise<void> {
  const [ada, path] = [(await guest.newApp()).as('ada'), `/v1/${kind}/dictionaries`];
  await measure(ada, `POST ${path}`, 'a\n'.repeat(400_000 * scale), 'one-letter lines', scale === 1 ? 2 : 4);
  await measure(ada, `POST ${path}`, `{"words":[${'1,'.repeat(400_000 * scale)}1]}`, 'numbers', 4);
  const { id } = await measure(ada, `POST ${path}`, longWords(scale));
  await measure(
    ada,
    `POST /v1/${kind}/games`,
    { dictionary: id, ...(kind === 'codebreaker' && { allowDuplicates: true }) },
    'a large dictionary',
  );
  await measure(ada, `POST /v1/${kind}/games/current/hint`, undefined, 'a large dictionary');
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
      await player.ok(`POST /v1/${kind}/games`, { ranked: true, group: `g${number}`, metadata: METADATA, ...fields });
      await player.ok(`POST /v1/${kind}/games/current/${move ? 'moves' : 'resign'}`, move);
    }
  }
  const [ada, bob] = [app.as('ada'), app.as('bob')];
  for (const _ of range(20 * scale)) {
    await ada.ok('POST /v1/waving-hands/games', { opponents: [{ type: 'player', id: 'bob' }] });
    await bob.ok('POST /v1/waving-hands/games/current/join');
    for (const player of [ada, bob]) await player.ok('POST /v1/waving-hands/games/current/moves', 'S D');
    await bob.ok('POST /v1/waving-hands/games/current/resign');
  }
  const from = addDays(dateAt(new Date(), 'UTC'), 1 - 110 * scale);
  for (const kind of KINDS) {
    await measure(app, `GET /v1/${kind}/stats`);
    await measure(app, `GET /v1/${kind}/stats/series?from=${from}`);
    for (const format of ['svg', 'png']) await measure(app, `GET /v1/${kind}/stats/picture.${format}`);
    await measure(app, `GET /v1/${kind}/leaderboard?limit=200`);
  }
  for (const type of ['text/plain', 'text/csv']) {
    await measure(app.with({ accept: type }), `GET /v1/codebreaker/stats/series?from=${from}`, undefined, type);
    await measure(app.with({ accept: type }), 'GET /v1/games?limit=200', undefined, type);
  }
  await measure(ada, 'GET /v1/waving-hands/ratings?limit=200');
  for (const list of ['players', 'groups', 'players/ada/profile']) await measure(app, `GET /v1/${list}?limit=200`);
  await measure(app, `GET /v1/games?limit=${20 * scale}`);
  await measure(app, `GET /v1/events?limit=${100 * scale}`);
  await measure(app, 'GET /v1/events/stream');
}

async function accounts({ guest, scale, measure }: Scene): Promise<void> {
  const named = padded(scale, { name: 'é'.repeat(10 * scale) });
  const admin = guest.asAdmin();
  const app = guest.with({ authorization: `Bearer ${(await measure(admin, 'POST /v1/apps', named)).key}` });
  await measure(app, 'GET /v1/apps/me');
  await measure(app, 'POST /v1/players', named);
  for (const path of ['/v1/groups/club', '/v1/players/ada']) {
    await measure(app, `PUT ${path}`, named);
    await measure(app, `GET ${path}`);
  }
  const { token } = await measure(app, 'POST /v1/players/ada/tokens', {
    groups: range(10 * scale).map((group) => String(group).padEnd(128, 'x')),
  });
  await measure(guest.with({ authorization: `Bearer ${token}` }), 'POST /v1/players/me/token', padded(scale, {}));
  await measure(app, 'DELETE /v1/players/ada/tokens');
  for (const _ of range(20 * scale)) await app.as('ada').ok('POST /v1/codebreaker/games', { group: 'club' });
  await measure(app, 'PUT /v1/groups/club/players/ada', padded(scale, { hidden: true }));
  await measure(app, 'GET /v1/players/ada/export');
  await measure(app, 'DELETE /v1/players/ada');
  const { id } = await measure(app, 'PUT /v1/apps/me', named);
  await measure(app, 'POST /v1/apps/me/key', padded(scale, {}));
  await measure(admin, 'GET /v1/apps?limit=200');
  await measure(admin, `POST /v1/apps/${id}/key`, padded(scale, {}));
  await measure(admin, `DELETE /v1/apps/${id}`);
}

export async function sendAll(scene: Scene): Promise<void> {
  for (const part of [games, tools, variants, dailies, webhooks, dictionaries, lists, accounts]) await part(scene);
}

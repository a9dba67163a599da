// The table at the top of docs/statistics.md.

import { desc } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { players } from '../../../src/db/schema.ts';
import { range } from '../../../src/lib/lists.ts';
import { pick } from '../../../src/lib/objects.ts';
import { progressOf, saveProgress } from '../../../src/play/campaign/progress.ts';
import { gameCreator } from '../../../src/play/create/create-game.ts';
import { checkRecount, checkReplays } from '../../faults/audit.ts';
import { duel, finish, sneak, solo } from '../../stats/playing.ts';
import { newApp, pathOf } from '../../support/caller.ts';
import { testClock, useServer } from '../../support/server.ts';

const clock = testClock();
const server = useServer({}, { now: clock.now });
const API = '/v1/codebreaker';
const DAY = 86_400;

async function club(groups = []) {
  const app = await newApp(server.guest);
  const { token } = await app.post('/v1/players/eve/tokens', { groups });
  return { app, ada: app.as('ada'), eve: server.guest.with({ authorization: `Bearer ${token}` }) };
}
async function audit() {
  await checkReplays(server.running.services);
  await checkRecount(server.running.services);
}
const countingOf = ({ counted, ranked, unrankedBy }) => [counted, ranked, unrankedBy];
const names = ({ items }) => items.map(({ player }) => player.id);

test.each([
  ['eve', {}, [true, true, null]],
  ['eve', { length: 3 }, [true, false, 'custom-rules']],
  ['eve', { secret: 'rgby' }, [false, false, 'chosen-puzzle']],
  ['eve', { seed: 'known' }, [false, false, 'chosen-puzzle']],
  ['ada', { secret: 'rgby' }, [true, false, 'chosen-puzzle']],
  ['ada', { secret: 'rgby', ranked: true }, [true, true, null]],
  ['ada', { ranked: false }, [true, false, 'app']],
  ['guest', { secret: 'rgby' }, [true, false, 'guest']],
])('a game that %s starts with %j is %j', async (who, fields, [counted, ranked, unrankedBy]) => {
  const caller = who === 'guest' ? server.guest : (await club())[who];
  expect(countingOf(await solo(server, caller, 1, fields))).toEqual([counted, ranked, unrankedBy]);
  expect((await caller.get(`${API}/stats`)).totalGames).toBe(Number(counted));
  expect((await caller.get(`${API}/leaderboard`)).items).toHaveLength(Number(ranked));
});

test("losing a friend's challenge ends no streak, unless the app ranked it", async () => {
  const { ada, eve } = await club();
  await solo(server, eve, 1);
  for (const [ranked, streak] of [
    [undefined, 1],
    [true, 0],
  ]) {
    const { code } = await ada.post(`${API}/games`, { challenge: true, secret: 'rgby', ranked });
    await finish(server, eve, await eve.post(`${API}/join`, { code }), 0);
    expect((await eve.get(`${API}/stats?player=me`)).currentStreak).toBe(streak);
  }
});

test("a member's clock, challenge or round costs a rival no rating, place or streak", async () => {
  const { ada, eve } = await club();
  await solo(server, ada, 1);
  const { code } = await eve.post(`${API}/games`, { challenge: true, moveSeconds: 1 });
  const challenge = await ada.post(`${API}/join`, { code });
  const round = await eve.post(`${API}/rounds`, {});
  const attempt = await ada.post(`${API}/games`, { round: round.id });
  expect((await eve.post(`${API}/rounds/${round.id}/close`)).items).toMatchObject([{ status: 'lost' }]);
  clock.pass(2);
  for (const game of [challenge, attempt]) {
    expect(await ada.get(pathOf(game))).toMatchObject({ endReason: 'timeout', counted: false, ranked: false });
  }
  expect((await ada.get(`${API}/stats?player=me`)).currentStreak).toBe(1);

  const duelOn = (moveSeconds) => eve.post('/v1/waving-hands/games', { moveSeconds, opponents: [{ type: 'open' }] });
  expect([(await duelOn(2)).unrankedBy, (await duelOn(30)).unrankedBy]).toEqual(['short-clock', null]);
});

test("a round's maker cannot win it by closing it on those who are playing", async () => {
  const { ada, eve } = await club();
  const { id: round } = await eve.post(`${API}/rounds`, {});
  const close = () => eve.refusal('POST', `${API}/rounds/${round}/close`);
  await solo(server, eve, 9, { round });
  const attempt = await ada.post(`${API}/games`, { round });
  expect(await close()).toBe('403 forbidden');
  clock.pass(1800);
  expect(await close()).toBe('403 forbidden');
  expect((await finish(server, ada, attempt, 2)).status).toBe('won');
  expect(await close()).toBe('200 accepted');
});

test('closing a round does not save its maker from their own defeat', async () => {
  const { eve } = await club();
  const { id: round } = await eve.post(`${API}/rounds`, {});
  const attempt = await eve.post(`${API}/games`, { round });
  await eve.post(`${API}/rounds/${round}/close`);
  expect(await eve.get(pathOf(attempt))).toMatchObject({ status: 'lost', counted: true });
  expect((await eve.get(`${API}/stats?player=me`)).losses).toBe(1);
});

test("a round's maker cannot go first in round after round until they are lucky", async () => {
  const { ada, eve } = await club(['club']);
  const open = async (kind = 'codebreaker') => (await eve.post(`/v1/${kind}/rounds`, { group: 'club' })).id;
  const start = (round, kind = 'codebreaker') => eve.refusal('POST', `/v1/${kind}/games`, { round });
  const [first, second, third] = [await open(), await open(), await open('scoundrel')];
  expect(await Promise.all([start(third, 'scoundrel'), start(second), start(first)])).toEqual([
    '403 forbidden',
    '403 forbidden',
    '201 accepted',
  ]);
  await eve.post(`${API}/rounds/${first}/close`);
  expect(await start(second)).toBe('403 forbidden');

  await ada.post(`${API}/games`, { round: second });
  expect([await start(second), await start(third, 'scoundrel')]).toEqual(['201 accepted', '201 accepted']);
  clock.pass(DAY + 3600);
  expect(await start(await open())).toBe('201 accepted');
});

test('undo takes a random level out of the figures, and leaves a level of the campaign in', async () => {
  const { ada } = await club();
  async function undone(variant) {
    const path = pathOf(await ada.post('/v1/stealth/games', { variant, seed: 'safe to wait', ranked: true }));
    await ada.post(`${path}/moves`, 'wait');
    return countingOf(await ada.post(`${path}/undo`));
  }
  expect([await undone('random:easy'), await undone('level-1')]).toEqual([
    [false, false, 'undo'],
    [true, true, null],
  ]);
});

test("a level's board has no column for points, which only random levels earn", async () => {
  const { eve } = await club();
  await sneak(eve, 1);
  await solo(server, eve, 0);
  expect(await eve.text('/v1/stealth/leaderboard')).toMatch(/Player +Games/);
  expect(await eve.text(`${API}/leaderboard`)).toMatch(/Player +Points +Games/);
});

test("a member's round of a few seconds ends nobody's streak, and is not theirs to win", async () => {
  const { app, ada, eve } = await club();
  const attempt = async (maker, seconds) =>
    eve.post(`${API}/games`, { round: (await maker.post(`${API}/rounds`, { seconds })).id });
  const attempts = [await attempt(ada, 59), await attempt(ada, 60), await attempt(app, 4)];
  expect(attempts.map(({ counted }) => counted)).toEqual([false, true, true]);
  const { id: round } = await eve.post(`${API}/rounds`, { seconds: 59 });
  expect(await eve.refusal('POST', `${API}/games`, { round })).toBe('403 forbidden');
});

test('whoever is invited is told of the clock, until the duel is under way', async () => {
  const { ada, eve } = await club();
  await ada.get('/v1/players/me');
  const opponents = [{ type: 'player', id: 'ada' }];
  const path = pathOf(await eve.post('/v1/waving-hands/games', { moveSeconds: 120, opponents }));
  expect((await ada.get(path)).text).toContain('The clock allows 2 minutes for each move.');
  expect((await ada.post(`${path}/join?lang=es`)).text).toContain('El reloj da 2 minutos por jugada.');
  for (const player of [ada, eve]) await player.post(`${path}/moves`, 'S D');
  expect((await ada.get(path)).text).not.toContain('The clock allows');
});

test('a duel between people is not rated if a bot sits at it, from the start or later', async () => {
  const { eve } = await club();
  const start = (third) => eve.post('/v1/waving-hands/games', { opponents: [{ type: 'open' }, third] });
  expect((await start({ type: 'bot' })).unrankedBy).toBe('bots');
  const later = await start({ type: 'open' });
  expect([later.unrankedBy, (await eve.post(`${pathOf(later)}/bots`, {})).unrankedBy]).toEqual([null, 'bots']);
});

test('a player cannot play a round on a dictionary whose answers they chose', async () => {
  const { ada, eve } = await club();
  const { id: dictionary } = await eve.post(`${API}/dictionaries`, { words: ['crane', 'fjord'], answers: ['fjord'] });
  const { id: round } = await eve.post(`${API}/rounds`, { preset: 'wordle', dictionary });
  expect(await eve.refusal('POST', `${API}/games`, { round })).toBe('403 forbidden');
  expect((await finish(server, ada, await ada.post(`${API}/games`, { round }), 0)).counted).toBe(false);
});

test('a word that the list lacks cannot be found by trying words for free', async () => {
  const { app, eve } = await club();
  await app.put(`${API}/dailies/today?variant=wordle`, { secret: 'pikmi' });
  const path = pathOf(await eve.post(`${API}/games`, { variant: 'wordle', daily: true }));
  for (const word of ['zeldo', 'kirbi']) await eve.post(`${path}/moves`, word);
  expect((await eve.post(`${path}/moves`, 'pikmi')).game).toMatchObject({ status: 'won', score: 3 });
});

describe('a hint', () => {
  test.each(['codebreaker', 'scoundrel', 'waving-hands'])(
    'takes a game of %s off the boards, and says so',
    async (kind) => {
      const { eve } = await club();
      const path = pathOf(await eve.post(`/v1/${kind}/games`));
      expect(await eve.text(path)).toContain('A hint takes this game off the leaderboards.');
      await eve.post(`${path}/hint`);
      const ended = await eve.post(`${path}/resign`);
      expect([...countingOf(ended), ended.text]).toEqual([
        true,
        false,
        'hint',
        expect.stringContaining('a hint was taken'),
      ]);
      expect((await eve.get(`/v1/${kind}/leaderboard`)).items).toEqual([]);
      expect((await eve.post(`${path}/rematch`)).ranked).toBe(true);
    },
  );

  /** Level 2's tiers of hint open once the player has been caught 3, 5 and 7 times. */
  async function caughtOnLevel2(eve, failures) {
    await sneak(eve, 1);
    const { orm, kinds } = server.running.services;
    const [{ number }] = await orm.select().from(players).orderBy(desc(players.number)).limit(1);
    const progress = await progressOf(orm, kinds.get('stealth'), number);
    const caught = { mark: null, stars: 0, fewestTurns: null, failures };
    await saveProgress(orm, kinds.get('stealth'), number, { ...progress, levels: { ...progress.levels, 2: caught } });
  }

  test('leaves a player their stars and levels', async () => {
    const { eve } = await club();
    await caughtOnLevel2(eve, 3);
    const won = await sneak(eve, 2, 0, {}, (path) => eve.post(`${path}/hint`));
    expect([won.unrankedBy, (await eve.get('/v1/players/me/profile')).stars]).toEqual(['hint', 6]);
    expect((await eve.get('/v1/stealth/leaderboard?variant=campaign')).items[0].stars).toBe(3);
    expect(await eve.refusal('POST', '/v1/stealth/games', { level: 3 })).toBe('201 accepted');
    expect((await sneak(eve, 2)).ranked).toBe(true);
  });

  test("that shows a level's move cannot be copied into a ranked game, begun before it or after", async () => {
    const { app, eve } = await club();
    await caughtOnLevel2(eve, 7);
    const start = (fields) => eve.post('/v1/stealth/games', { level: 2, ...fields });
    const [before, elsewhere, hinted] = [await start(), await start({ level: 1 }), await start({ seed: 'own' })];
    await eve.post(`${pathOf(hinted)}/hint`, { tier: 3 });
    expect((await eve.get(pathOf(before))).unrankedBy).toBe('spoiled-level');
    expect((await eve.get(pathOf(elsewhere))).ranked).toBe(true);

    const copied = await sneak(eve, 2);
    expect([...countingOf(copied), copied.text]).toEqual([
      true,
      false,
      'spoiled-level',
      expect.stringContaining('a move'),
    ]);
    expect((await eve.post(`${pathOf(copied)}/rematch`)).unrankedBy).toBe('spoiled-level');
    expect((await eve.get('/v1/stealth/leaderboard?variant=level-2')).items).toEqual([]);
    expect((await eve.get('/v1/players/me/profile')).stars).toBe(6);
    expect((await start({ level: 3 })).ranked).toBe(true);

    // A void makes the player's progress afresh from their games.
    await app.post(`${pathOf(await sneak(eve, 2))}/void`);
    expect((await start()).unrankedBy).toBe('spoiled-level');
    await checkReplays(server.running.services);
  });

  test('is in a duel between people only by request, which unranks it', async () => {
    const { app, ada, eve } = await club();
    const rated = await ada.post('/v1/waving-hands/games', { opponents: [{ type: 'open' }] });
    await eve.post('/v1/waving-hands/join', { code: rated.code });
    expect(await eve.refusal('POST', `${pathOf(rated)}/hint`)).toBe('403 assist-not-allowed');
    const helped = await duel(app, ['ada', 'eve'], { assists: true });
    expect(countingOf(helped)).toEqual([true, false, 'assists']);
    expect(await ada.post(`${pathOf(helped)}/rematch`)).toMatchObject({ assists: true, ranked: false });
  });
});

describe("a token's five ranked games of a variant in a day", () => {
  const rankedAmong = (games) => games.filter(({ ranked }) => ranked).length;
  const startMany = (caller, count, fields = {}, kind = 'codebreaker') =>
    Promise.all(range(count).map(() => caller.post(`/v1/${kind}/games`, fields)));

  const reread = (caller, games) => Promise.all(games.map((game) => caller.get(pathOf(game))));

  test.each(['codebreaker', 'multiboard', 'scoundrel'])('hold for %s, even if all are begun at once', async (kind) => {
    const { eve } = await club();
    const games = await reread(eve, await startMany(eve, 25, {}, kind));
    expect(rankedAmong(games)).toBe(5);
    const late = games.find(({ ranked }) => !ranked);
    expect([...countingOf(late), late.text]).toEqual([true, false, 'game-limit', expect.stringContaining('used up')]);
  });

  test('hold across instances', async () => {
    const { eve } = await club();
    const { services } = server.running;
    const { id } = await eve.post('/v1/scoundrel/games');
    const game = await services.commitLoop.read(id);
    const rules = services.kinds.get('scoundrel');
    const { options, variant, seats, maker } = game;
    const counting = { ...pick(game, ['counted', 'ranked', 'unrankedBy']), limit: 'game-limit' };
    const app = { id: game.appId, timeZone: 'UTC' };
    const spec = {
      app,
      rules,
      dictionary: null,
      options,
      ...rules.configure(options),
      variant,
      seats,
      maker,
      counting,
      assists: true,
    };
    const made = await Promise.all(range(12).map(() => gameCreator(services)(spec)));
    expect(rankedAmong(made.map(({ game }) => game))).toBe(4);
  });

  test('are not used up by games in which nothing has been seen, nor by a repeated request', async () => {
    const { eve } = await club();
    const [guessed, ...untouched] = await startMany(eve, 5, { variant: 'wordle' });
    await eve.post(`${pathOf(guessed)}/moves`, 'aahed');
    const once = eve.with({ 'idempotency-key': 'one more' });
    for (const _ of range(3)) expect((await once.post(`${API}/games`, { variant: 'wordle' })).ranked).toBe(true);
    expect(rankedAmong(await reread(eve, untouched))).toBe(3);
    for (const _ of range(110)) await eve.post(`${API}/games`, { variant: 'wordle' });
    expect((await eve.get(pathOf(guessed))).ranked).toBe(true);
    expect((await eve.get('/v1/games?ended=false&limit=200')).items.filter(({ ranked }) => ranked)).toHaveLength(5);
  });

  test('are used up however they end, and by rematches', async () => {
    const { eve } = await club();
    const [hinted, ...others] = await startMany(eve, 4);
    await eve.post(`${pathOf(hinted)}/hint`);
    const ended = await Promise.all(others.map((game, index) => finish(server, eve, game, index % 2)));
    const again = async (game) => finish(server, eve, await eve.post(`${pathOf(game)}/rematch`), 1);
    expect([(await again(ended[0])).unrankedBy, (await again(ended[1])).unrankedBy]).toEqual([null, 'game-limit']);
    expect((await eve.get(`${API}/leaderboard`)).items).toMatchObject([{ totalGames: 4, wins: 2 }]);
    expect(await eve.get(`${API}/stats?player=me`)).toMatchObject({ totalGames: 5, wins: 3 });
    await audit();
  });

  test("come back at the group's midnight, and cannot be saved up", async () => {
    const { app, eve } = await club(['east']);
    await app.put('/v1/groups/east', { timeZone: 'Asia/Tokyo' });
    clock.pass(DAY);
    clock.set(`${clock.now().toISOString().slice(0, 10)}T14:59:00Z`);
    const east = { group: 'east', variant: 'wordle' };
    const games = await startMany(eve, 5, east);
    for (const game of games) await eve.post(`${pathOf(game)}/moves`, 'aahed');
    expect(rankedAmong(await startMany(eve, 1, east))).toBe(0);
    clock.pass(60);
    await eve.post(`${pathOf(games[0])}/resign`);
    const fresh = [];
    for (const _ of range(5)) fresh.push(await solo(server, eve, 0, east));
    expect(fresh.map(({ ranked }) => ranked)).toEqual([true, true, true, true, false]);
    expect((await reread(eve, games)).map(({ unrankedBy }) => unrankedBy)).toEqual([
      null,
      ...range(4).map(() => 'game-limit'),
    ]);
    await audit();
  });

  test("leave alone other variants, dailies, levels that never change, duels with bots, and the app's key", async () => {
    const { app, eve } = await club();
    for (const _ of range(5)) await solo(server, eve, 0);
    expect(rankedAmong(await startMany(eve, 1))).toBe(0);
    expect(rankedAmong(await startMany(eve, 1, { variant: 'wordle' }))).toBe(1);
    expect(rankedAmong(await startMany(eve, 1, { daily: true }))).toBe(1);
    expect(rankedAmong(await startMany(eve, 6, { level: 1 }, 'stealth'))).toBe(6);
    expect(rankedAmong(await startMany(eve, 6, { variant: 'random:easy' }, 'stealth'))).toBe(5);
    expect(rankedAmong(await startMany(eve, 6, {}, 'waving-hands'))).toBe(6);
    expect(rankedAmong(await reread(eve, await startMany(app.as('eve'), 6)))).toBe(6);
  });
});

test('a token cannot start duel after duel, and leave unfinished those that it is losing', async () => {
  const { ada, eve } = await club();
  await ada.get('/v1/players/me');
  const start = (caller, id) => caller.post('/v1/waving-hands/games', { opponents: [{ type: 'player', id }] });
  const offered = await Promise.all(range(6).map(() => start(eve, 'ada')));
  const [stalled, awaited, ...others] = offered.toSorted((one, other) => other.ranked - one.ranked);
  expect([stalled.ranked, awaited.ranked]).toEqual([true, true]);
  expect(others.map(countingOf)).toEqual(range(4).map(() => [true, false, 'duel-limit']));
  expect((await ada.get(pathOf(others[0]))).text).toContain('too many other ranked duels');
  expect((await eve.post(`${pathOf(await start(ada, 'eve'))}/join`)).ranked).toBe(true);

  for (const game of [stalled, awaited]) await ada.post(`${pathOf(game)}/join`);
  await ada.post(`${pathOf(stalled)}/moves`, 'S D');
  await eve.post(`${pathOf(awaited)}/moves`, 'S D');
  clock.pass(DAY - 1);
  expect((await start(eve, 'ada')).ranked).toBe(false);
  clock.pass(1);
  expect([(await start(eve, 'ada')).ranked, (await start(eve, 'ada')).ranked]).toEqual([true, false]);
  await eve.post(`${pathOf(stalled)}/resign`);
  expect((await start(eve, 'ada')).ranked).toBe(true);
});

describe('a rematch', () => {
  const again = async (caller, game) => finish(server, caller, await caller.post(`${pathOf(game)}/rematch`), 1);

  test('of a game that the app dealt is ranked for its key, and not for a token', async () => {
    const { app, ada, eve } = await club();
    const cup = { variant: 'cup', seed: 'round 1', ranked: true, maxGuesses: 8 };
    const second = await again(eve, await solo(server, app.as('eve'), 0, cup));
    expect([second.unrankedBy, (await again(eve, second)).unrankedBy]).toEqual(['outdated-rules', 'outdated-rules']);
    expect((await again(ada, await solo(server, ada, 0, cup))).ranked).toBe(true);
    expect((await again(eve, await solo(server, app.as('eve'), 0, { ranked: false }))).unrankedBy).toBe('app');
  });

  test.each([
    ['saved again as it was', { length: 2 }, null],
    ['made longer', { length: 5 }, 'outdated-rules'],
    ['given another option', { length: 2, maxGuesses: 3 }, 'outdated-rules'],
    ['made to require hard mode', { length: 2, hardMode: true }, 'outdated-rules'],
    ['deleted', null, 'outdated-rules'],
  ])('of a variant that was %s', async (_, options, unrankedBy) => {
    const { app, eve } = await club();
    await app.put(`${API}/variants/house`, { options: { length: 2 } });
    const first = await solo(server, eve, 0, { variant: 'house' });
    await (options ? app.put(`${API}/variants/house`, { options }) : app.delete(`${API}/variants/house`));
    expect(await again(eve, first)).toMatchObject({ unrankedBy, state: { length: 2 } });
  });
});

test('a variant that is saved with hard mode requires it, in its dailies too', async () => {
  const { app, eve } = await club();
  await app.put(`${API}/variants/hard`, { options: { preset: 'wordle', hardMode: true } });
  for (const daily of [false, true, true]) {
    const { status, body } = await eve.send('POST', `${API}/games`, { variant: 'hard', daily, hardMode: false });
    expect([status, body.errors[0].path]).toEqual([422, 'hardMode']);
    expect((await eve.post(`${API}/games`, { variant: 'hard', daily })).state.hardMode).toBe(true);
  }
});

test("the app's board of dailies counts the one that a player began first, even when all are begun at once", async () => {
  const { app, ada } = await club();
  const begin = (caller, group) => caller.post(`${API}/games`, { daily: true, group });
  const [first, second] = [await begin(ada, 'one'), await begin(ada, 'two')];
  await finish(server, ada, second, 1);
  await finish(server, ada, first, 3);
  const bob = app.as('bob');
  for (const game of await Promise.all(['one', 'two', 'three', undefined].map((group) => begin(bob, group)))) {
    await finish(server, bob, game, 2);
  }
  const board = async (query) =>
    (await app.get(`${API}/leaderboard?daily=true${query}`)).items.map((item) => [
      item.player.id,
      item.guessDistribution,
    ]);
  expect(await board('')).toEqual([
    ['bob', { 2: 1 }],
    ['ada', { 3: 1 }],
  ]);
  expect((await board('&group=two'))[0]).toEqual(['ada', { 1: 1 }]);
  await audit();
});

test('a rating is provisional until it is sure, and again after long idleness', async () => {
  const { app } = await club();
  for (const game of range(20)) await duel(app, game % 4 === 0 ? ['bob', 'ada'] : ['ada', 'bob']);
  await duel(app, ['new', 'other']);
  const board = (query = '') => app.get(`/v1/waving-hands/leaderboard?${query}`);
  const { items } = await board();
  expect(items[2].rating).toBeGreaterThan(items[0].rating);
  expect(items.map(({ rank, player, provisional }) => [rank, player.id, provisional])).toEqual([
    [1, 'ada', false],
    [2, 'bob', false],
    [3, 'new', true],
    [4, 'other', true],
  ]);
  const { next } = await board('limit=2');
  expect((await board(`after=${next}`)).items).toEqual(items.slice(2));
  expect((await board('around=new&limit=1')).items).toEqual([items[2]]);
  expect(await app.text('/v1/waving-hands/leaderboard')).toMatch(/new +1662\?/);

  const date = clock.now().toISOString().slice(0, 10);
  clock.pass(2 * 365 * DAY);
  const idle = await app.get('/v1/waving-hands/stats?player=ada');
  expect([idle.rating, idle.provisional]).toEqual([items[0].rating, true]);
  expect(idle.ratingDeviation).toBeGreaterThan(150);
  expect(names(await board())).toEqual(['new', 'ada', 'bob', 'other']);
  expect(names(await board(`date=${date}`))).toEqual(['ada', 'bob', 'new', 'other']);
});

test('the only settled rating does not come first if it has fallen', async () => {
  const { app } = await club();
  const rivals = range(8).map((rival) => `rival${rival}`);
  for (const lap of range(4)) {
    for (const [index, rival] of rivals.entries())
      await duel(app, (index + lap) % 5 < 2 ? ['keen', rival] : [rival, 'keen']);
  }
  const board = (query = '') => app.get(`/v1/waving-hands/leaderboard?${query}`);
  const { items } = await board();
  const settled = items.filter(({ provisional }) => !provisional);
  expect(settled).toMatchObject([{ player: { id: 'keen' } }]);
  expect(settled[0].rating).toBeLessThan(1500);
  expect(settled[0].rank).toBeGreaterThan(1);
  expect(items.map(({ rating }) => rating)).toEqual(
    items.map(({ rating }) => rating).sort((one, other) => other - one),
  );
  expect((await board('around=keen&limit=1')).items).toEqual(settled);
  expect((await board(`after=${(await board('limit=2')).next}`)).items).toEqual(items.slice(2));
});

test('a filter is honoured or refused', async () => {
  const { app, ada } = await club();
  await solo(server, ada, 0, { daily: true });
  await solo(server, ada, 2);
  for (const query of ['', '&period=week', '&player=ada']) {
    expect(await app.get(`${API}/stats?daily=false${query}`)).toMatchObject({ totalGames: 1, wins: 1, losses: 0 });
  }
  expect(await app.get(`${API}/leaderboard?date=2020-01-01`)).toMatchObject({ items: [], scope: { period: 'day' } });
  for (const path of ['leaderboard?daily=false', 'stats/series?daily=false', 'stats?period=all&date=2026-01-01']) {
    expect(await app.refusal('GET', `${API}/${path}`)).toBe('422 invalid-request');
  }
});

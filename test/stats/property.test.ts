import { expect, test } from 'vitest';
import { seededRandom } from '../../src/games/random.ts';
import { range } from '../../src/lib/lists.ts';
import { rebuildTallies } from '../../src/play/store/recount.ts';
import { newApp, pathOf } from '../support/caller.ts';
import { testClock, useServer } from '../support/server.ts';
import { Model, shift, startOfPeriod } from './model.ts';
import { duel, finish, sneak, solo } from './playing.ts';

const clock = testClock();
const server = useServer({}, { now: clock.now });

const PLAYERS = ['a', 'b', 'c', 'd'];
/** A Friday. The days that follow cross the end of a week and of a month. */
const FIRST_DATE = '2026-06-26';
const DAYS = 7;
const DATES = range(DAYS + 2).map((day) => shift(FIRST_DATE, day - 1));
const VARIANTS = { codebreaker: ['mastermind', 'logik', 'house'], 'waving-hands': [], stealth: ['level-1'] };
const ZONES = { 'Pacific/Honolulu': -10, UTC: 0, 'Asia/Tokyo': 9, 'Pacific/Kiritimati': 14 };
const SEEDS = (process.env.STATS_SEEDS ?? 'figures').split(',');

const urlOf = (path, query) =>
  `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))}`;
/** Half the time, one of the values. */
const maybe = (random, values) => (random.below(2) === 0 ? undefined : random.shuffled(values)[0]);
const only = (actual, expected) => Object.fromEntries(Object.keys(expected).map((field) => [field, actual?.[field]]));

/** Acts at random, and tells the model all that it did. What counts is worked out here, and not read from a reply. */
async function playDays(app, model: Model, random) {
  const begun = [];
  const done = new Set<string>();
  /** By player: their last practice game, and the dates on which they have begun a daily. */
  const lastGames = new Map();
  const datesBegun = new Map(PLAYERS.map((id) => [id, new Set()]));
  const latestDailies = new Map();
  /** By player: the ranked games that their token has started. Each ends at once. */
  const limited = new Map(PLAYERS.map((id) => [id, []]));
  let house: object | null = null;

  function record(game, outcomes: [string, number | null, boolean][], { ranked = true, ...more } = {}) {
    const { id, kind, variant, group, dailyDate, finishedAt } = game;
    const parts = outcomes.map(([player, score, won]) => ({ player, score, outcome: won ? 'won' : 'lost' }));
    const { maxGuesses } = game.state;
    expect([game.counted, game.ranked]).toEqual([true, ranked]);
    const facts = { ranked, voided: false, parts, maxGuesses, offsets: model.offsets, ...more };
    model.add({ id, kind, variant, group, dailyDate, finishedAt, ...facts });
  }
  const recordSolo = (game, player: string, guesses: number, more) =>
    record(game, [[player, guesses || null, guesses > 0]], more);
  const free = () => random.shuffled(PLAYERS.filter((id) => !model.banned.has(id)));
  const someGroup = () => maybe(random, ['west']);
  async function tokenOf(player: string) {
    const { token } = await app.post(`/v1/players/${player}/tokens`, { groups: ['west'] });
    return server.guest.with({ authorization: `Bearer ${token}` });
  }

  /** Whether a token's game that has just ended was among its five of the day. If so, it is noted. */
  function takesPlace(player: string, game) {
    const dateOf = ({ finishedAt }) => model.dateAt(finishedAt, game.group);
    const today = limited.get(player).filter((one) => one.variant === game.variant && dateOf(one) === dateOf(game));
    if (today.length === 5) done.add('game limit');
    return today.length < 5 && limited.get(player).push(game) > 0;
  }

  async function grind(player: string) {
    const caller = await tokenOf(player);
    for (const _ of range(3)) {
      const guesses = random.below(2);
      const game = await solo(server, caller, guesses, { group: someGroup() });
      recordSolo(game, player, guesses, { ranked: takesPlace(player, game) });
    }
  }
  async function practice() {
    const [[player], guesses, word] = [free(), random.below(3), random.below(4) > 0 && undefined];
    const variant = random.pick(house ? ['mastermind', 'house', 'house'] : ['mastermind', 'logik']);
    const game = await solo(server, app.as(player), guesses, { group: someGroup(), variant, ranked: word });
    recordSolo(game, player, guesses, { ranked: word !== false });
    lastGames.set(player, { game, word, rules: house });
  }
  async function hinted() {
    const [player] = free();
    const game = await app.as(player).post('/v1/codebreaker/games', { group: someGroup() });
    await app.as(player).post(`${pathOf(game)}/hint`);
    recordSolo(await finish(server, app.as(player), game, 1), player, 1, { ranked: false });
    done.add('hint');
  }
  async function chosen() {
    const [[player], guesses] = [free(), random.below(2)];
    const fields = { group: someGroup(), ...random.pick([{ secret: 'rgby' }, { seed: 'known' }]) };
    recordSolo(await solo(server, app.as(player), guesses, fields), player, guesses, { ranked: false });
    expect((await solo(server, await tokenOf(player), guesses, fields)).counted).toBe(false);
    done.add('secret');
  }
  async function rematch() {
    const player = free().find((id) => lastGames.has(id));
    if (player === undefined) return;
    const [last, caller] = [lastGames.get(player), await tokenOf(player)];
    const game = await finish(server, caller, await caller.post(`${pathOf(last.game)}/rematch`), 1);
    const isOffered = game.variant !== 'house' || JSON.stringify(last.rules) === JSON.stringify(house);
    recordSolo(game, player, 1, { ranked: last.word !== false && isOffered && takesPlace(player, game) });
    lastGames.delete(player);
    done.add(isOffered ? 'rematch' : 'outdated rematch');
  }
  async function saveVariant() {
    const path = '/v1/codebreaker/variants/house';
    house = house && random.below(4) === 0 ? null : { maxGuesses: 4 + random.below(3) };
    await (house ? app.put(path, { options: house }) : app.delete(path));
  }
  async function endDaily({ player, game, more }) {
    const asItIs = await app.get(pathOf(game));
    if (asItIs.finishedAt !== null) return recordSolo(asItIs, player, 0, more);
    const guesses = model.banned.has(player) ? 0 : random.pick([0, 1, 1, 1, 2]);
    return recordSolo(await finish(server, app.as(player), game, guesses), player, guesses, more);
  }
  async function daily() {
    const [player] = free();
    const { status, body: game } = await app
      .as(player)
      .send('POST', '/v1/codebreaker/games', { daily: true, group: someGroup() });
    if (status !== 201) return;
    // Whatever the zone does, a group's dates never go back, and its numbers follow them.
    const latest = latestDailies.get(game.group) ?? game;
    expect(game.dailyNumber).toBeGreaterThanOrEqual(latest.dailyNumber);
    expect(game.dailyDate).toBe(shift(latest.dailyDate, game.dailyNumber - latest.dailyNumber));
    latestDailies.set(game.group, game);
    const attempt = { player, game, more: { isLater: datesBegun.get(player).has(game.dailyDate) } };
    datesBegun.get(player).add(game.dailyDate);
    if (attempt.more.isLater) done.add('later daily');
    await (random.below(3) === 0 ? begun.push(attempt) : endDaily(attempt));
  }
  async function contest() {
    const players = free().slice(0, random.pick([2, 2, 3]));
    const fields = random.pick([{}, {}, {}, {}, { ranked: false }, { assists: true }]);
    const game = await duel(app, players, { group: someGroup(), ...fields });
    const outcomes = players.map((player, seat) => [player, null, seat === 0]);
    record(game, outcomes, { ranked: Object.keys(fields).length === 0 });
    const steps = model.games.at(-1).steps?.[`${game.group ?? undefined}/undefined`];
    expect(game.seats.map(({ ratingChange }) => ratingChange)).toEqual(players.map((player) => steps?.[player].change));
  }
  async function deleteOne() {
    for (const attempt of begun.splice(0)) await endDaily(attempt);
    const player = random.pick(PLAYERS);
    await app.delete(`/v1/players/${player}`);
    expect((await app.as(player).get('/v1/players/me')).banned).toBe(model.banned.has(player));
    model.forget(player);
    lastGames.delete(player);
    limited.set(player, []);
    datesBegun.get(player).clear();
  }
  async function changeZone() {
    const [timeZone, hours] = random.pick(Object.entries(ZONES));
    const group = random.pick(['', 'west']);
    await app.put(group ? '/v1/groups/west' : '/v1/apps/me', { timeZone });
    model.offsets = { ...model.offsets, [group]: hours };
  }
  async function level() {
    const [player] = free();
    const game = await sneak(app.as(player), 1, random.pick([0, 4]), { group: someGroup() });
    record(game, [[player, game.state.turn, true]], { level: { number: 1, stars: game.state.stars } });
  }
  async function voidOne() {
    const game = model.games[random.below(Math.max(1, model.games.length))];
    if (game !== undefined) game.voided = (await app.post(`${pathOf(game)}/void`)).voided;
  }
  async function ban() {
    const player = random.pick(model.banned.size > 1 ? [...model.banned] : PLAYERS);
    const banned = !model.banned.delete(player);
    if (banned) model.banned.add(player);
    await app.put(`/v1/players/${player}`, { banned });
  }

  const often = [practice, practice, daily, daily, daily, daily, daily, contest, contest, voidOne, voidOne];
  const actions = [...often, ban, hinted, chosen, rematch, rematch, saveVariant];
  for (const half of range(DAYS * 2)) {
    for (const _ of range(11)) await random.pick(actions)();
    if (half % 3 === 0) await level();
    if (half % 7 > 2) await grind(PLAYERS.find((id) => !model.banned.has(id)));
    if (half % 5 === 3) await deleteOne();
    // Not in the last days, so that every date has caught up with its zone by the end.
    if (half < DAYS && half % 2 === 0) await changeZone();
    clock.pass(12 * 3600);
    // Some dailies are ended half a day late, and some have closed by then.
    const late = await Promise.all(
      begun.splice(0).map(async (attempt) => ({ ...attempt, game: await app.get(pathOf(attempt.game)) })),
    );
    for (const attempt of late.toSorted(
      (one, other) => Number(!one.game.finishedAt) - Number(!other.game.finishedAt),
    )) {
      await endDaily(attempt);
    }
  }
  return done;
}

/** Requests, each with a check of its reply against the model. */
function checksOf(model: Model, random): [string, (reply) => void][] {
  const now = clock.now().toISOString();
  function someScope() {
    const kind = random.pick(['codebreaker', 'codebreaker', 'codebreaker', 'waving-hands', 'waving-hands', 'stealth']);
    const [player, rival] = random.pick([[], random.shuffled(PLAYERS)]);
    const daily = kind === 'codebreaker' ? maybe(random, [true, true, false]) : undefined;
    const opponent = kind === 'waving-hands' ? maybe(random, [rival]) : undefined;
    return {
      kind,
      group: maybe(random, ['west']),
      variant: maybe(random, VARIANTS[kind]),
      player,
      opponent,
      daily,
    };
  }
  const somePeriod = () =>
    random.pick([{}, ...['day', 'week', 'month'].map((period) => ({ period, date: random.pick(DATES) }))]);

  const stats = range(110).map(() => {
    const { kind, ...query } = { ...someScope(), ...somePeriod() };
    const expected = model.stats({ kind, ...query }, now);
    return [urlOf(`/v1/${kind}/stats`, query), (reply) => expect(only(reply, expected)).toEqual(expected)];
  });
  const series = range(40).map(() => {
    const [{ kind, ...query }, interval] = [someScope(), random.pick(['day', 'week', 'month'])];
    if (!query.player) query.daily ||= undefined;
    const dates = [...new Set(DATES.map((date) => startOfPeriod(interval, date)))];
    const expected = dates.map((date) => model.point({ kind, ...query, period: interval, date }));
    return [
      urlOf(`/v1/${kind}/stats/series`, { ...query, interval, from: DATES[0], to: DATES.at(-1) }),
      ({ items }) => expect(items.map((item) => only(item, expected[0]))).toEqual(expected),
    ];
  });
  const boards = range(60).map(() => {
    const { kind, group, daily } = someScope();
    const variant =
      kind === 'stealth' ? 'campaign' : random.pick(model.games.filter((game) => game.kind === kind)).variant;
    const query = { group, daily: daily || undefined, variant, ...somePeriod() };
    const expected = model.board({ kind, ...query }, PLAYERS);
    const byPlayer = (items) =>
      Object.fromEntries(items.map((item) => [item.player.id, only(item, expected[item.player.id] ?? {})]));
    return [urlOf(`/v1/${kind}/leaderboard`, query), ({ items }) => expect(byPlayer(items)).toEqual(expected)];
  });
  const people = PLAYERS.flatMap((player) =>
    [undefined, 'west'].flatMap((group) => {
      const rated = model.ratings({ kind: 'waving-hands', group, player });
      const played = Object.keys(VARIANTS).flatMap((kind) =>
        [...new Set(model.select({ kind, group, player }).map(({ variant }) => variant))].map((variant) => ({
          kind,
          variant,
          ...model.stats({ kind, variant, group, player }, now),
        })),
      );
      return [
        [
          urlOf('/v1/waving-hands/ratings', { player, group }),
          ({ items }) =>
            expect(items.map(({ gameId, rating, ratingChange }) => [gameId, rating, ratingChange])).toEqual(
              rated.map(({ id, rating, change }) => [id, rating, change]),
            ),
        ],
        [
          urlOf(`/v1/players/${player}/profile`, { group }),
          ({ items, stars }) => {
            expect(items).toHaveLength(played.length);
            expect(items).toEqual(expect.arrayContaining(played.map((item) => expect.objectContaining(item))));
            expect(stars).toBe(model.stars(model.select({ kind: 'stealth', player })));
          },
        ],
      ];
    }),
  );
  return [...stats, ...series, ...boards, ...people];
}

test.each(SEEDS)(
  'after random play, moderation and changes of rules and zones (%s), every figure is the true count and the recount',
  { timeout: 120_000 },
  async (seed) => {
    clock.set(`${FIRST_DATE}T03:00:00Z`);
    const random = seededRandom(seed);
    const app = await newApp(server.guest, { timeZone: 'Asia/Tokyo' });
    await app.put('/v1/groups/west', { timeZone: 'Pacific/Honolulu' });
    for (const id of PLAYERS) await app.put(`/v1/players/${id}`, { name: id });
    const model = new Model({ '': 9, west: -10 });
    const done = await playDays(app, model, random);
    expect([...done].sort()).toEqual(['game limit', 'hint', 'later daily', 'outdated rematch', 'rematch', 'secret']);
    expect(model.games.filter(({ voided }) => voided).length).toBeGreaterThan(4);

    const kept = new Map();
    for (const [url, check] of checksOf(model, random)) {
      kept.set(url, await app.get(url));
      try {
        check(kept.get(url));
      } catch (error) {
        throw Object.assign(error, { message: `${url}: ${error.message}` });
      }
    }

    await rebuildTallies(server.running.services.orm, server.running.services.kinds);
    for (const [url, reply] of kept) expect(await app.get(url), url).toEqual(reply);
  },
);

// Requests that are nearly right.
import { beforeAll, describe, expect, test } from 'vitest';
import { newApp, pathOf, type TestCaller } from '../support/caller.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const { guest } = server;
let ada: TestCaller;
beforeAll(async () => {
  ada = (await newApp(guest)).as('ada');
});

describe('a query parameter', () => {
  test.each([
    ['/v1/codebreaker/stats?playr=11', 'playr', 'player'],
    ['/v1/codebreaker/stats?player_id=11', 'player_id', 'player'],
    ['/v1/scoundrel/stats?Group=g', 'Group', 'group'],
    ['/v1/codebreaker/leaderboard?varient=wordle', 'varient', 'variant'],
    ['/v1/games?waiting_on=me', 'waiting_on', 'waitingOn'],
    ['/v1/games?v=2&limti=5', 'limti', 'limit'],
    ['/v1/stealth/games/current?wiat=5', 'wiat', 'wait'],
  ])('that is misspelt is refused by name: %s', async (path, parameter, meant) => {
    const { status, body } = await ada.send('GET', path);
    expect([status, body.values, body.errors[0].path]).toEqual([422, { parameter, meant }, parameter]);
  });

  test('that is a field of the body is refused by name, and nothing is done', async () => {
    const game = await ada.post('/v1/codebreaker/games');
    for (const [path, field] of [
      ['/v1/codebreaker/games', 'preset'],
      ['/v1/stealth/games', 'level'],
      [`${pathOf(game)}/moves`, 'guess'],
      [`${pathOf(game)}/moves`, 'notation'],
      [`${pathOf(game)}/hint`, 'tier'],
    ]) {
      expect((await ada.send('POST', `${path}?${field}=2`)).body.values).toEqual({ field });
    }
    expect((await ada.get('/v1/games')).items).toMatchObject([{ id: game.id, step: 0, hintsUsed: 0 }]);
  });

  test('that is anything else is ignored', async () => {
    const others = 'v=1&t=2&_=3&cb=4&ts=5&time=6&nocache&utm_source=x&format=json&test=1&rand=7&id=8&lang=es&=9';
    const game = await ada.post(`/v1/codebreaker/games?${others}`);
    for (const path of [pathOf(game), '/v1/games', '/v1/kinds', '/v1/events', '/v1/codebreaker/stats'])
      expect(await ada.refusal('GET', `${path}?${others}`)).toBe('200 accepted');
    expect(await ada.refusal('GET', '/v1/games?limit=1&limits=2')).toBe('200 accepted');
  });
});

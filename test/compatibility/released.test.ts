// A program written against a release keeps working. The fixtures are that release's, and are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { breaksBetween } from './breaks.ts';
import { packageExports } from './exports.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const released = JSON.parse(read('fixtures/openapi.json'));

test('the OpenAPI document has all that was released', () => {
  expect(breaksBetween(released, JSON.parse(read('../../openapi/openapi.json')))).toEqual([]);
});

test('the package exports all that was released', () => {
  const now = packageExports();
  const before = read('fixtures/exports.txt').trim().split('\n');
  expect(before.filter((name) => !now.includes(name))).toEqual([]);
});

function breaksAfter(edit): string[] {
  const edited = structuredClone(released);
  edit(edited.components.schemas, edited.paths);
  return breaksBetween(released, edited);
}

test.each([
  ['the operation getApp is gone', (_, paths) => delete paths['/v1/apps/me']],
  ['listGames: the query kind is gone', (_, paths) => paths['/v1/games'].get.parameters.shift()],
  [
    'listGames: the query kind is newly required',
    (_, paths) => Object.assign(paths['/v1/games'].get.parameters[0], { required: true }),
  ],
  ['createApp: the status 201 is gone', (_, paths) => delete paths['/v1/apps'].post.responses[201]],
  ['the schema Health is gone', (schemas) => delete schemas.Health],
  ['createApp body.timeZone is gone', (schemas) => delete schemas.NewApp.properties.timeZone],
  ['createApp body.timeZone is newly required', (schemas) => schemas.NewApp.required.push('timeZone')],
  ['listGames 200.items[].seats[].player.name is gone', (schemas) => delete schemas.Player.properties.name],
  ['getPlayer 200.name may now be missing', (schemas) => schemas.Player.required.pop()],
  ['getGroup 200.name is no longer null', (schemas) => schemas.Group.properties.name.type.pop()],
  ['getApp 200.id is no longer string', (schemas) => Object.assign(schemas.App.properties.id, { type: 'integer' })],
  ['listGames 200.items[].status: the value finished is gone', (schemas) => schemas.GameStatus.enum.pop()],
  ['createWavingHandsGame body.opponents[].name is gone', (schemas) => delete schemas.BotOpponent.properties.name],
])('the check finds that %s', (message, edit) => {
  expect(breaksAfter(edit)).toContain(message);
});

test('the check lets the API grow', () => {
  const grow = (schemas, paths) => {
    schemas.NewApp.properties.language = { type: 'string' };
    schemas.App.properties.language = { type: 'string' };
    schemas.App.required.push('language');
    paths['/v1/games'].get.parameters.push({ in: 'query', name: 'player', schema: { type: 'string' } });
  };
  expect(breaksAfter(grow)).toEqual([]);
});

import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { answer } from '../../examples/chat-bot/commands.ts';
import { split } from '../../examples/chat-bot/split.ts';
import { messagesOf } from '../../examples/discord/messages.ts';
import { send } from '../../examples/telegram/sending.ts';
import { newApp } from '../support/caller.ts';
import { testClock, useServer } from '../support/server.ts';
import { folderForTest } from '../support/storage.ts';
import { runExample } from './run.ts';

vi.mock('umpire-games/client', () => import('../../src/client/index.ts'));

const server = useServer({}, { now: testClock('2026-06-10T12:00:00Z').now });

const memberOf = (name: string) => ({ id: name.toLowerCase(), name });

/** A platform that delivers every message twice, to a core that remembers nothing. */
async function chat(isRefused = (_path: string) => false) {
  const app = await newApp(server.guest);
  const requests: string[] = [];
  function send(request: Request) {
    const path = new URL(request.url).pathname;
    requests.push(path);
    return isRefused(path) ? Promise.resolve(new Response(null, { status: 429 })) : fetch(request);
  }
  const options = { baseUrl: server.running.url, token: app.key, fetch: send, retries: 0 };
  let messages = 0;

  async function say(name: string, text: string, rival?: string) {
    const message = {
      id: `message-${messages++}`,
      place: { group: 'club', channel: 'games' },
      author: memberOf(name),
      language: 'en',
      text,
      mentioned: rival === undefined ? null : memberOf(rival),
      isModerator: async () => true,
    };
    const reply = await answer(options, message);
    requests.length = 0;
    expect(await answer(options, message)).toEqual(reply);
    return reply;
  }
  return { app, say, requests };
}

const commandOf = (reply, label: string) => reply.buttons.flat().find((button) => button.label.includes(label)).command;

test('/today, /profile, /versus, /rematch and /void are one request each, apart from the picture of a board', async () => {
  const { say, requests } = await chat();
  await say('Ben', '/daily');
  for (let guesses = 0; guesses < 6; guesses++) await say('Ben', '/GUESS  aahed');
  await say('Ada', '/duel', 'Ben');
  await say('Ben', '/accept');
  await say('Ben', '/cast P P');
  await say('Ada', '/cast - -');

  for (const [text, rival, shown] of [
    ['/today', undefined, /1\. +Ben/],
    ['/profile', 'Ben', /Ben.*wordle/is],
    ['/versus', 'Ben', /Ada.*Ben/s],
    ['/rematch', undefined, /when your challenge is accepted/],
    ['/void', 'Ben', /Ben's daily of 2026-06-10 no longer counts/],
  ] as const) {
    const reply = await say('Ada', text, rival);
    expect(reply.board ?? reply.text).toMatch(shown);
    expect(requests.filter((path) => !path.endsWith('picture.png'))).toHaveLength(1);
  }
});

test('the leaderboard counts dailies, and not practice', async () => {
  const { app, say } = await chat();
  await say('Ben', '/daily mastermind');
  await say('Ben', commandOf(await say('Ben', '/resign'), 'Yes'));
  const ada = app.as('ada');
  await ada.post('/v1/codebreaker/games', { group: 'club', secret: 'red red red red', ranked: true });
  await ada.post('/v1/codebreaker/games/current/moves', 'red red red red');
  expect((await say('Ben', '/top mastermind day')).board).toMatch(/^(?!.*ada).*Ben/is);
});

test('a button under an old board makes no move, and brings the new board', async () => {
  const { app, say } = await chat();
  const wait = commandOf(await say('Ada', '/play stealth'), 'Wait');
  const next = await say('Ada', wait);
  expect(await say('Ada', wait)).toEqual(next);
  expect((await app.get('/v1/games')).items).toMatchObject([{ step: 1 }]);
});

test('without its picture, a board comes as text', async () => {
  const { say } = await chat((path) => path.endsWith('.png'));
  expect((await say('Ada', '/daily')).board).toContain('6 guesses left');
});

test('slips get a sentence, and other talk gets nothing', async () => {
  const { say } = await chat();
  const sentence = async (text: string, rival?: string) => (await say('Ada', text, rival)).text;
  expect(await sentence('/guess crane')).toContain('Start one first');
  expect(await sentence('/top year')).toContain('day, week, month, all');
  expect(await sentence('/daily stealth')).toContain('wordle, palabra');
  expect(await sentence('/top')).toContain('/daily');
  expect(await sentence('/board')).toContain('no game under way');
  expect(await sentence('/duel @ben')).toContain('cannot tell who');
  expect(await sentence('/duel', 'Ada')).toContain('two seats');
  expect(await sentence('/start')).toContain('/daily');
  for (const text of ['hello', '/constructor', '/']) expect(await say('Ada', text)).toBeNull();
});

test('a long board is split between messages, and never cut', async () => {
  const lines = Array.from({ length: 200 }, (_, row) => `row ${row} <${'#'.repeat(40)}>`);
  const reply = { board: lines.join('\n'), text: 'Your move.', buttons: [[{ label: 'Wait', command: '/wait' }]] };

  const contents = messagesOf(reply).map(({ body }) => body.content);
  expect(Math.max(...contents.map(({ length }) => length))).toBeLessThanOrEqual(2000);
  expect(contents.join('\n').replaceAll('```\n', '')).toBe(`${reply.board}\nYour move.`);

  const sent = [];
  await send(
    {
      sendMessage: (_chat, html) =>
        sent.push(html.replace(/<.*?>/g, '').replaceAll('&lt;', '<').replaceAll('&gt;', '>')),
    },
    1,
    reply,
  );
  expect(Math.max(...sent.map(({ length }) => length))).toBeLessThanOrEqual(4096);
  expect(sent.join('\n')).toBe(`${reply.board}\nYour move.`);

  expect(split('a🟩🟩🟩', 4)).toEqual(['a🟩', '🟩🟩']);
});

test('the terminal front runs as it is, and carries on after a restart with only a key and a cursor', async () => {
  const folder = folderForTest();
  const start = () => runExample(['chat-bot/terminal.ts'], { UMPIRE_URL: server.running.url, BOT_DIR: folder });
  const first = start();
  first.child.stdin.write('/duel @ben\n');
  await first.printed(/#games @ben\n {2}ada challenges you/);
  first.child.stdin.end();
  expect((await first.ended).code).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['cursor', 'key']);

  const second = start();
  second.child.stdin.write('ben: /accept\n');
  await second.printed(/#games @ada @ben\n {2}It is your turn/);
  const [, snap] = await second.printed(/\[(\d+) S snap\]/);
  second.child.stdin.write(`${snap}\n`);
  await second.printed(/Left hand: S snap/);
  second.child.stdin.end();
  expect(await second.ended).toEqual({ code: 0, output: expect.not.stringContaining('challenges') });
});

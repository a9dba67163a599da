import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { announce } from '../../examples/chat-bot/announcer.ts';
import { answer } from '../../examples/chat-bot/commands.ts';
import { newApp } from '../support/caller.ts';
import { testClock, useServer } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';
import { runExample } from './run.ts';

vi.mock('umpire-games/client', () => import('../../src/client/index.ts'));

const server = useServer({}, { now: testClock('2026-06-10T12:00:00Z').now });

/** A platform that delivers every message twice, and a bot that is started afresh for each announcement. */
async function chat() {
  const options = { baseUrl: server.running.url, token: (await newApp(server.guest)).key };
  let messages = 0;
  let cursor: string | undefined;
  return {
    async say(name: string, text: string) {
      const author = { id: name.toLowerCase(), name };
      const message = { id: `message-${messages++}`, group: 'club', channel: 'games', author, text };
      const reply = await answer(options, message);
      expect(await answer(options, message)).toBe(reply);
      return reply;
    },
    async nextPost() {
      const stop = new AbortController();
      const posts = [];
      const save = (id) => {
        cursor = id;
        if (posts.length > 0) stop.abort();
      };
      await announce(options, { after: cursor, save, post: (post) => posts.push(post), signal: stop.signal });
      return posts[0];
    },
  };
}

test('a daily is played, announced without spoilers, and counted', async () => {
  const { say, nextPost } = await chat();
  expect(await say('Ben', '/daily')).toContain('6 guesses left');
  expect(await say('Ben', '/guess zzzzz')).toContain('zzzzz');
  let board = '';
  // A past tense is allowed, but is never the answer.
  for (let guesses = 0; guesses < 6; guesses++) board = await say('Ben', '/guess aahed');
  const secret = /The secret was ([a-z ]+)\./.exec(board)[1].replaceAll(' ', '');
  expect(await say('Ben', '/daily')).toContain('Not solved');

  await say('Ada', '/daily');
  expect(await say('Ada', `/GUESS  ${secret}`)).toContain('Solved in 1 guess!');
  expect((await nextPost()).text).toMatch(/^Ben, 2026-06-10: X\/6(\n[🟩🟨⬛]{5}){6}$/u);
  expect(await nextPost()).toEqual({ channel: 'games', text: 'Ada, 2026-06-10: 1/6\n🟩🟩🟩🟩🟩', mentions: [] });
  expect(await say('Ben', '/top day')).toMatch(/the day of 2026-06-10.*1\. +Ada/s);
  expect(await say('Ada', '/stats')).toMatch(/Ada in club.*Daily streak +1/is);
});

test('a duel is offered, declined, offered again and fought', async () => {
  const { say, nextPost } = await chat();
  await say('Ada', '/duel @ben');
  expect(await nextPost()).toMatchObject({ text: 'Ada challenges you: /accept or /decline.', mentions: ['ben'] });
  await say('Ben', '/decline');
  expect((await nextPost()).text).toContain('declined');

  await say('Ada', '/duel @ben');
  await say('Ben', '/accept');
  expect(await nextPost()).toMatchObject({ text: expect.stringContaining('turn 1'), mentions: ['ada', 'ben'] });
  await say('Ada', '/cast > -');
  await say('Ben', '/cast - -');
  expect((await nextPost()).text).toMatch(/turn 2.*14 hp/s);
  expect(await say('Ben', '/board')).toMatch(/\(you\) +14 hp/);
  await say('Ben', '/resign');
  expect(await nextPost()).toMatchObject({ text: expect.stringContaining('resignation'), mentions: [] });
  expect(await say('Ben', '/duel')).toContain('(bot)');
});

test('slips get a sentence, and other talk gets nothing', async () => {
  const { say } = await chat();
  expect(await say('Ada', '/guess crane')).toContain('Start one first');
  expect(await say('Ada', '/top year')).toContain('day, week, month, all');
  expect(await say('Ada', '/top')).toContain('/daily');
  expect(await say('Ada', '/duel @ada')).toContain('two seats');
  for (const text of ['hello', '/constructor', '/']) expect(await say('Ada', text)).toBeNull();
});

test('the terminal front runs as it is, and carries on after a restart with only a key and a cursor', async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const start = () => runExample(['chat-bot/terminal.ts'], { UMPIRE_URL: server.running.url, BOT_DIR: folder.path });
  const first = start();
  first.child.stdin.write('/duel @ben\n');
  await first.printed(/#games @ben\n {2}ada challenges you/);
  first.child.stdin.end();
  expect((await first.ended).code).toBe(0);
  expect(readdirSync(folder.path).sort()).toEqual(['cursor', 'key']);

  const second = start();
  second.child.stdin.write('ben: /accept\n');
  await second.printed(/#games @ada @ben\n {2}Waving Hands, turn 1/);
  second.child.stdin.end();
  expect(await second.ended).toEqual({ code: 0, output: expect.not.stringContaining('challenges') });
});

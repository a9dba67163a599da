// The bot in a terminal, where you speak for everyone: "ada: /daily", "ben: /duel @ada".
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createClient, unwrap } from 'umpire-games/client';
import { announce } from './announcer.ts';
import { answer } from './commands.ts';

const { UMPIRE_URL: baseUrl = 'http://localhost:3000', UMPIRE_KEY, BOT_DIR = '.umpire-bot' } = process.env;

// All that the bot stores: two small files.
function load(name: 'key' | 'cursor'): string | undefined {
  return existsSync(join(BOT_DIR, name)) ? readFileSync(join(BOT_DIR, name), 'utf8') : undefined;
}
function store(name: 'key' | 'cursor', value: string): string {
  mkdirSync(BOT_DIR, { recursive: true });
  writeFileSync(join(BOT_DIR, 'draft'), value, { mode: 0o600 });
  renameSync(join(BOT_DIR, 'draft'), join(BOT_DIR, name));
  return value;
}

async function newKey(): Promise<string> {
  const app = await unwrap(createClient({ baseUrl }).POST('/v1/apps', { body: { name: 'Chat bot' } }));
  return store('key', app.key);
}

const options = { baseUrl, token: UMPIRE_KEY ?? load('key') ?? (await newKey()) };
const print = (to: string, text: string): void => console.log(`${to}\n${text.replace(/^(?=.)/gm, '  ')}\n`);

const stopped = new AbortController();
const announcing = announce(options, {
  after: load('cursor'),
  save: (cursor) => store('cursor', cursor),
  post: ({ channel, text, mentions }) => print([`#${channel}`, ...mentions.map((id) => `@${id}`)].join(' '), text),
  signal: stopped.signal,
});

console.log('Type /help. Begin a line with a name, as in "ben: /daily", to speak as someone else.\n');
let speaker = 'ada';
for await (const line of createInterface({ input: process.stdin })) {
  const [, name = speaker, text = ''] = /^\s*(?:(\w+):)?(.*)$/.exec(line) ?? [];
  speaker = name;
  const reply = await answer(options, {
    id: randomUUID(),
    group: 'terminal',
    channel: 'games',
    author: { id: name, name },
    text,
  });
  if (reply !== null) print(`(only ${name} sees this)`, reply);
}
stopped.abort();
await announcing;

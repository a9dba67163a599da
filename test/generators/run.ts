// `npm run test:clients [-- LANGUAGE...]`. It exits non-zero unless each client plays all four kinds to the end.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../src/server.ts';
import { readSettings } from '../../src/settings.ts';
import { LANGUAGES } from './languages.ts';
import { run } from './shell.ts';
import { HERE, installGenerators, TOOLS } from './toolchains.ts';

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LANGUAGES);
if (!chosen.every((language) => Object.hasOwn(LANGUAGES, language))) {
  console.error(`Choose among ${Object.keys(LANGUAGES).join(', ')}.`);
  process.exit(2);
}

await installGenerators();
const data = mkdtempSync(join(tmpdir(), 'umpire-clients-'));
const server = await startServer(readSettings({ PORT: '0', DATA_DIR: data, RATE_LIMITS: 'off', LOG_LEVEL: 'error' }));
const call = (path: string, init?: RequestInit): Promise<Response> => fetch(server.url + path, init);

/** Gives what the client printed. What it played is read from the server, and not taken on its word. */
async function check(language: string): Promise<string> {
  const folder = join(TOOLS, 'clients', language);
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(HERE, language), folder, { recursive: true });
  writeFileSync(join(folder, 'openapi.json'), await (await call('/openapi.json')).text());
  const { program, args, env } = await LANGUAGES[language](folder);

  const { key } = await (await call('/v1/apps', { method: 'POST', body: JSON.stringify({ name: language }) })).json();
  const printed = await run(folder, program, args, { ...env, UMPIRE_URL: server.url, UMPIRE_KEY: key });
  const { items } = await (await call('/v1/games?player=ada', { headers: { authorization: `Bearer ${key}` } })).json();
  assert.deepEqual(
    items.map(({ kind, endReason }) => `${kind} ended by ${endReason}`).reverse(),
    ['codebreaker', 'scoundrel', 'stealth', 'waving-hands'].map((kind) => `${kind} ended by rules`),
  );
  return printed;
}

let failed = 0;
for (const language of chosen) {
  try {
    const printed = await check(language);
    console.log(`${language}: passed\n${printed.trimEnd().replace(/^/gm, '  ')}`);
  } catch (error) {
    failed++;
    console.log(`${language}: FAILED\n${error.message}`);
  }
}
await server.stop();
rmSync(data, { recursive: true });
console.log(
  `\nThe generated clients are in ${join(TOOLS, 'clients')}.\n${chosen.length - failed} passed, ${failed} failed`,
);
process.exitCode = failed > 0 ? 1 : 0;

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { useServer } from '../support/server.ts';
import * as games from './typed-games.ts';

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

describe('games through openapi-fetch', () => {
  const server = useServer();
  const api = () => games.connect(server.running.url);

  test('they and the client compile under strict, with only the types that a browser has', async () => {
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    const { stdout, code } = await promisify(execFile)(process.execPath, [tsc, '-p', here('.')]).catch(
      (error) => error,
    );
    expect({ stdout, code }).toEqual({ stdout: '', code: undefined });
  });

  test('they hold no cast', () => {
    const code = readFileSync(here('typed-games.ts'), 'utf8').replace(/\/\/.*|\/\*.*\*\//g, '');
    expect(code.match(/\b(as|any)\b.*|[\w)\]]!(?!=).*/g)).toBeNull();
  });

  test('codebreaker is won by the solver', async () => {
    const { status, secret, last, late, stats } = await games.codebreaker(api());
    expect({ status, last, late, wins: stats.wins }).toEqual({
      status: 'won',
      last: secret,
      late: 'game-over',
      wins: 1,
    });
  });

  test('a Scoundrel run ends by its rules', async () => {
    expect(await games.scoundrel(api())).toEqual({ endReason: 'rules', score: expect.any(Number) });
  });

  test('a stealth layout is solved, then won', async () => {
    expect(await games.stealth(api())).toEqual({ status: 'won', row: 2, col: 4 });
  });

  test('a duel between two players is fought to the end', async () => {
    expect(await games.wavingHands(server.running.url)).toEqual({ winners: [0], hp: [15, 0] });
  });
});

// The TypeScript of the engine's pages: it compiles, and each `console.log` prints what its comment says.
import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { folderForTest } from '../support/storage.ts';
import { bundle, EXPORTS, SOURCE } from './bundle.ts';

const PAGES = ['engine', 'own-kind'];

function codeOf(page: string): string {
  const text = readFileSync(`${SOURCE}../docs/${page}.md`, 'utf8');
  return [...text.matchAll(/^```ts\n(.*?)^```$/gms)].map(([, code]) => code).join('\n');
}

const node = (...args: string[]) => promisify(execFile)(process.execPath, args).catch((error) => error);

test.each(PAGES)('docs/%s.md prints what it says', async (page) => {
  const code = codeOf(page);
  const file = join(folderForTest(), 'page.mjs');
  writeFileSync(file, (await bundle(code, { platform: 'node' })).script);
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(promised.length).toBeGreaterThan(2);
  const { stdout, stderr } = await node(file);
  expect({ stdout, stderr }).toEqual({ stdout: promised.join(''), stderr: '' });
});

test('the pages and the type tests compile under strict', async () => {
  const folder = folderForTest();
  for (const page of PAGES) writeFileSync(join(folder, `${page}.mts`), codeOf(page));
  copyFileSync(new URL('typed.ts', import.meta.url), join(folder, 'typed.mts'));
  const compilerOptions = {
    rootDir: '/',
    noEmit: true,
    declaration: false,
    incremental: false,
    tsBuildInfoFile: null,
    typeRoots: [`${SOURCE}../node_modules/@types`],
    paths: Object.fromEntries(Object.entries(EXPORTS).map(([name, file]) => [name, [file]])),
  };
  const config = { extends: `${SOURCE}../tsconfig.json`, compilerOptions, include: ['.'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { stdout, code } = await node(createRequire(import.meta.url).resolve('typescript/bin/tsc'), '-p', folder);
  expect({ stdout, code }).toEqual({ stdout: '', code: undefined });
});

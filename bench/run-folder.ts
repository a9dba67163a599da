// Runs each benchmark of a folder in a process of its own. A further argument picks files by name.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [folder, only = '', ...rest] = process.argv.slice(2);
const directory = new URL(`${folder}/`, import.meta.url);
const files = readdirSync(directory).filter((file) => file.endsWith('.bench.ts') && file.startsWith(only));
if (files.length === 0) throw new Error(`No benchmark in bench/${folder} starts with "${only}"`);

for (const file of files) {
  console.log(`\n== ${file}`);
  const path = fileURLToPath(new URL(file, directory));
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', path, ...rest], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

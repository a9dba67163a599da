import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASE = '07df87f';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds the released commit from git, once, and gives the path of its command. */
export function releasedCli(): string {
  const folder = join(ROOT, 'node_modules', '.cache', `umpire-${RELEASE}`);
  const cli = join(folder, 'dist', 'cli.js');
  if (existsSync(cli)) return cli;
  console.log(`Building ${RELEASE}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: folder });
  return cli;
}

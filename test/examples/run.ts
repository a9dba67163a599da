import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));

/** Runs an example as a process. In its folder, tsx finds the tsconfig that points `umpire-games` at the sources. */
export function runExample(args: string[], env: Record<string, string>) {
  const child = spawn(process.execPath, ['--import', 'tsx', ...args], {
    cwd: EXAMPLES,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const printed = (pattern: RegExp) =>
    vi.waitFor(() => {
      const match = pattern.exec(output);
      if (match === null) throw new Error(`No ${pattern} in: ${output}`);
      return match;
    }, 100_000);
  return { child, ended, printed };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../src/cli.ts', import.meta.url));
/** TEST_BUILD says that the build is fresh. It starts in a third of the time. */
const BUILT = process.env.TEST_BUILD && 'dist/cli.js';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs `umpire` as a process of its own, with none of this process's settings. */
export function umpire(args: string[], env: Record<string, string> = {}) {
  const command = BUILT && !args.some((arg) => arg.endsWith('.ts')) ? [BUILT] : ['--import', 'tsx', CLI];
  const child = spawn(process.execPath, [...command, ...args], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, PORT: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      output[stream] += chunk;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));

  /** The server's URL, once it says that it is ready. */
  function listening(): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const url = /^listening on (\S+)\n/m.exec(output.stdout)?.[1];
        if (url) resolve(url);
        else child.stdout.once('data', look);
      };
      look();
      ended.then(({ stderr }) => reject(new Error(`umpire ended before it listened: ${stderr}`)));
    });
  }

  function kill(signal: NodeJS.Signals) {
    child.kill(signal);
    return ended;
  }

  return { child, output, ended, listening, kill };
}

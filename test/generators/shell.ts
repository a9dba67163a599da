import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';

const LONGEST_MS = 10 * 60_000;

/** Runs a program, and gives what it printed. The server is in this process, so this must not block. */
export async function run(folder: string, program: string, args: string[], env = {}): Promise<string> {
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, ...env },
    signal: AbortSignal.timeout(LONGEST_MS),
  });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      printed += chunk;
    });
  }
  const [code, signal] = await once(child, 'close');
  if (code !== 0) throw new Error(`${basename(program)} ended with ${code ?? signal}:\n${printed.slice(-6000)}`);
  return printed;
}

import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { postgresBinaries } from '../support/system-postgres.ts';

const binaries = postgresBinaries();
// The tools must be of the server's version, and PATH may hold no more than a link to the server.
const folder = binaries && dirname(realpathSync(join(binaries, 'postgres')));

export const hasDumpTools = folder !== undefined && existsSync(join(folder, 'pg_dump'));

export function dumpTool(name: 'pg_dump' | 'pg_restore', args: string[], input?: Buffer): Buffer {
  if (!hasDumpTools) throw new Error('This needs pg_dump and pg_restore, beside the Postgres binaries.');
  return execFileSync(join(folder, name), args, { input, maxBuffer: 2 ** 26 });
}

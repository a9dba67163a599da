import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import postgres from 'postgres';
import { findProgram } from './programs.ts';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;
/** Test files run side by side, some with several instances. */
export const MAX_CONNECTIONS = 'max_connections=200';
/** Postgres and PgBouncer refuse to run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** The folder of `initdb`, `postgres` and their tools, if this machine has them. */
export function postgresBinaries(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => Number(other) - Number(one)) : [];
  const folders = versions.map((version) => join(DEBIAN, version, 'bin'));
  const initdb = findProgram(['initdb'], folders);
  // It may be a link, away from the other tools.
  return initdb && dirname(realpathSync(initdb));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/**
 * A throwaway cluster on loopback. `stop` and `start` keep its data and port; `remove` ends it for good.
 * With `standbyOf`, the URL of another such cluster, it is a replica of that.
 */
export async function startSystemPostgres({ fsync = false, settings = [] as string[], standbyOf = '' } = {}) {
  const binaries = postgresBinaries();
  if (binaries === undefined) throw new Error('This needs the Postgres binaries: initdb and postgres.');
  const directory = mkdtempSync(join(tmpdir(), 'umpire-postgres-'));
  const as = { cwd: directory, ...UNPRIVILEGED };
  if (as.uid) chownSync(directory, NOBODY, NOBODY);
  const initdb = ['-D', directory, '-U', 'postgres', '-A', 'trust', '--no-sync', '-E', 'UTF8', '--locale=C'];
  const copy = ['-D', directory, '-d', standbyOf, '--write-recovery-conf', '--checkpoint=fast', '--no-sync'];
  const [program, args] = standbyOf ? ['pg_basebackup', copy] : ['initdb', initdb];
  execFileSync(join(binaries, program), args, { ...as, stdio: 'pipe' });
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server: ChildProcess;

  async function start() {
    const options = [`fsync=${fsync}`, MAX_CONNECTIONS, ...settings].flatMap((setting) => ['-c', setting]);
    const args = ['-D', directory, '-h', '127.0.0.1', '-p', String(port), '-k', directory, ...options];
    server = spawn(join(binaries, 'postgres'), args, { ...as, stdio: 'ignore' });
    for (let tries = 0; ; tries++) {
      try {
        return await onDatabase(url, (sql) => sql`select 1`);
      } catch (error) {
        if (tries === 600 || server.exitCode !== null) throw error;
        await setTimeout(50);
      }
    }
  }

  /** SIGINT is a fast shutdown, and SIGQUIT a crash. */
  async function stop(signal: 'SIGINT' | 'SIGQUIT' = 'SIGINT') {
    if (server.exitCode !== null || server.signalCode !== null) return;
    server.kill(signal);
    await once(server, 'exit');
  }

  await start();
  return {
    url,
    binaries,
    directory,
    start,
    stop,
    async remove() {
      await stop('SIGQUIT');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

export async function onDatabase<Result>(url: string, use: (sql: postgres.Sql) => Promise<Result>): Promise<Result> {
  const sql = postgres(url, { max: 1, connect_timeout: 2, onnotice: () => {} });
  try {
    return await use(sql);
  } finally {
    await sql.end();
  }
}

/** Creates an empty database in the cluster at `url`, and gives its URL. */
export async function createDatabase(url: string): Promise<string> {
  const name = `umpire_test_${crypto.randomUUID().replaceAll('-', '')}`;
  await onDatabase(url, (sql) => sql.unsafe(`create database ${name}`));
  return Object.assign(new URL(url), { pathname: `/${name}` }).href;
}

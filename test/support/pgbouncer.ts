import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findProgram } from './programs.ts';
import { scratchFolder } from './storage.ts';
import { freePort, onDatabase, UNPRIVILEGED } from './system-postgres.ts';

const program = findProgram(['pgbouncer'], ['/usr/sbin']);

export const hasPgBouncer = Boolean(program || process.env.REQUIRE_TOOLS);

/** A PgBouncer on loopback in front of one database, until the test ends. Gives the URL to use instead. */
export async function startPgBouncer(databaseUrl: string, settings: Record<string, string>): Promise<string> {
  if (!program) throw new Error('REQUIRE_TOOLS is set, and there is no pgbouncer.');
  const url = new URL(databaseUrl);
  const password = url.password && `password=${decodeURIComponent(url.password)}`;
  const port = await freePort();
  const all = { listen_addr: '127.0.0.1', listen_port: port, unix_socket_dir: '', auth_type: 'any', ...settings };
  const lines = [
    '[databases]',
    `${url.pathname.slice(1)} = host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  const folder = scratchFolder();
  chmodSync(folder.path, 0o755);
  writeFileSync(join(folder.path, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  const bouncer = spawn(program, ['pgbouncer.ini'], { ...UNPRIVILEGED, cwd: folder.path, stdio: 'ignore' });
  const exited = once(bouncer, 'exit');
  onTestFinished(async () => {
    bouncer.kill('SIGKILL');
    await exited;
    folder.remove();
  });
  url.host = `127.0.0.1:${port}`;
  await vi.waitFor(() => onDatabase(url.href, (sql) => sql.unsafe('select 1')), 30_000);
  return url.href;
}

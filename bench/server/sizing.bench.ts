// What a move costs Postgres, in CPU and in bytes, with its share of creating and ending its game.
import { readFileSync } from 'node:fs';
import { itemAt, range } from '../../src/lib/lists.ts';
import { onDatabase } from '../../test/support/system-postgres.ts';
import { dailyBot } from './daily-bot.ts';
import { CONNECTIONS, driveOn, newApp, print, umpireMover } from './load.ts';
import { CLI, inLab } from './processes.ts';

const WARM_UP_SECONDS = 8;
const SECONDS = 12;

/** The CPU is that of all of Postgres's processes, which Linux gives in nanoseconds. */
function usage(databaseUrl: string): Promise<{ micros: number; stored: number; logged: number }> {
  return onDatabase(databaseUrl, async (sql) => {
    const processes = await sql`select pid from pg_stat_activity
      where pid <> pg_backend_pid() and backend_type <> 'autovacuum worker'`;
    const micros = processes
      .map(({ pid }) => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1000)
      .reduce((total, one) => total + one);
    const sizes = await sql`select pg_database_size(current_database())::float8 as stored,
      (pg_current_wal_lsn() - '0/0')::float8 as logged`;
    const { stored, logged } = itemAt(sizes, 0);
    return { micros, stored, logged };
  });
}

await inLab(async (lab) => {
  const { port, databaseUrl } = await lab.serve(CLI);
  const [app, bot] = [await newApp(port), await newApp(port)];
  const workloads = { 'moves by id': () => umpireMover(port, app), "a bot's daily": dailyBot(port, bot) };
  const rows: [string, ...number[]][] = [];
  for (const [name, connect] of Object.entries(workloads)) {
    const movers = await Promise.all(range(CONNECTIONS).map(connect));
    await driveOn(movers, WARM_UP_SECONDS);
    // As autovacuum would within a minute. Until then Postgres keeps the plans that it made for empty tables.
    await onDatabase(databaseUrl, (sql) => sql`analyze`);
    const before = await usage(databaseUrl);
    const { moves, perSecond } = await driveOn(movers, SECONDS);
    const after = await usage(databaseUrl);
    for (const mover of movers) mover.close();
    const costs = (['micros', 'stored', 'logged'] as const).map((cost) => (after[cost] - before[cost]) / moves);
    rows.push([name, perSecond, ...costs]);
  }
  print([['For each move', 'moves/s', 'Postgres CPU µs', 'bytes stored', 'bytes of WAL'], ...rows]);
});

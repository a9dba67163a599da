// What is found out at start about the server behind the URL.
import type { Sql } from 'postgres';
import { itemAt } from '../lib/lists.ts';

/**
 * Whether sessions are shared. Two clients take turns, two queries at a time. With sessions of their own each meets one
 * server process throughout, which a pooler that lends out its newest idle connection, or its oldest, never arranges.
 */
export async function isTransactionPooler(connect: () => Sql): Promise<boolean> {
  const [first, second] = [connect(), connect()];
  const processOf = async (client: Sql): Promise<number> =>
    itemAt(await client<{ pid: number }[]>`select pg_backend_pid() as pid`, 0).pid;
  try {
    const own = await processOf(first);
    // With no room for a second client there is no telling, and what suits a pooler works anywhere.
    const other = await processOf(second).catch(() => own);
    if (other === own) return true;
    for (const client of [second, first, first, second, second, first, first, second]) {
      if ((await processOf(client)) !== (client === first ? own : other)) return true;
    }
    return false;
  } finally {
    await Promise.all([first, second].map((client) => client.end({ timeout: 1 })));
  }
}

/** Throws if the database is set up in a way that no query of ours can make up for. */
export async function requireUsable(client: Sql): Promise<void> {
  const rows = await client<{ encoding: string; dates: string }[]>`
    select current_setting('server_encoding') as encoding, current_setting('DateStyle') as dates`;
  const { encoding, dates } = itemAt(rows, 0);
  // SQL_ASCII keeps the bytes that it is given.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new Error(
      `its encoding is ${encoding}, which cannot hold every name and word. Use a database created with ENCODING 'UTF8'.`,
    );
  }
  if (!dates.startsWith('ISO')) {
    throw new Error(
      `its DateStyle stays "${dates}" though Umpire asks for ISO. Run: ALTER ROLE CURRENT_USER SET DateStyle = 'ISO'`,
    );
  }
}

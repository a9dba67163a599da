import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fieldsOf, rowsFrom } from '../../src/db/lines.ts';
import { openDatabase } from '../../src/db/open.ts';
import { games, tallies } from '../../src/db/schema.ts';
import { rowsOf, statement } from '../../src/db/statements.ts';
import { range } from '../../src/lib/lists.ts';
import { newApp, pathOf } from '../support/caller.ts';
import { useServer } from '../support/server.ts';
import { onPostgres } from '../support/storage.ts';

const server = useServer({ LOG_LEVEL: 'silent' });
const { guest } = server;
const GAMES = '/v1/codebreaker/games';

test('rows come through their lines unchanged', async () => {
  const [some, more] = [fieldsOf(games, ['seed', 'state', 'deadline', 'ranked']), fieldsOf(tallies, ['first'])];
  const echo = statement(
    'echo',
    sql`select seed, state::text, (extract(epoch from deadline::timestamptz(3)) * 1000)::float8 as deadline, ranked, first
      from (${rowsFrom('rows', some, more)}) as row order by line`,
  );
  const text = fc.string({ unit: fc.constantFrom(...'\t\n\r\\"\',{}$1 é\u2028😀\u001e') });
  const row = fc.record({
    seed: fc.option(text),
    state: fc.option(fc.oneof(fc.array(fc.integer()), fc.array(text), fc.dictionary(text, text))),
    deadline: fc.option(fc.integer({ min: 0, max: 2 ** 42 })),
    ranked: fc.option(fc.boolean()),
    first: fc.option(fc.double({ noNaN: true, min: 1e-300 })),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row), async (rows) => {
      const lines = rows.map(
        (one) =>
          some.write({ ...one, deadline: one.deadline === null ? null : new Date(one.deadline) }) + more.write(one),
      );
      expect([...(await echo({ rows: lines.join('\n') }).run(server.running.database.orm))]).toEqual(
        rows.map((one) => ({ ...one, state: one.state && JSON.stringify(one.state) })),
      );
    }),
    { seed: 1 },
  );
});

test('a key that would break its line is refused', () => {
  for (const id of ['', 'a\tb', 'a\nb']) expect(() => fieldsOf(games, ['id']).write({ id })).toThrow('A key cannot');
});

test("tabs and line breaks in a user's text stay in their own game", async () => {
  const ada = (await newApp(guest)).as('ada');
  const seeds = ['', 'a\tb', 'a\nb\t\t\n', '\\N', '"\\t"'];
  const made = await Promise.all(seeds.map((seed) => ada.post(GAMES, { seed, metadata: { [`${seed}!`]: seed } })));
  await Promise.all(made.map((game) => ada.post(`${pathOf(game)}/resign`)));
  for (const [index, seed] of seeds.entries()) {
    expect((await ada.get(pathOf(made[index]))).metadata).toEqual({ [`${seed}!`]: seed });
    expect((await ada.get(`${pathOf(made[index])}/replay`)).seed).toBe(seed);
  }
});

test.each([
  ['a move', 'gggg', 'games', (id) => `id <> '${id}' or step = 0`],
  ["a game's end", 'rrrr', 'games', (id) => `id <> '${id}' or step = 0`],
  ["a game's tallies", 'rrrr', 'tallies', () => `sheet not like '%/doomed/%'`],
])(
  'when the database refuses %s, it is undone whole and the rest of its batch stands',
  async (name, guess, table, rule) => {
    const app = await newApp(guest);
    const { orm } = server.running.database;
    const doomed = await app.as('p0').post(GAMES, { secret: 'rrrr', group: 'doomed' });
    const others = await Promise.all(range(9).map((index) => app.as(`p${index + 1}`).post(GAMES, { secret: 'rrrr' })));
    // The usual caller takes any 500 for a fault of the server's.
    const move = (game, index) =>
      fetch(`${server.running.url}${pathOf(game)}/moves`, {
        method: 'POST',
        headers: { ...app.as(`p${index}`).headers, 'idempotency-key': name },
        body: guess,
      });

    await orm.execute(sql.raw(`alter table ${table} add constraint doom check (${rule(doomed.id)}) not valid`));
    const replies = await Promise.all([doomed, ...others].map(move));
    await orm.execute(sql.raw(`alter table ${table} drop constraint doom`));
    expect(replies.map(({ status }) => status)).toEqual([500, ...others.map(() => 200)]);
    expect((await app.get(pathOf(doomed))).step).toBe(0);

    expect((await (await move(doomed, 0)).json()).game.step).toBe(1);
    expect((await app.get('/v1/codebreaker/stats')).totalGames).toBe(guess === 'rrrr' ? 10 : 0);
  },
);

test.runIf(onPostgres)('a move on a stale cached game is made on the stored one', async () => {
  const other = await server.another();
  const moves = `${pathOf(await guest.post(GAMES, { secret: 'rrrr' }))}/moves`;
  await other.post(moves, 'gggg');
  // This instance remembers the game without that guess.
  const { game } = await guest.post(moves, 'bbbb');
  expect(game.state.guesses.map(({ guess }) => guess[0])).toEqual(['green', 'blue']);
});

test.runIf(onPostgres)('a later move goes round one that waits for a lock', async () => {
  const { orm } = server.running.database;
  const [locked, free] = await Promise.all(range(2).map(() => guest.post(GAMES, { secret: 'rrrr' })));
  const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const { held } = await orm.transaction(async (tx) => {
    await tx.execute(sql`select from ${games} where id = ${locked.id} for update`);
    const held = guest.post(`${pathOf(locked)}/moves`, 'gggg');
    await expect.poll(() => rowsOf(orm, blocked), { timeout: 4000 }).toHaveLength(1);
    expect((await guest.post(`${pathOf(free)}/moves`, 'gggg')).game.step).toBe(1);
    expect(await rowsOf(orm, blocked)).toHaveLength(1);
    return { held };
  });
  expect((await held).game.step).toBe(1);
});

test.runIf(onPostgres)('three statements follow each other on one connection, and more go round', async () => {
  const sent = range(5).map(() => statement('backend', sql`select pg_backend_pid() as pid`)({}));
  // A pause between them would look like a line that is held up.
  const time = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const answers = sent.map((query) => server.running.database.inOneTrip(query));
  time.mockRestore();
  await Promise.all(answers);
  expect(sent.map(({ rows }) => rows[0].pid === sent[0].rows[0].pid)).toEqual([true, true, true, false, false]);
});

test('a statement that fails takes neither the one before it nor the one behind it along', async () => {
  const { database } = server.running;
  await database.orm.execute(sql`create table shares (share int)`);
  const share = statement('share', sql`insert into shares values (6 / ${sql.placeholder('among')}::int)`);
  const sent = await Promise.allSettled([1, 0, 3].map((among) => database.inOneTrip(share({ among }))));
  expect(sent.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect([...(await rowsOf(database.orm, sql`select share from shares order by 1`))]).toEqual([
    { share: 2 },
    { share: 6 },
  ]);
});

test.runIf(onPostgres)('writes keep their plans, and other queries are planned for their values', async () => {
  const { database } = server.running;
  const mode = sql`select current_setting('plan_cache_mode') as mode`;
  const [alone, first] = range(2).map(() => statement('mode', mode)({}));
  await database.inOneTrip(alone);
  await database.inTwoTrips([first], () => []);
  expect([alone.rows[0], first.rows[0], ...(await rowsOf(database.orm, mode))]).toEqual(
    ['force_generic_plan', 'force_generic_plan', 'auto'].map((mode) => ({ mode })),
  );
});

test.runIf(onPostgres)("an ending's transaction has its settings, whether or not its connection does", async () => {
  // A patient database connects without settings, as one behind a pooler does.
  const bare = await openDatabase({ databaseUrl: server.storage.DATABASE_URL, dataDir: '', patient: true });
  onTestFinished(bare.close);
  const settings = statement(
    'settings',
    sql`select current_setting('idle_in_transaction_session_timeout') as idle, current_setting('plan_cache_mode') as mode`,
  );
  for (const database of [server.running.database, bare]) {
    const query = settings({});
    await database.inTwoTrips([query], () => []);
    expect(query.rows[0]).toEqual({ idle: '5s', mode: 'force_generic_plan' });
  }
});

// Dailies for the growth benchmark: one day with many attempts, after many earlier days.
import { range } from '../../src/lib/lists.ts';
import { onDatabase } from '../../test/support/system-postgres.ts';
import { Connection } from './connection.ts';
import { copyRows } from './copy-rows.ts';

const PLAYED = 100;
/** A page of the archive, so that every size fills one. */
const LEAST_DAYS = 20;
/** Above the number of any other row. */
const FIRST_NUMBER = 200_000_000;
const GAMES = '/v1/codebreaker/games';
const SERIES = 'variant=wordle&group=daily';

/** For the reads to measure: each path, and the player who asks. */
export const DAILY_READS: Record<string, [path: string, player?: string]> = {
  "a day's results": [`/v1/codebreaker/dailies/yesterday?${SERIES}`],
  "a day's results, far down": [`/v1/codebreaker/dailies/yesterday?${SERIES}&after=${cursorInto('lost:')}`],
  'the archive of dailies': [`/v1/codebreaker/dailies?${SERIES}`],
  'the variants': ['/v1/codebreaker/variants'],
  "a player's latest game": [`${GAMES}/latest`, 'p8'],
};

function cursorInto(result: string): string {
  return Buffer.from(JSON.stringify(['daily', result, 0])).toString('base64url');
}

/** Plays a daily and dates it yesterday. Then copies its attempts up to `attempts`, and the day itself. */
export async function addDailies(port: number, app: string, databaseUrl: string, attempts: number): Promise<void> {
  const connection = await Connection.to(port);
  let word = '';
  for (const number of range(PLAYED)) {
    const post = (path: string, body = ''): Promise<string> =>
      connection.send('POST', GAMES + path, `${app}x-player: daily${number}\r\n`, body);
    await post('', JSON.stringify({ variant: 'wordle', group: 'daily', daily: true }));
    if (number % 3 === 0) word = JSON.parse(await post('/current/resign')).state.secretWord;
    // A few go on.
    else if (number % 20 !== 1)
      for (const guess of [...range(number % 6).map(() => 'aahed'), word]) await post('/current/moves', guess);
  }
  connection.close();

  await onDatabase(databaseUrl, async (sql) => {
    await sql`set search_path = umpire`;
    const copies = Math.ceil(attempts / PLAYED) - 1;
    const fresh = `${FIRST_NUMBER} + copy * ${PLAYED} + place`;
    const ofDay = "daily in (select id from dailies where group_id = 'daily')";
    await sql`update dailies set date = date - 1 where group_id = 'daily'`;
    await copyRows(sql, 'players', "id like 'daily%'", copies, { number: fresh, id: `'daily' || (${fresh})` });
    await copyRows(sql, 'games', "group_id = 'daily'", copies, {
      id: 'left(md5(id || copy), 25)',
      number: fresh,
      maker: fresh,
    });
    await copyRows(sql, 'daily_results', ofDay, copies, {
      game_id: 'left(md5(game_id || copy), 25)',
      finish_order: fresh,
    });
    await sql.unsafe(`update daily_totals set attempts = attempts * ${copies + 1} where ${ofDay}`);
    await copyRows(sql, 'dailies', "group_id = 'daily'", Math.max(LEAST_DAYS, Math.ceil(attempts / PLAYED)), {
      id: `${FIRST_NUMBER} + copy`,
      date: 'date - copy',
      draw: '-copy',
      closes_at: "closes_at - (copy + 1) * interval '1 day'",
    });
    await sql`vacuum analyze`;
  });
}

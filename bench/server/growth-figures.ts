// Duels, levels and dailies for the growth benchmark: a month of them for each of more and more pairs of players.
import { registryOf } from '../../src/create-services.ts';
import { openDatabase } from '../../src/db/open.ts';
import { stageOf } from '../../src/games/stealth/campaign/stages.ts';
import { rebuildTallies } from '../../src/play/store/recount.ts';
import { solved } from '../../test/games/stealth/playing.ts';
import { onDatabase } from '../../test/support/system-postgres.ts';
import { Connection } from './connection.ts';
import { copyRows } from './copy-rows.ts';

const DAYS = 30;
/** A page of a leaderboard, so that every size fills one. */
const LEAST_PAIRS = 10;
/** Above the number of any row but those of the dailies' benchmark. */
const FIRST_NUMBER = 150_000_000;
const PLAYER = 'league0';

/** For the reads to measure: each path, and the player who asks. */
export const FIGURE_READS: Record<string, [path: string, player?: string]> = {
  "an app's stats of a month": ['/v1/codebreaker/stats?period=month'],
  "a player's stats of a month": ['/v1/codebreaker/stats?period=month&player=me', 'p8'],
  'stats of dailies': ['/v1/scoundrel/stats?daily=true&period=week'],
  'head to head': ['/v1/waving-hands/stats?opponent=league1', PLAYER],
  "an app's series, of a busy day": ['/v1/codebreaker/stats/series'],
  "an app's series, of a month of days": ['/v1/scoundrel/stats/series'],
  "a player's series": ['/v1/codebreaker/stats/series?player=me', 'p8'],
  'a rating history': ['/v1/waving-hands/ratings', PLAYER],
  'a leaderboard of ratings': ['/v1/waving-hands/leaderboard'],
  'a profile': ['/v1/players/p8/profile'],
  'a leaderboard of dailies': ['/v1/scoundrel/leaderboard?daily=true'],
  "the campaign's leaderboard": ['/v1/stealth/leaderboard?variant=campaign'],
  'an empty leaderboard': ['/v1/codebreaker/leaderboard?variant=mastermnd'],
};

async function playOneOfEach(port: number, app: string): Promise<void> {
  const connection = await Connection.to(port);
  const post = (path: string, body = '', player = PLAYER): Promise<string> =>
    connection.send('POST', `/v1/${path}`, `${app}x-player: ${player}\r\n`, body);
  await post('waving-hands/games', JSON.stringify({ opponents: [{ type: 'player', id: 'league1' }] }));
  await post('waving-hands/games/current/join', '', 'league1');
  // A duel is rated once each has moved.
  for (const player of [PLAYER, 'league1']) await post('waving-hands/games/current/moves', 'S D', player);
  await post('waving-hands/games/current/resign', '', 'league1');
  await post('scoundrel/games', JSON.stringify({ daily: true }));
  await post('scoundrel/games/current/resign');
  await post('stealth/games', JSON.stringify({ level: 1 }));
  for (const move of solved(stageOf(1).layout).moves) await post('stealth/games/current/moves', JSON.stringify(move));
  connection.close();
}

/** Plays a game of each kind but codebreaker, copies them up to about `games`, and recounts those kinds. */
export async function addFigures(port: number, app: string, databaseUrl: string, games: number): Promise<void> {
  await playOneOfEach(port, app);
  const pairs = Math.max(LEAST_PAIRS, Math.ceil(games / DAYS / 3));
  await onDatabase(databaseUrl, async (sql) => {
    await sql`set search_path = umpire`;
    // The first pair are the players themselves.
    const player = (number: string, pair: string): string =>
      `(${number})::bigint + case ${pair} when 0 then 0 else 1e7::int + ${pair} * 2 end`;
    const seated = player("seat ->> 'player'", `copy / ${DAYS}`);
    const fresh = `${FIRST_NUMBER} + copy * 3 + place`;
    await copyRows(sql, 'players', "id like 'league%'", pairs - 1, {
      number: player('number', 'copy'),
      id: "id || '-' || copy",
    });
    await copyRows(sql, 'games', "kind <> 'codebreaker'", pairs * DAYS - 1, {
      id: 'left(md5(id || copy), 25)',
      number: fresh,
      finish_order: fresh,
      maker: player('maker', `copy / ${DAYS}`),
      seats: `(select json_agg(json_build_object('type', 'player', 'player', ${seated})) from json_array_elements(seats) as seat)`,
      daily_date: `daily_date - copy % ${DAYS}`,
      finished_at: `finished_at - copy % ${DAYS} * interval '1 day'`,
      ratings: 'null',
    });
  });

  const kinds = registryOf();
  kinds.delete('codebreaker');
  const database = await openDatabase({ databaseUrl, dataDir: '', databaseSchema: 'umpire', patient: true });
  await rebuildTallies(database.orm, kinds).finally(() => database.close());
}

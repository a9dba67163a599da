// The lists of games, players and groups, for the growth benchmark.
import { onDatabase } from '../../test/support/system-postgres.ts';

/** Each path, and the player who asks. A filter that matches nothing would be the slowest to find by scanning. */
export const LIST_READS: Record<string, [path: string, player?: string]> = {
  'games that have ended': ['/v1/games?ended=true&kind=codebreaker'],
  'games that have not ended': ['/v1/games?ended=false&kind=codebreaker&limit=10'],
  'games of a common variant': ['/v1/games?variant=mastermind'],
  'games of a variant that nobody plays': ['/v1/games?variant=logik'],
  "a group's games of a variant that nobody plays": ['/v1/games?group=club&variant=logik'],
  'dailies of a kind that has none': ['/v1/games?daily=true&kind=stealth'],
  'games since a date': ['/v1/games?from=2020-01-01'],
  'games of dates that have none': ['/v1/games?from=2020-01-01&to=2020-12-31'],
  "a named player's finished games": ['/v1/games?player=p8&ended=true&limit=5'],
  "a named player's games of a variant that they never play": ['/v1/games?player=p8&variant=logik'],
  "a named player's games of dates that have none": ['/v1/games?player=p8&to=2020-12-31'],
  "an app's players": ['/v1/players'],
  "an app's groups": ['/v1/groups'],
};

export async function addGroups(databaseUrl: string, count: number): Promise<void> {
  await onDatabase(databaseUrl, async (sql) => {
    await sql`insert into umpire.groups (app_id, id)
      select app_id, 'room' || copy from umpire.groups, generate_series(1, ${count}::int) as copy where id = 'club'`;
    await sql`analyze umpire.groups`;
  });
}

import { parseArgs } from 'node:util';
import { registryOf } from '../assemble.ts';
import { openDatabase } from '../db/open.ts';
import { plural } from '../games/text.ts';
import { readSettings } from '../settings.ts';
import { rebuildTallies } from '../stats/tallies.ts';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const database = await openDatabase({ ...readSettings(process.env), patient: true });
  try {
    console.log(
      `Recounted ${plural(await rebuildTallies(database.orm, registryOf()), 'game')} in ${database.description}.`,
    );
  } finally {
    await database.close();
  }
}

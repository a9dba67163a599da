import { parseArgs } from 'node:util';
import { registryOf } from '../create-services.ts';
import { openDatabase } from '../db/open.ts';
import { rebuildTallies } from '../play/store/recount.ts';
import { readSettings } from '../settings.ts';
import { plural } from '../text/english.ts';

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

import { parseArgs } from 'node:util';
import { explained } from '../backup/command.ts';
import { openDatabase } from '../db/open.ts';
import { expireCursors } from '../events/epoch.ts';
import { readSettings } from '../settings.ts';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const database = await openDatabase({ ...readSettings(process.env), patient: true });
  try {
    await expireCursors(database.orm);
    console.log(`Expired the feed's cursors in ${database.description}.`);
  } catch (error) {
    throw explained('No cursor was expired.', error);
  } finally {
    await database.close();
  }
}

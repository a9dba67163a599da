import { parseArgs } from 'node:util';
import { registryOf } from '../create-services.ts';
import { openDatabase } from '../db/open.ts';
import { rebuildTallies } from '../play/store/recount.ts';
import { storedKinds } from '../play/store/stored-kinds.ts';
import { readSettings } from '../settings.ts';
import { listed, plural } from '../text/english.ts';
import { loadKinds } from './load-kinds.ts';

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { kinds: { type: 'string', multiple: true } } });
  const kinds = registryOf(await loadKinds(values.kinds ?? []));
  const database = await openDatabase({ ...readSettings(process.env), patient: true });
  try {
    console.log(`Recounted ${plural(await rebuildTallies(database.orm, kinds), 'game')} in ${database.description}.`);
    const unknown = (await storedKinds(database.orm)).filter((name) => !kinds.has(name));
    if (unknown.length > 0) {
      console.log(`Not recounted: ${listed(unknown)}. Add --kinds FILE, with a module that exports their rules.`);
    }
  } finally {
    await database.close();
  }
}

// What must be true of any database, whatever it has been through. Nothing may be writing to it meanwhile.

import assert from 'node:assert/strict';
import { isNotNull } from 'drizzle-orm';
import { GUEST } from '../../src/accounts/authenticator.ts';
import type { Services } from '../../src/api/services.ts';
import { games, tallies } from '../../src/db/schema.ts';
import { rebuildTallies } from '../../src/play/store/recount.ts';
import { plus } from '../../src/stats/counts.ts';
import { TOTALS } from '../../src/stats/scope-keys.ts';
import { addTurnout } from '../../src/stats/turnout.ts';

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Replays every game from its seed and its ledger, and gives each game's steps by its id. */
export async function checkReplays({ orm, commitLoop, replayer }: Services) {
  const replays = new Map();
  for (const { id } of await orm.select({ id: games.id }).from(games)) {
    const game = await commitLoop.read(id);
    // Past the game's own version, so that a stray entry would show.
    const steps = await replayer.entries({ address: 'audit', ...GUEST }, game, game.version + 1000);
    assert.deepEqual(asStored(steps.at(-1)?.game), asStored(game));
    replays.set(id, steps);
  }
  return replays;
}

const added = (one, other) =>
  one && other ? asStored({ ...plus(one, other), turnout: addTurnout(one.turnout, other.turnout) }) : (one ?? other);

/** Every tally by its name, with the shards of each total added up. */
async function readTallies({ orm }: Services) {
  const all = {};
  for (const { appId, scopeKey, holder, counts, dailies, ...place } of await orm.select().from(tallies)) {
    const name = `${appId} ${scopeKey}`;
    if (scopeKey.endsWith(TOTALS)) all[name] = [counts, dailies].map((part, at) => added(all[name]?.[at], part));
    else all[`${name} ${holder}`] = { counts, dailies, place };
  }
  return all;
}

/** Recounts the tallies, which must change none, and gives the number of games counted. */
export async function checkRecount(services: Services) {
  // The server's job would otherwise end late games between the two readings. Reading one ends it now.
  const timed = await services.orm.select({ id: games.id }).from(games).where(isNotNull(games.deadline));
  for (const { id } of timed) await services.commitLoop.read(id);
  const kept = await readTallies(services);
  const counted = await rebuildTallies(services.orm, services.kinds);
  assert.deepEqual(kept, await readTallies(services));
  return counted;
}

import { eq } from 'drizzle-orm';
import { JsonRows } from '../../db/json-rows.ts';
import type { Orm } from '../../db/orm.ts';
import { games } from '../../db/schema.ts';
import type { Rules } from '../../games/rules.ts';
import type { FinishedGame, Projection } from '../../stats/projection.ts';
import { scoresOf } from '../apply-entry.ts';

const scored = new JsonRows('scored', { id: games.id, scores: games.scores });

/** A game's end writes its scores. A recount gives them to the games that ended before scores were stored. */
export function scoreProjection(kinds: ReadonlyMap<string, Rules>): Projection {
  async function fill(tx: Orm, finished: readonly FinishedGame[]): Promise<void> {
    const rows = finished.flatMap((game) => {
      const rules = kinds.get(game.kind);
      return rules && game.scores === null ? { id: game.id, scores: scoresOf(rules, game) } : [];
    });
    if (rows.length === 0) return;
    await tx
      .update(games)
      .set({ scores: scored.fields.scores })
      .from(scored.source)
      .where(eq(games.id, scored.fields.id))
      .execute(scored.values(rows));
  }
  return {
    async count() {},
    async uncount() {},
    recount: async (tx) => ({ add: (finished) => fill(tx, finished) }),
  };
}

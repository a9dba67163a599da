import type { Game } from '../db/schema.ts';
import type { Dictionary } from '../games/dictionary.ts';
import { seededRandom } from '../games/random.ts';
import type { Context, Rules } from '../games/rules.ts';

/** What must be at hand before a game's pure rules can run. */
export interface Table {
  readonly rules: Rules;
  readonly dictionary: Dictionary | null;
}

/** Chance goes by the turn, so neither an undo nor the order of sealed moves can change it. */
export function contextAt(table: Table, game: Pick<Game, 'seed' | 'rulesVersion'>, turn: number, at: string): Context {
  return {
    random: seededRandom(game.seed, `turn:${turn}`),
    at,
    version: game.rulesVersion,
    dictionary: table.dictionary,
  };
}

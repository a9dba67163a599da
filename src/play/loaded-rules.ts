import type { UndoMove } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Dictionary } from '../games/dictionary.ts';
import { seededRandom } from '../games/random.ts';
import type { Context, Rules } from '../games/rules.ts';
import { Problem } from '../lib/problem.ts';
import { noSuchGame } from './store/game-store.ts';

/** A game's rules, with the dictionary that they need. */
export interface LoadedRules {
  readonly rules: Rules;
  readonly dictionary: Dictionary | null;
  /** In a replay: the state before each move, so that an undo need not play the earlier moves again. */
  readonly earlierStates?: WeakMap<UndoMove, object>;
}

export type LoadRules = (game: Game) => Promise<LoadedRules>;

export function rulesLoader(kinds: ReadonlyMap<string, Rules>, dictionaries: Dictionaries): LoadRules {
  return async ({ appId, kind, rulesVersion, dictionaryId }) => {
    const rules = kinds.get(kind);
    if (rules === undefined) throw noSuchGame();
    if (rulesVersion > rules.version) throw new Problem('unavailable', 'This game needs a newer server.');
    return { rules, dictionary: dictionaryId === null ? null : await dictionaries.pinned(appId, dictionaryId) };
  };
}

/** Chance goes by the turn, so neither an undo nor the order of sealed moves can change it. */
export function contextAt(
  { dictionary }: LoadedRules,
  game: Pick<Game, 'seed' | 'rulesVersion'>,
  turn: number,
  at: string,
): Context {
  return { random: seededRandom(game.seed, `turn:${turn}`), at, version: game.rulesVersion, dictionary };
}

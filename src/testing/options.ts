import type { Dictionary } from '../games/dictionary.ts';
import type { Random } from '../games/random.ts';
import type { Viewer } from '../games/rules.ts';

/** One sort of game to play. */
export interface Table<Options = object> {
  readonly name: string;
  readonly options: Options;
  /** The default is the fewest that the kind allows. */
  readonly seats?: number;
  /** The default is the built-in one that the options name, if any. */
  readonly dictionary?: Dictionary;
}

/** What `checkKind` cannot learn from the rules alone. It works with none of it, and finds more with each. */
export interface CheckOptions<Options = object, State = object, Move = object, View = object> {
  /** The default is the example's options, with the fewest seats and with the most. */
  readonly tables?: readonly Table<Options>[];
  /** How many games to play at each table. The default is 8. */
  readonly games?: number;
  /** With `randomMove`, a game that has not ended after this many moves is a fault. The default is 1,000. */
  readonly longest?: number;
  /** A legal move, chosen from the view alone. Without it, moves come from the bots, the examples and the schema. */
  randomMove?(view: View, random: Random, dictionary: Dictionary | null): Move;
  /** The state with what this viewer cannot know changed at random. Null says that the kind hides nothing. */
  readonly disguise?: Disguise<State> | null;
}

// As a method, so that the options of one kind pass for those of any kind, as its rules do.
export type Disguise<State> = { disguise(state: State, viewer: Viewer, random: Random): State }['disguise'];

export interface Fault {
  /** The name of the check that found it. */
  readonly check: string;
  readonly message: string;
  /** What was thrown. Its stack leads into the kind, if the kind threw it. */
  readonly cause: unknown;
}

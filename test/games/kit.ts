import type { Dictionary } from '../../src/games/dictionary.ts';
import { type Random, seededRandom } from '../../src/games/random.ts';
import type { Context, Rules, Viewer } from '../../src/games/rules.ts';
import { isRefusal, type Refusal } from '../../src/lib/refusal.ts';

/** What the conformance suite needs from a kind. Each kind exports one as `kit` from `test/games/<kind>/kit.ts`. */
export interface Kit<Options = object, Setup = object, State = object, Move = object, View = object> {
  rules: Rules<Options, Setup, State, Move, View>;
  /** The games to play. The first is also recorded, so that a change to the rules shows as a diff. */
  tables: { name: string; options: Options; seats: number; dictionary?: Dictionary }[];
  /** Random play must end within this many moves. */
  longest: number;
  /** A legal move, chosen from the view alone. */
  randomMove(view: View, random: Random, dictionary: Dictionary | null): Move;
  /** The state with what this viewer cannot know changed at random. Null for a kind that hides nothing. */
  disguise: ((state: State, viewer: Viewer, random: Random) => State) | null;
}

export function viewerAt(seat: number | null, concealed = false): Viewer {
  return { seat, concealed, canUndo: false, canRedo: false };
}

export function contextOf(seed = 'test', turn = 0, dictionary: Dictionary | null = null): Context {
  return { random: seededRandom(seed, `turn:${turn}`), at: '2026-01-01T00:00:00.000Z', version: 1, dictionary };
}

export function accepted<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Error(`Refused as ${value.code}: ${value.detail}`);
  return value;
}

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

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  }
  return value;
}

/** Plays at random to the end. States are frozen, so rules that change their arguments throw. */
export function playOut(kit: Kit, table: Kit['tables'][number], seed: string) {
  const { rules } = kit;
  const dictionary = table.dictionary ?? null;
  const chooser = seededRandom(seed, 'player');
  const { setup } = accepted(rules.configure(rules.schemas.options.parse(table.options), dictionary));
  let state = frozen(rules.start(frozen(setup), table.seats, contextOf(seed, 0, dictionary)));
  const states = [state];
  const moves = [];
  while (rules.outcomes(state) === null) {
    if (moves.length >= kit.longest) throw new Error(`Seed ${seed} did not end within ${kit.longest} moves`);
    const seat = chooser.pick(rules.toMove(state));
    const move = frozen(kit.randomMove(rules.view(state, viewerAt(seat)), chooser, dictionary));
    const applied = accepted(rules.apply(state, seat, move, contextOf(seed, moves.length + 1, dictionary)));
    state = frozen(applied.state);
    states.push(state);
    moves.push({ seat, move: applied.move ?? move });
  }
  return { seed, setup, states, moves, final: state };
}

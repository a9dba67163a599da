// The games on which the checks are made.
import { builtInDictionary, editionOf } from '../dictionaries/built-in.ts';
import type { Dictionary } from '../games/dictionary.ts';
import { type Random, seededRandom } from '../games/random.ts';
import type { Applied, Context, Rules, Viewer } from '../games/rules.ts';
import { copyOf } from '../lib/copy.ts';
import { itemAt, range } from '../lib/lists.ts';
import { isRefusal, type Refusal } from '../lib/refusal.ts';
import { moveInventor, suggestedMoves } from './candidates.ts';
import type { CheckOptions, Table } from './options.ts';
import { accepted, assert, difference, frozen } from './values.ts';

const POSITIONS = 12;
const INVENTED_FOR_A_TURN = 300;

export interface TrialOptions extends CheckOptions {
  /** For a server's start: try only moves that the kind suggests, and call nothing that may be slow. */
  readonly quick?: boolean;
}

export interface Check<Subject> {
  readonly name: string;
  /** Throws what it finds. */
  run(subject: Subject): void;
}

export interface Played {
  readonly seed: string;
  readonly setup: object;
  /** `moves[i]` led from `states[i]` to `states[i + 1]`. */
  readonly states: readonly object[];
  readonly moves: readonly { readonly seat: number; readonly move: object }[];
  /** Without `randomMove`, play may have stopped short of the end. */
  readonly final: object;
}

export function viewerAt(seat: number | null, concealed = false): Viewer {
  return { seat, concealed, canUndo: false, canRedo: false };
}

export function dictionaryFor(rules: Rules, options: object): Dictionary | null {
  return builtInDictionary(editionOf(rules.dictionaryOf?.(options) ?? '') ?? '') ?? null;
}

/** A kind at one table. Its states are frozen copies, so one fault cannot spoil the search for the next. */
export class Trial {
  readonly rules: Rules;
  readonly options: TrialOptions;
  readonly seats: number;
  readonly dictionary: Dictionary | null;
  readonly viewers: readonly Viewer[];
  readonly games: Played[] = [];
  /** What was seen to change its arguments, by the function that did it. */
  readonly changes = new Map<string, string>();
  readonly #gameOptions: object;
  readonly #invent: ReturnType<typeof moveInventor>;

  constructor(rules: Rules, table: Table, options: TrialOptions) {
    this.rules = rules;
    this.options = options;
    this.seats = table.seats ?? rules.seats.min;
    this.#gameOptions = rules.schemas.options.parse(table.options);
    this.dictionary = table.dictionary ?? dictionaryFor(rules, this.#gameOptions);
    this.viewers = [...range(this.seats).map((seat) => viewerAt(seat)), viewerAt(null), viewerAt(null, true)];
    this.#invent = options.quick ? (): object[] => [] : moveInventor(rules);
  }

  context(seed: string, turn: number): Context {
    const { dictionary, rules } = this;
    return {
      random: seededRandom(seed, `turn:${turn}`),
      at: '2026-01-01T00:00:00.000Z',
      version: rules.version,
      dictionary,
    };
  }

  start(setup: object, seed: string): object {
    return this.#watched('start', { setup }, (given) =>
      this.rules.start(given.setup, this.seats, this.context(seed, 0)),
    );
  }

  apply(state: object, seat: number, move: object, seed: string, turn: number): Applied<object, object> | Refusal {
    const applied = this.#watched('apply', { state, move }, (given) =>
      this.rules.apply(given.state, seat, given.move, this.context(seed, turn)),
    );
    assert(
      applied && (isRefusal(applied) || applied.state !== undefined),
      '`apply` must give `{ state }` or a refusal, and cannot be async.',
    );
    return applied;
  }

  forfeit(state: object, seats: readonly number[]): object {
    return this.#watched('forfeit', { state }, (given) =>
      this.rules.forfeit(given.state, seats, this.context('forfeit', 0)),
    );
  }

  /** Moves that fit the schema. Some may be illegal. */
  candidates(view: object, random: Random, invented: number): object[] {
    return [...this.#invent(invented, random), ...suggestedMoves(this.rules, view, random)];
  }

  /** Up to a dozen positions of each game, the first and last among them. */
  positions(): object[] {
    return this.games.flatMap(({ states }) =>
      states.filter((_, index) => index % Math.ceil(states.length / POSITIONS) === 0 || index === states.length - 1),
    );
  }

  /** Plays one more game at random. */
  play(seed: string): Played {
    const { rules } = this;
    const { longest = 1000, randomMove } = this.options;
    const chooser = seededRandom(seed, 'player');
    const { setup } = accepted(rules.configure(copyOf(this.#gameOptions), this.dictionary), 'The new game');
    let state = frozen(copyOf(this.start(setup, seed)));
    const states = [state];
    const moves: Played['moves'][number][] = [];
    while (rules.outcomes(state) === null && moves.length < longest) {
      const waiting = rules.toMove(state);
      assert(waiting.length > 0, 'The game has no outcome, and `toMove` names no seat.');
      const seat = chooser.pick(waiting);
      const made = this.#someMove(state, seat, chooser, seed, moves.length + 1);
      if (made === null) break;
      state = frozen(copyOf(made.state));
      states.push(state);
      moves.push({ seat, move: frozen(copyOf(made.move)) });
    }
    assert(!randomMove || rules.outcomes(state) !== null, `The seed ${seed} did not end within ${longest} moves.`);
    this.games.push({ seed, setup, states, moves, final: state });
    return itemAt(this.games, this.games.length - 1);
  }

  #someMove(
    state: object,
    seat: number,
    random: Random,
    seed: string,
    turn: number,
  ): { state: object; move: object } | null {
    const { rules, options } = this;
    const view = rules.view(state, viewerAt(seat));
    const legal =
      options.randomMove?.(view, random, this.dictionary) ??
      rules.bots?.decide(view, random.pick(rules.bots.roster).name, random);
    for (const move of legal ? [legal] : this.candidates(view, random, INVENTED_FOR_A_TURN)) {
      const applied = this.apply(state, seat, move, seed, turn);
      if (legal) accepted(applied, `The move ${JSON.stringify(move)}, which should be legal,`);
      if (!isRefusal(applied)) return { state: applied.state, move: applied.move ?? move };
    }
    return null;
  }

  #watched<Given extends object, Answer>(name: string, given: Given, call: (given: Given) => Answer): Answer {
    const copy = copyOf(given);
    const answer = call(copy);
    const field = difference(given, copy, '')?.slice(1);
    if (field === undefined) return answer;
    const then = isRefusal(answer) ? ', and then refused the move' : '';
    this.changes.set(name + then, `\`${name}\` changed ${field}${then}.`);
    return answer;
  }
}

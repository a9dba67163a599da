import { itemAt, range } from '../../../lib/lists.ts';
import type { Puzzle } from '../presets.ts';
import type { Code } from '../rating.ts';
import { type CodeList, type Indexes, keep } from './code-list.ts';

/** A shuffle of the places with a renaming of symbols. It changes no rating, so it turns a game into an equal one. */
export interface Relabelling {
  /** Place `p` of the new code comes from place `order[p]` of the old. */
  readonly order: readonly number[];
  /** The new name of each symbol, or `UNNAMED` while it may take any that is free. */
  readonly names: readonly number[];
}

const UNNAMED = -1;
/** Past this the shuffles are too many to be worth trying. */
const LONGEST_SHUFFLED = 6;

/** The relabellings of a new game, the identity first. Words have none, and only counts ignore the order of places. */
export function relabellingsOf({ length, symbols, feedback, dictionary }: Puzzle): Relabelling[] {
  if (dictionary !== null) return [];
  const names = symbols.map(() => UNNAMED);
  const orders = feedback === 'counts' && length <= LONGEST_SHUFFLED ? shuffles(range(length)) : [range(length)];
  return orders.map((order) => ({ order, names }));
}

function shuffles(places: number[]): number[][] {
  if (places.length < 2) return [places];
  return places.flatMap((first) => shuffles(places.filter((place) => place !== first)).map((rest) => [first, ...rest]));
}

/** Those that can also turn `from` into `to`, each with the names that this settles. */
export function turning(relabellings: readonly Relabelling[], from: Code, to: Code): Relabelling[] {
  return relabellings.flatMap(({ order, names: earlier }) => {
    const names = [...earlier];
    for (const [place, name] of to.entries()) {
      const symbol = itemAt(from, itemAt(order, place));
      if (names[symbol] === UNNAMED && !names.includes(name)) names[symbol] = name;
      if (names[symbol] !== name) return [];
    }
    return [{ order, names }];
  });
}

/** Symbols that have no name yet take the lowest that are free. */
export function relabel({ order, names: settled }: Relabelling, code: Code): Code {
  const names = [...settled];
  return order.map((place) => {
    const symbol = itemAt(code, place);
    if (names[symbol] === UNNAMED) names[symbol] = names.findIndex((_, name) => !names.includes(name));
    return itemAt(names, symbol);
  });
}

/**
 * Drops each guess for which a lower one is just as good, so the lowest of the best always stays. `symmetries` are
 * the relabellings that leave every guess so far as it is.
 */
export function withoutTwins(
  codes: CodeList,
  guesses: Indexes,
  secrets: Indexes,
  symmetries: readonly Relabelling[],
  allowDuplicates: boolean,
): Indexes {
  const [identity, ...others] = symmetries;
  if (identity === undefined) return guesses;
  const isHeld = new Uint8Array(identity.names.length);
  for (const secret of secrets) {
    for (let place = 0; place < codes.length; place++) isHeld[codes.symbols[secret * codes.length + place] ?? 0] = 1;
  }
  const pool = range(isHeld.length);
  const unplayed = pool.filter((symbol) => identity.names[symbol] === UNNAMED);
  const excluded = pool.filter((symbol) => isHeld[symbol] === 0);

  // One excluded symbol is as good as several, where it may repeat.
  let kept = inTurn(codes, guesses, excluded, allowDuplicates ? 1 : codes.length, pool.length);
  kept = inTurn(codes, kept, unplayed, codes.length, pool.length);
  for (const symmetry of others) kept = notLowered(codes, kept, symmetry, unplayed);
  return kept;
}

/** The guesses that bring in these interchangeable symbols lowest first, and at most `most` of them. */
function inTurn({ symbols, length }: CodeList, guesses: Indexes, alike: number[], most: number, pool: number): Indexes {
  if (alike.length < 2) return guesses;
  const turns = new Int32Array(pool);
  for (const [turn, symbol] of alike.entries()) turns[symbol] = turn < most ? turn + 1 : pool + 1;
  return keep(guesses, (guess) => {
    let next = 1;
    for (let place = 0; place < length; place++) {
      const turn = turns[symbols[guess * length + place] ?? 0] ?? 0;
      if (turn > next) return false;
      if (turn === next) next++;
    }
    return true;
  });
}

/** The guesses that `relabel` would not turn into a lower one. */
function notLowered({ symbols, length }: CodeList, guesses: Indexes, symmetry: Relabelling, free: number[]): Indexes {
  const { order, names } = symmetry;
  const met = new Int32Array(length);
  return keep(guesses, (guess) => {
    let metCount = 0;
    for (let place = 0; place < length; place++) {
      const symbol = symbols[guess * length + (order[place] ?? 0)] ?? 0;
      let name = names[symbol] ?? 0;
      if (name === UNNAMED) {
        let turn = 0;
        while (turn < metCount && met[turn] !== symbol) turn++;
        if (turn === metCount) met[metCount++] = symbol;
        name = free[turn] ?? 0;
      }
      const own = symbols[guess * length + place] ?? 0;
      if (name !== own) return name > own;
    }
    return true;
  });
}

import { eq } from 'drizzle-orm';
import type { Orm } from '../../src/db/orm.ts';
import { games, ledger } from '../../src/db/schema.ts';
import { range } from '../../src/lib/lists.ts';

/** Saves playing: repeats a codebreaker game's only guess, in its state and its ledger, until it has `count`. */
export async function repeatGuess(orm: Orm, id: string, count: number) {
  const [{ number, state }] = await orm.select().from(games).where(eq(games.id, id));
  const [, move] = await orm.select().from(ledger).where(eq(ledger.game, number)).orderBy(ledger.version);
  await orm.insert(ledger).values(range(count - 1).map((index) => ({ ...move, version: index + 3, step: index + 2 })));
  const guesses = range(count).map(() => state.guesses[0]);
  await orm
    .update(games)
    .set({ version: count + 1, step: count, turn: count, state: { ...state, guesses } })
    .where(eq(games.id, id));
}

/** The options of the largest board, and a wrong guess for it. */
export function largestBoard(letter = 'ก') {
  const symbols = ['a', 'b'].map((first) => first + letter.repeat(63));
  const [guess, secret] = symbols.map((symbol) => range(32).map(() => symbol));
  return { options: { symbols, length: 32, maxGuesses: 1000, secret }, guess };
}

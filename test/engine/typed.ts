// Compiled, never run. Each `@ts-expect-error` is a mistake that the types must catch.
import {
  codebreaker,
  createGame,
  type Game,
  type Rules,
  restoreGame,
  scoundrel,
  statistics,
  stealth,
  wavingHands,
} from 'umpire-games/engine';
import { english } from 'umpire-games/words/english';

type Same<One, Other> =
  (<Any>() => Any extends One ? 1 : 2) extends <Any>() => Any extends Other ? 1 : 2 ? true : false;
declare function is<Wanted>(): <Given>(value: Given, ...wrong: Same<Given, Wanted> extends true ? [] : [never]) => void;

const SYMBOLS = ['a', 'b'] as const;
const code: Game<typeof codebreaker> = createGame(codebreaker, {
  symbols: SYMBOLS,
  validator: ([first]) => first === 'a',
});
createGame(codebreaker, { preset: 'wordle', dictionary: english });
// @ts-expect-error
createGame(codebreaker, { preset: 'wordel' });
// @ts-expect-error
createGame(codebreaker, { dictionary: 'english' });
// @ts-expect-error
createGame(codebreaker, { validator: async () => true });
// @ts-expect-error
code.move({ type: 'avoid' });
const made = code.move({ guess: SYMBOLS });
// @ts-expect-error
made.rating;
if (made.refused) is<string>()(made.code);
else is<number>()(made.result.rating.exact);
is<string[] | null>()(code.view().secret);
const stop = code.on('game-lost', ({ secret }) => is<string[]>()(secret));
is<() => void>()(stop);
code.on('move-made', ({ guess, number }) => is<[string[], number]>()<[string[], number]>([guess, number]));
// @ts-expect-error
code.on('move-made', ({ secret }) => secret);
// @ts-expect-error
code.on('won', () => {});
is<number | null>()(statistics(codebreaker, [code], statistics(codebreaker, [])).averageGuessesOnWin);
is<Game<typeof codebreaker>>()(restoreGame(codebreaker, '', { dictionary: english, validator: () => true }));

const run = createGame(scoundrel, { weaponRule: 'weaker' });
is<number>()(run.view().health);
run.on('move-made', ({ result }) => is<number>()(result.damage));
// @ts-expect-error
run.move({ type: 'fight' });
// @ts-expect-error
createGame(scoundrel, { validator: () => true });
// @ts-expect-error
restoreGame(scoundrel, '', { validator: () => true });
// @ts-expect-error
statistics(codebreaker, [run]);
// @ts-expect-error
statistics(scoundrel, [run]).guessDistribution;

const level = createGame(stealth, { layout: { grid: ['S.', '.G'] } });
level.on('move-made', ({ result }) => is<number>()(result.player.row));
const hint = level.hint();
if (!hint.refused && hint.move) level.move(hint.move);
// @ts-expect-error
level.move({ type: 'move', direction: 'sideways' });

const duel = createGame(wavingHands, { opponents: [{ type: 'bot' }], seed: 'x' });
duel.move({ left: 'S', right: 'D' });
// @ts-expect-error
duel.move({ left: 'X', right: 'D' });
// @ts-expect-error
createGame(wavingHands, { level: 1 });
// @ts-expect-error
duel.view().guesses;

declare const own: Rules<Record<string, never>, object, { secret: number }, { guess: number }, { left: number }>;
is<number>()(createGame(own, { seed: 'x' }).view().left);
// @ts-expect-error
createGame(own).move({ guess: 'one' });

// The largest calls that the API allows, one after another as a worker might meet them. codebreaker.bench.ts runs
// this in a process of its own, so that its memory is the solver's alone, and reads the JSON that it prints.
import { DICTIONARY_LIMITS } from '../../src/dictionaries/compile.ts';
import { analysis } from '../../src/games/codebreaker/analysis.ts';
import type { State } from '../../src/games/codebreaker/game.ts';
import { hints } from '../../src/games/codebreaker/hints.ts';
import { PRESETS, type Puzzle } from '../../src/games/codebreaker/presets.ts';
import { drawSecret } from '../../src/games/codebreaker/secrets.ts';
import { viewOf } from '../../src/games/codebreaker/view.ts';
import { type Dictionary, FIRST_LETTER } from '../../src/games/dictionary.ts';
import { seededRandom } from '../../src/games/random.ts';
import { range } from '../../src/lib/lists.ts';
import { isRefusal } from '../../src/lib/refusal.ts';

/** As many as an upload can hold, at a byte for each letter and line break. */
const mostWords = (length: number): number =>
  Math.min(DICTIONARY_LIMITS.words, Math.floor(DICTIONARY_LIMITS.bytes / (length + 1)));
const pool = (size: number): string[] => range(size).map((symbol) => `s${symbol}`);

/** Random words, kept in order by their first letters. */
function madeUpDictionary(length: number, letters: number): Dictionary {
  const count = mostWords(length);
  const counted = Math.min(length, Math.ceil(Math.log(count) / Math.log(letters)));
  const units = new Uint16Array(count * length);
  let noise = 1;
  for (let word = 0; word < count; word++) {
    const start = Math.floor((word * letters ** counted) / count);
    for (let place = 0; place < length; place++) {
      noise = (noise * 48271) % 2147483647;
      const letter = place < counted ? Math.floor(start / letters ** (counted - 1 - place)) : noise;
      units[word * length + place] = FIRST_LETTER + (letter % letters);
    }
  }
  const words = Buffer.from(units.buffer).toString('utf16le');
  return {
    id: `made-up-${length}x${letters}`,
    alphabet: pool(letters),
    shelves: { [length]: { words, answers: null } },
  };
}

const GAMES: [length: number, symbols: number, rules: Partial<Puzzle>][] = [
  [4, 6, {}],
  [6, 8, {}],
  [2, 512, { feedback: 'dots' }],
  [18, 2, { feedback: 'positions', hardMode: true }],
  [10, 26, {}],
  [10, 26, { feedback: 'dots' }],
  [32, 2, {}],
  [32, 1024, {}],
  [32, 1024, { feedback: 'positions', allowDuplicates: false }],
  [8, 26, { dictionary: 'made-up', feedback: 'positions', hardMode: true }],
  [3, 1024, { dictionary: 'made-up' }],
  [32, 1024, { dictionary: 'made-up', feedback: 'dots' }],
];

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
const idle = process.memoryUsage().rss;

const rows = GAMES.map(([length, symbols, rules]) => {
  const puzzle: Puzzle = { ...PRESETS.mastermind, length, symbols: pool(symbols), maxGuesses: 1000, ...rules };
  const dictionary = puzzle.dictionary === null ? null : madeUpDictionary(length, symbols);
  if (dictionary !== null) globalThis.gc?.();
  const random = seededRandom(`${length}x${symbols}`);
  const secret = drawSecret(puzzle, dictionary, random);
  const drawn = range(1000).map(() => ({ code: drawSecret(puzzle, dictionary, random), at: '' }));
  const stateOf = (guesses: State['guesses']): State => ({ puzzle, secret, guesses, forfeited: false });
  let held = 0;
  let refused = 0;

  function seconds(call: () => unknown): number {
    const before = process.cpuUsage();
    if (isRefusal(call())) refused++;
    const { user, system } = process.cpuUsage(before);
    const { heapTotal, external } = process.memoryUsage();
    held = Math.max(held, heapTotal + external);
    return (user + system) / 1e6;
  }

  const viewer = { seat: 0, concealed: false, canUndo: false, canRedo: false };
  const hint = [0, 1, 3, 20, 999].map((played) => {
    const view = viewOf(stateOf(drawn.slice(0, played)), viewer);
    return seconds(() => hints.give(view, 2, dictionary));
  });
  // A game that learns as it goes, and one that repeats its first guess and so never gets easier.
  const analysed = [drawn, drawn.map(() => drawn[0])].map((guesses) =>
    seconds(() => analysis.analyse({ states: [], moves: [], final: stateOf(guesses) }, dictionary)),
  );
  const name = `${length}x${symbols} ${puzzle.feedback}${puzzle.hardMode ? ' hard' : ''}${dictionary ? `, ${mostWords(length)} words` : ''}`;
  const growth = megabytes(process.resourceUsage().maxRSS * 1024 - idle);
  return { name, hint: Math.max(...hint), analysis: Math.max(...analysed), refused, held: megabytes(held), growth };
});

console.log(JSON.stringify(rows));

// Writes the built-in French dictionary:
//   npx tsx scripts/words/build-french.ts large_fr.msgpack.gz
// The file is in the data folder of wordfreq 3.1.1.
import { frequencies, isPlayable, labelled, readJsonList, writeEdition } from './shared.ts';

const [frequencyFile] = process.argv.slice(2);
if (frequencyFile === undefined) throw new Error('Name the file of frequencies: see the top of this one');

const zipf = frequencies(frequencyFile);
const known = new Set([
  ...readJsonList('node_modules/an-array-of-french-words/index.json'),
  ...labelled('french-added.txt'),
]);
const excluded = labelled('french-excluded.txt');
const stems = labelled('french-stems.txt');

// The package writes œ as oe.
const withLigature = (word: string): string => word.replace(/oe(?=u|il)/g, 'œ');
const frequencyOf = (word: string): number => Math.max(zipf.get(word) ?? 0, zipf.get(withLigature(word)) ?? 0);

/** An ending, and the endings of the base forms from which it may come. */
const INFLECTIONS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/[sx]$/, ['']],
  [/aux$/, ['al', 'ail']],
  [/(ez|ons|ent|ai[st]?|aient|ions|iez|as?|ée)$/, ['er', 'ir', 're', 'oir']],
  [/(ea|eai[st]|eons)$/, ['er']],
  [/r(a[is]?|ai[st]|ez|ons|ont)$/, ['r', 're', 'oir']],
  [/(?<=[iu])[et]$/, ['r', 're']],
];

function isInflected(word: string): boolean {
  return INFLECTIONS.some(
    ([ending, bases]) => ending.test(word) && bases.some((base) => known.has(word.replace(ending, base))),
  );
}

// The first spelling of a word is the one that is shown, so the commonest goes first.
const words = [...known]
  .filter((word) => isPlayable(word) && !word.includes('-'))
  .sort((one, other) => frequencyOf(other) - frequencyOf(one));

/** Five letters make the daily game, which needs the most answers. */
const isCommon = (word: string): boolean => frequencyOf(word) >= (word.length === 5 ? 3 : 4);
const answers = words.filter(
  (word) => isCommon(word) && (stems.has(word) || !isInflected(word)) && !excluded.has(word),
);

writeEdition('french-1', { language: 'fr', words: words.map(withLigature), answers: answers.map(withLigature) });

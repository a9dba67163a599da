// Whether what was read is likely to be what was meant: a refusal where it is not, and a warning where it may not be.
import { sum } from '../lib/lists.ts';
import { badField } from '../lib/problem.ts';
import { listed, plural } from '../text/english.ts';
import { hasCollation, Language } from '../text/language.ts';
import { quoted } from '../text/safe-text.ts';
import { visible } from '../text/spelling.ts';
import { columnsText } from './columns.ts';
import type { Entry, Line, Report } from './entries.ts';
import type { Shelved } from './shelving.ts';
import { firstCells } from './table-file.ts';
import type { WordList } from './upload.ts';

/** With fewer good words than this for each line of several, the file is not a list of single words. */
const WORDS_FOR_A_PHRASE = 3;
/** Past the first damaged line. A wrong conversion damages every word with an accent. */
const WORDS_FOR_DAMAGE = 100;
const LARGE_SHARE = 0.1;
const WORDS_SAMPLED = 200;
const SOURCE_CODE =
  /^(?:export default|module\.exports\b|(?:export )?(?:const|let|var) \w+[^=\n]{0,40}=|\$?\w+ ?= ?[[({])/m;
const BROKEN_JSON = /^[ \t]*(\[\s*["'[{]|\{\s*["'])/m;
const USE_ANY = 'If entries have digits, signs or hyphens, as equations do, add entries=any.';

const shown = ({ line, text }: Line): string => `line ${line}, ${quoted(visible(text.trim()))}`;

/** Throws unless enough of the file was understood. */
export function requireUnderstood(body: string, list: WordList, { summary }: Shelved, report: Report): void {
  const { wordCount, answerCount } = summary;
  const isMuchOfIt = (count: number, wordsForEach: number): boolean =>
    wordCount < WORDS_FOR_A_PHRASE + (count - 1) * wordsForEach;

  const phrase = report.first('several-words');
  if (phrase !== undefined && SOURCE_CODE.test(body)) {
    const detail =
      'This is source code. Send only its list: a JSON array such as ["apple", "bread"], or one word on each line.';
    throw badField('words', detail);
  }
  const damaged = report.first('damaged');
  if (damaged !== undefined && isMuchOfIt(report.count('damaged'), WORDS_FOR_DAMAGE)) {
    const detail = `On ${shown(damaged)} lost a letter when the file was converted. Save the original as UTF-8.`;
    throw badField(`line ${damaged.line}`, detail);
  }
  if (phrase !== undefined && isMuchOfIt(report.count('several-words'), WORDS_FOR_A_PHRASE)) {
    if (BROKEN_JSON.test(body)) {
      const detail =
        'This looks like JSON, but is not valid. Use double quotes, and remove any comment, code fence or comma before a closing bracket.';
      throw badField('words', detail);
    }
    const cells = list.options.column === undefined ? firstCells(body) : null;
    const column =
      cells === null ? '' : `, or choose a column with column=NAME or its number. ${columnsText(cells).slice(0, -1)}`;
    throw badField(
      `line ${phrase.line}`,
      `On ${shown(phrase)} could be one word or several. Put one word on each line${column}.`,
    );
  }
  if (wordCount === 0) {
    const isOther = report.count('not-a-word') > 0 && list.options.entries !== 'any';
    const advice = isOther ? USE_ANY : 'Put one on each line, and send a file with --data-binary.';
    throw badField('words', `There is no word in that. ${advice}`);
  }
  if (answerCount === 0) throw badField('answerColumn', 'No word is marked as an answer with 1, true or yes.');
}

export function addWarnings(list: WordList, { summary }: Shelved, report: Report): void {
  warnOfSkips(list, summary.wordCount, report);
  const [first, ...rest] = list.entries.slice(0, WORDS_SAMPLED);
  if (list.isFile && first !== undefined && isUnlike(first, rest)) {
    const text = `The first entry, on ${shown(first)}, was taken as a word but is unlike the rest. If it is a header, remove it or name it as column.`;
    report.warn('header-as-word', text);
  }
  const { language } = list.options;
  if (language === undefined) suggestLanguage(list.entries, summary.alphabet, report);
  else if (!hasCollation(language)) {
    const text = `Unicode has no rules for the letters of ${quoted(language)}, so its general ones were used. Check the alphabet, and add accents=keep if a letter is missing.`;
    report.warn('general-collation', text);
  }
}

function warnOfSkips({ options }: WordList, wordCount: number, report: Report): void {
  for (const [reason, cause] of [
    ['several-words', 'holding several words'],
    ['damaged', 'having lost a letter when the file was converted'],
  ] as const) {
    const first = report.first(reason);
    const count = plural(report.count(reason), 'line was', 'lines were');
    if (first !== undefined) report.warn('lines-skipped', `${count} skipped for ${cause}, first ${shown(first)}.`);
  }
  const reasons = (['not-a-word', 'too-long', 'several-words', 'damaged', 'duplicate'] as const).filter(
    (reason) => report.count(reason) > 0,
  );
  const dropped = sum(reasons.map((reason) => report.count(reason)));
  if (dropped <= LARGE_SHARE * (dropped + wordCount)) return;
  const counts = listed(reasons.map((reason) => `${report.count(reason)} ${reason}`));
  const advice = reasons.includes('not-a-word') && options.entries !== 'any' ? ` ${USE_ANY}` : '';
  report.warn(
    'many-skipped',
    `Of ${plural(dropped + wordCount, 'entry', 'entries')}, these were skipped: ${counts}.${advice}`,
  );
}

/** Whether the rest agree in something that the first lacks: case, digits, length, order or spacing. */
function isUnlike(first: Entry, rest: readonly Entry[]): boolean {
  const [second] = rest;
  if (second === undefined || rest.length < 2) return false;
  const traits: ((text: string) => unknown)[] = [
    (text) => text === text.toLowerCase(),
    (text) => text === text.toUpperCase(),
    (text) => /\d/.test(text),
  ];
  const isOdd = (trait: (text: string) => unknown): boolean =>
    trait(first.text) !== trait(second.text) && rest.every(({ text }) => trait(text) === trait(second.text));
  const follows = (isNext: (one: Entry, next: Entry) => boolean): boolean =>
    !isNext(first, second) && rest.slice(1).every((next, index) => isNext(rest[index] ?? next, next));
  const { compare } = new Intl.Collator('en');
  // A few words may share a length or an order by chance.
  const isLong = rest.length >= 8;
  return (
    traits.some(isOdd) ||
    follows((one, next) => next.line === one.line + 1) ||
    (isLong && isOdd((text) => text.normalize().length)) ||
    (isLong &&
      (follows((one, next) => one.text <= next.text) || follows((one, next) => compare(one.text, next.text) <= 0)))
  );
}

/** Without a language, these would be rated in a way that no player expects. */
function suggestLanguage(entries: readonly Entry[], alphabet: readonly string[], report: Report): void {
  const advice = 'Add language=TAG, such as language=';
  if (entries.some(({ text }) => /İ|I\u0307/.test(text))) {
    const text = `The words have the capital İ, and without a language both I and İ were read as i. ${advice}tr for Turkish.`;
    report.warn('language-suggested', text);
    return;
  }
  const { compare } = new Language('en', 'keep');
  const index = alphabet.findIndex((letter, at) => at > 0 && compare(alphabet[at - 1] ?? '', letter) === 0);
  if (index < 0) return;
  const pair = listed(alphabet.slice(index - 1, index + 1).map((letter) => quoted(visible(letter))));
  report.warn(
    'language-suggested',
    `${pair} are forms of one letter, but without a language they are rated as two. ${advice}he for Hebrew.`,
  );
}

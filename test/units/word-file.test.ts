import { expect, test } from 'vitest';
import { builtInDictionary } from '../../src/dictionaries/built-in.ts';
import { compileDictionary } from '../../src/dictionaries/compile.ts';
import { wordAt } from '../../src/games/dictionary.ts';
import { range } from '../../src/lib/lists.ts';
import { accepted } from '../games/kit.ts';

function wordsIn(list: string, length: number, alphabet: readonly string[]) {
  return range(list.length / length).map((index) =>
    wordAt(list, length, index)
      .map((letter) => alphabet[letter])
      .join(''),
  );
}

function read(file: string) {
  const { shelves, summary } = accepted(compileDictionary(file));
  return Object.entries(shelves).flatMap(([length, { words }]) => wordsIn(words, Number(length), summary.alphabet));
}

test.each([
  ['plain', 'cat\ndog\nöde'],
  ['CRLF and blank lines', '\r\ncat\r\n\r\n dog \r\nöde\r\n\r\n'],
  ['old Mac line ends', 'cat\rdog\röde\r'],
  ['comments', '# pets\ncat # small\n// more\ndog\nöde'],
  ['mixed case, decomposed accents and duplicates', 'Cat\nCAT\ndog\nO\u0308DE\nöde'],
  ['a count after', 'cat 12\ndog\t1,204\nöde;0.5'],
  ['a number before', '1. cat\n2. dog\n3) öde'],
  ['a header', 'Word\ncat\ndog\nöde'],
  ['a header over counts', 'Tier,Anzahl\ncat,3\ndog,2\nöde,1'],
  ['a title and a header', 'sep=;\nExport;\n;\n"word";"count"\n"cat";"3"\n"dog";"2"\n"öde";"1"'],
  ['a title of several words', 'My word list (2026)\n=====\ncat\ndog\nöde'],
  ['a title with a colon', 'Animals:\n- cat\n- dog\n- öde'],
  ['the count of words first', '3\ncat\ndog\nöde'],
  ['a column named among others', ',Rank,Word,Note\n0,"1,200",cat,a pet\n1,n/a,dog,\n2,3,öde,German'],
  ['a total', 'cat,１\ndog,2\nöde,3\nTotal,6'],
  ['empty columns', 'cat,,\ndog,,\n,,\nöde,,'],
  ['invisible spaces', 'cat\u00a0\n\ufeffdog\nöde\u200b'],
  ['entries that are no words', "cat\ndon't\ndog\n404\nöde"],
])('reads a file with %s', (_, file) => {
  expect(read(file)).toEqual(['cat', 'dog', 'öde']);
});

test('a letter may be several code points', () => {
  expect(accepted(compileDictionary('किताब\n👍🏽❤️\n')).summary.lengths).toEqual({ 2: 1, 3: 1 });
  expect(read('0123\n4567\n')).toEqual(['0123', '4567']);
});

test.each([
  ['cat\n\ndog, fox\nowl', 'line 3'],
  ['cat dog fox', 'line 1'],
  ['word,count\nice cream,4\ncat,3\ndog,2', 'line 2'],
  ['cat,Katze\ndog,Hund\nfox,Fuchs', 'line 1'],
  ['cat dog\nfox owl\nant bee\nelk', 'line 1'],
  ['cat\ndog\0\nfox\n\ufffdde', 'line 4'],
])('refuses %j at %s', (file, line) => {
  expect(compileDictionary(file)).toMatchObject({ code: 'invalid-request', detail: expect.stringContaining(line) });
});

test('the English answers are common, accepted words, less plurals, -ed forms and slurs', () => {
  const { shelves, alphabet } = builtInDictionary('english-1');
  expect(Object.keys(shelves)).toEqual(['4', '5', '6', '7', '8']);
  const [words, answers] = [shelves[5].words, shelves[5].answers].map((list) => new Set(wordsIn(list, 5, alphabet)));
  expect([words.size, answers.size]).toEqual([12_578, 2012]);
  expect([...answers].filter((answer) => !words.has(answer))).toEqual([]);
  expect(['crane', 'focus', 'glass', 'speed'].filter((word) => !answers.has(word))).toEqual([]);
  expect(['books', 'tries', 'women', 'baked', 'cried', 'moron', 'lynch'].filter((word) => answers.has(word))).toEqual(
    [],
  );
});

test.each([
  ['one-letter lines', 'a\n'.repeat(4e6), 'too-large'],
  ['blank lines', '\n'.repeat(8e6), 'invalid-request'],
  ['words on one line', 'a '.repeat(4e6), 'invalid-request'],
  ['numbers in JSON', `{"words":[${'1,'.repeat(4e6)}1]}`, 'too-large'],
  ['fewer numbers in JSON', `{"words":["a"],"answers":[${'1,'.repeat(4e5)}1]}`, 'invalid-request'],
])('megabytes of %s are refused', (_, body, code) => {
  expect(compileDictionary(body)).toMatchObject({ code });
});

test('a letter may have 64 characters', () => {
  const [longest, longer] = [63, 64].map((marks) => `b${'\u20d0'.repeat(marks)}`);
  expect(compileDictionary(`${longest}\n${longer}`)).toMatchObject({
    summary: { alphabet: [longest] },
    skipped: { reasons: { 'too-long': 1 } },
  });
});

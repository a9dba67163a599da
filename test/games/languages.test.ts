// Every kind that has a catalogue, in every language.
import { readdirSync, readFileSync } from 'node:fs';
import stringWidth from 'string-width';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { kinds } from '../../src/games/kinds.ts';
import { describe as describeKind } from '../../src/games/wording.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { WIDTH } from '../../src/text/wrapping.ts';
import { accepted, type Kit, playOut, viewerAt } from './kit.ts';
import { type Speech, speechOf } from './speech.ts';

const kits: Kit[] = Object.values(import.meta.glob('./*/kit.ts', { eager: true, import: 'kit' }));
const translated = kinds.filter(({ messages }) => messages).map((rules) => kits.find((kit) => kit.rules === rules));

const NAMES = 'scoundrel zach gage kurt bieg night ninja twilight voyage richard bartle glicko';
/** Words that the English text uses too, but that belong in this language. */
const HOMOGRAPHS = {
  es: 'amnesia aura bot canal elemental extra has invisible no par plan use zigzag',
  vi: 'an do may quay',
};
/** The fields of JSON that hold sentences. All else must be the same in every language. */
const PROSE = ['text', 'name', 'actName', 'story', 'teaches', 'effect'];

/** Leaves out ids such as `w1`, single letters, a title, a quotation's cut word, and the values that JSON must use. */
const wordsIn = (texts: string[]) =>
  new Set(
    texts
      .join(' ')
      .replace(/Waving Hands|\p{L}+…|`none`|\bw\d\.(left|right|bank)(?=[,)])/gu, '')
      .toLowerCase()
      .match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu),
  );

function withoutProse({ data }: Speech, found: string[] = []) {
  return JSON.stringify(data, (key, value) =>
    PROSE.includes(key) && typeof value === 'string' ? found.push(value) && '' : value,
  );
}

function allSaid(speech: Speech) {
  const found = [...speech.boards, ...speech.sentences];
  withoutProse(speech, found);
  return found;
}

/** The text of a language's catalogue files, which covers the sentences that play does not reach. */
function written(kind: string, language: string) {
  const folder = new URL(`../../src/games/${kind}/messages/`, import.meta.url);
  const found: string[] = [];
  function visit(node: ts.Node) {
    const isKey = node.parent && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
    const isComparison = ts.isBinaryExpression(node) && node.operatorToken.getText() === '===';
    const isArgument = node.parent && ts.isCallExpression(node.parent) && /^'(or|en|es|vi)'$/.test(node.getText());
    if (
      isKey ||
      isComparison ||
      isArgument ||
      ts.isImportDeclaration(node) ||
      (ts.isTypeNode(node) && !ts.isTemplateLiteralToken(node))
    )
      return;
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) found.push(node.text);
    ts.forEachChild(node, visit);
  }
  for (const file of readdirSync(folder).filter((name) => name.split(/[-.]/)[0] === language)) {
    visit(ts.createSourceFile(file, readFileSync(new URL(file, folder), 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return found;
}

const unaccented = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');

describe.each(translated.map((kit) => [kit.rules.name, kit] as const))('%s', (name, kit) => {
  const { rules } = kit;
  const heard = new Map<string, Speech>();
  let speak: ReturnType<typeof speechOf> | undefined;
  function speechIn(language: string) {
    speak ??= speechOf(kit);
    if (!heard.has(language)) heard.set(language, speak(language));
    return heard.get(language);
  }

  test('speaks English in a language that it lacks', () => {
    expect(allSaid(speechIn('xx'))).toEqual(allSaid(speechIn('en')));
  });

  describe.each(LANGUAGES.slice(1))('in %s', (language) => {
    function englishIn(texts: string[]) {
      const english = wordsIn([...allSaid(speechIn('en')), ...written(name, 'en')]);
      const allowed = `${NAMES} ${HOMOGRAPHS[language]}`.split(' ');
      return [...wordsIn(texts)].filter((word) => english.has(word) && !allowed.includes(word));
    }

    test('play meets no English', () => {
      expect(englishIn(allSaid(speechIn(language)))).toEqual([]);
      expect(allSaid(speechIn(language)).join(' ')).not.toMatch(/undefined|NaN|\bnull\b|\[object/);
    });

    test('the catalogue holds no English, and its accents are composed', () => {
      const texts = written(name, language);
      expect(texts.length).toBeGreaterThan(50);
      expect(englishIn(texts)).toEqual([]);
      expect(texts.map((text) => text.normalize())).toEqual(texts);
    });

    test('any English sentence would be noticed', () => {
      const english = wordsIn(allSaid(speechIn('en')));
      const telling = new Set(englishIn([...english]));
      const sentences = new Set(allSaid(speechIn('en')).filter((text) => /\p{L}{2}.* .*\.$/u.test(text)));
      expect([...sentences].filter((text) => ![...wordsIn([text])].some((word) => telling.has(word)))).toEqual([]);
    });

    test('JSON differs from English only in its sentences', () => {
      expect(withoutProse(speechIn(language)) === withoutProse(speechIn('en'))).toBe(true);
    });

    test('boards keep to their width', () => {
      const lines = new Set(speechIn(language).boards.flatMap((board) => board.split('\n')));
      expect([...lines].filter((line) => stringWidth(line) > WIDTH)).toEqual([]);
    });

    test('notation is read with or without accents, and English keeps its meaning', () => {
      for (const table of kit.tables) {
        const { states, moves } = playOut(kit, table, 'notation');
        for (const [index, { seat, move }] of moves.entries()) {
          const view = rules.view(states[index], viewerAt(seat));
          const [english, own] = [rules.notate(move), rules.notate(move, language)];
          const meant = accepted(rules.parse(english, view));
          const shouted = ` ${own.toUpperCase().replaceAll(' ', '  ')} `;
          for (const typed of [english, own, unaccented(own), own.normalize('NFD'), shouted]) {
            expect(rules.parse(typed, view, language), typed).toEqual(meant);
          }
        }
        const view = rules.view(states[0], viewerAt(0));
        expect(
          describeKind(rules, language).about.notation.examples.map((typed) => rules.parse(typed, view, language)),
        ).toEqual(rules.about.notation.examples.map((typed) => rules.parse(typed, view)));
      }
    });
  });
});

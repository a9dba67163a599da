import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import type { Rules } from '../games/rules.ts';
import { closestLanguage, LANGUAGES, type Language } from '../text/languages.ts';

const [ENGLISH] = LANGUAGES;

/** The server's languages, and any others that these kinds have. */
export function languagesOf(kinds: readonly Rules[]): Language[] {
  return [...new Set([...LANGUAGES, ...kinds.flatMap(({ messages }) => messages?.languages ?? [])])];
}

/**
 * Chooses the reply's language by `?lang=`, or else by Accept-Language, and says so in its headers. Hono's
 * `languageDetector` knows no wildcard, and would pass over a `?lang=` that it lacks instead of giving English.
 */
export function chooseLanguage(c: Context, offered: readonly Language[]): Language {
  const named = c.req.query('lang');
  const language = named ? (closestLanguage(named, offered) ?? ENGLISH) : accepted(c, offered);
  c.header('content-language', language);
  c.header('vary', 'accept, accept-language', { append: true });
  return language;
}

function accepted(c: Context, offered: readonly Language[]): Language {
  return accepts(c, {
    header: 'Accept-Language',
    supports: [],
    default: ENGLISH,
    // The ranges come best first.
    match(ranges) {
      const named = ranges.map(({ type }) => closestLanguage(type, offered));
      const unnamed = offered.find((language) => !named.includes(language));
      const meant = ranges.map(({ type }, index) => (type === '*' ? unnamed : named[index]));
      return meant.find((language, index) => language !== undefined && ranges[index]?.q !== 0) ?? ENGLISH;
    },
  });
}

/** The languages that Umpire's own text is written in. The first is the default. */
export const LANGUAGES = ['en', 'es', 'vi'] as const;

/** A tag such as `es`. A user's kind may have others. Whatever lacks a language speaks English. */
export type Language = string;

/** The same words in each of `LANGUAGES`, so that a missing language is a type error. */
export type InEveryLanguage<Words> = Readonly<Record<(typeof LANGUAGES)[number], Words>>;

const baseOf = (tag: string): string => tag.replace(/-.*/s, '').toLowerCase();

/** `es-MX` and `es_MX` are served by `es`, and `pt` by a kind's `pt-BR`. */
export function closestLanguage(typed: string, offered: readonly Language[]): Language | undefined {
  const tag = typed.trim().toLowerCase().replaceAll('_', '-');
  const base = baseOf(tag);
  return (
    offered.find((language) => language.toLowerCase() === tag) ?? offered.find((language) => baseOf(language) === base)
  );
}

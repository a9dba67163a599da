/** The languages that Umpire's own text is written in. The first is the default. */
export const LANGUAGES = ['en', 'es', 'vi'] as const;

/** A tag such as `es`. A user's kind may have others. Whatever lacks a language speaks English. */
export type Language = string;

/** The same words in each of `LANGUAGES`, so that a missing language is a type error. */
export type InEveryLanguage<Words> = Readonly<Record<(typeof LANGUAGES)[number], Words>>;

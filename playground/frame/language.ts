import { type InEveryLanguage, LANGUAGES } from '../../src/text/languages.ts';
import { recall, remember } from './memory.ts';
import { Store } from './store.ts';

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: InEveryLanguage<string> = { en: 'English', es: 'Español', vi: 'Tiếng Việt' };

function preferred(): Language {
  const wanted = [recall('language') ?? '', ...navigator.languages].map((tag) => tag.toLowerCase().split('-')[0]);
  return wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? 'en';
}

export const language = new Store(preferred());

export function chooseLanguage(chosen: Language): void {
  remember('language', chosen);
  language.set(chosen);
}

/**
 * Gives a function that returns the words of the present language. The English sets the type of the rest. The whole
 * page is drawn again when the language changes, so a component just calls it.
 */
export function catalogue<Words>(languages: { readonly en: Words } & InEveryLanguage<NoInfer<Words>>): () => Words {
  return () => languages[language.value];
}

/** The browser's own region for the language, such as `en-GB`, where it names one. */
function locale(): string {
  return navigator.languages.find((tag) => tag.split('-')[0] === language.value) ?? language.value;
}

export function formatNumber(value: number, decimals = 0): string {
  return value.toLocaleString(locale(), { maximumFractionDigits: decimals });
}

/** A calendar date such as `2026-06-10`, which is the same in every time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'long' }): string {
  return new Date(date).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });
}

export function formatTime(instant: string): string {
  return new Date(instant).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

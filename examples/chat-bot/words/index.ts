import { en, type Words } from './en.ts';
import { es } from './es.ts';
import { vi } from './vi.ts';

export type { Words };

export const WORDS = { en, es, vi };
export type Language = keyof typeof WORDS;

/** The bot's language for a tag such as `es-MX`, or else English. */
export function languageOf(tag: string | undefined): Language {
  return (['es', 'vi'] as const).find((language) => language === tag?.toLowerCase().split('-')[0]) ?? 'en';
}

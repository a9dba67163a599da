// The words of pictures and compact boards.
import type { InEveryLanguage, Language } from '../../../text/languages.ts';
import { en, type PictureWords } from './en-picture.ts';
import { es } from './es-picture.ts';
import { vi } from './vi-picture.ts';

const WORDS = new Map<Language | undefined, PictureWords>(
  Object.entries({ en, es, vi } satisfies InEveryLanguage<PictureWords>),
);

export const pictureWords = (language?: Language): PictureWords => WORDS.get(language) ?? en;

import * as z from 'zod';
import { named } from '../lib/schemas.ts';
import { ACCENTS, isLanguage } from '../text/collation.ts';
import { UNKNOWN_LANGUAGE } from './dictionary.ts';

export const accentsSchema = named('Accents', z.enum(ACCENTS));

/** The fields of a request that say which characters are one letter. */
export const languageFields = {
  language: z
    .string()
    .max(64)
    .refine(isLanguage, { error: UNKNOWN_LANGUAGE })
    .optional()
    .describe('A BCP 47 tag, such as `es`. Case, and which characters are one letter, then follow that language.'),
  accents: accentsSchema
    .optional()
    .describe(
      'With `language`: `ignore` (the default) makes á the same letter as a. A letter of its own, such as Spanish ñ, is never ignored.',
    ),
};

import { z } from 'zod';
import { languageFields } from '../games/language-fields.ts';
import { named } from '../lib/schemas.ts';

const columnSchema = z.string().min(1).max(200).optional();

/** As query parameters, or as fields of the JSON, which go over them. */
export const optionsSchema = z.object({
  ...languageFields,
  entries: named('DictionaryEntries', z.enum(['words', 'any']))
    .optional()
    .describe('`words` (the default), or `any` for entries with digits and signs, such as equations.'),
  column: columnSchema.describe("A table's column of words: its name, or its number from 1."),
  answerColumn: columnSchema.describe("A table's column in which 1, true or yes marks an answer: its name or number."),
});
export type Options = z.infer<typeof optionsSchema>;

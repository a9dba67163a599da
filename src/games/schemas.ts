import * as z from 'zod';

const phraseValueSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]).meta({ id: 'PhraseValue' });

/** A sentence with the code and values from which a frontend can say it in another language. */
export const phraseSchema = z.object({
  code: z.string().describe('What is said, as a stable code to translate from.'),
  values: z.record(z.string(), phraseValueSchema).describe('The values that the sentence mentions.'),
  text: z.string().describe('The sentence, in the language asked for.'),
});
export type Phrase = z.infer<typeof phraseSchema>;

/** The fields of every hint. A kind extends it, with `move` where it suggests one. */
export const hintSchema = z.object({ tier: z.int().min(1), ...phraseSchema.shape });
export type Hint = z.infer<typeof hintSchema>;

/** For a kind of one seat. */
export const soloStatusSchema = z.enum(['in-progress', 'won', 'lost']).meta({ id: 'SoloStatus' });

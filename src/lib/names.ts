import { z } from 'zod';
import { isTimeZone } from './calendar.ts';

/** The id that an app gives to a player or a group. */
export const handleSchema = z
  .string()
  .max(128, 'An id is at most 128 characters')
  .regex(/^\.*[A-Za-z0-9_:@|+-][A-Za-z0-9_.:@|+-]*$/, 'An id is letters, digits or _.:@|+-, and not only dots');

/** Only a built-in variant, such as wordle:es, may have the colon. */
export const variantSchema = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}(:[A-Za-z0-9-]{1,16})?$/,
    'A variant is 1 to 64 letters, digits or _.-, from a letter or digit',
  );

export const nameSchema = z.string().max(100).regex(/\S/, 'A name cannot be blank');

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, { error: 'Unknown time zone. Use an IANA name, such as America/New_York' })
  .describe('An IANA time zone, such as `America/New_York`. It decides when a day begins.');

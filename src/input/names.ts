import { z } from 'zod';
import { isTimeZone } from '../lib/calendar.ts';
import { messages } from '../messages/index.ts';

/** The id that an app gives to a player or a group. */
export const handleSchema = z
  .string()
  .max(128, { error: messages.issue('longId') })
  .regex(/^\.*[A-Za-z0-9_:@|+-][A-Za-z0-9_.:@|+-]*$/, { error: messages.issue('id') });

/** Only a built-in variant, such as wordle:es, may have the colon. */
export const variantSchema = z
  .string()
  .regex(/^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}(:[A-Za-z0-9-]{1,16})?$/, { error: messages.issue('variant') });

export const nameSchema = z
  .string()
  .max(100)
  .regex(/\S/, { error: messages.issue('blankName') });

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, { error: messages.issue('timeZone') })
  .describe('An IANA time zone, such as `America/New_York`. It decides when a day begins.');

export const dateSchema = z.iso
  .date({ error: messages.issue('calendarDate'), abort: true })
  .refine((date) => date >= '1970' && date < '9000', { error: messages.issue('date') });

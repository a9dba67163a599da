// A body as `curl -d preset=wordle -d hardMode=true` sends it.
import { z } from 'zod';
import type { Fields } from './body-fields.ts';

const FORM = /^[A-Za-z]\w*=/;

/** Null unless the text is a form. A name that is no field is kept, for the route to refuse. */
export function formIn(text: string, fields: Fields): Record<string, unknown> | null {
  if (!FORM.test(text.trim())) return null;
  const texts = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text.trim())) {
    const earlier = texts.get(name);
    if (earlier === undefined) texts.set(name, [value]);
    else earlier.push(value);
  }
  return Object.fromEntries([...texts].map(([name, given]) => [name, fieldValue(given, fields.get(name))]));
}

export function fits(schema: z.core.$ZodType | undefined, value: unknown): boolean {
  return schema !== undefined && z.safeParse(schema, value).success;
}

/**
 * A form has only text, so the field's schema decides what was meant: `seed=7` is a string, `level=7` a number and
 * `symbols=a,b` a list. If nothing fits, the reading that is most likely to get a useful refusal is given.
 */
export function fieldValue(given: readonly string[], schema: z.core.$ZodType | undefined): unknown {
  const [text = ''] = given;
  const items = given.length > 1 ? given : text.split(',').map((item) => item.trim());
  const lists = [items, items.map(jsonOrText)];
  if (given.length > 1) return lists.find((list) => fits(schema, list)) ?? items;
  const json = jsonOrText(text);
  const readings = typeof json === 'object' ? [json, text] : [text, json, ...lists];
  const index = readings.findIndex((reading) => fits(schema, reading));
  return index < 0 ? json : readings[index];
}

function jsonOrText(text: string): unknown {
  // Most text is no JSON, and a parser's error is slow to make.
  if (!/^(?:[[{\d-]|true$|false$|null$)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

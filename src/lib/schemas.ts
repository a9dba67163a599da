import * as z from 'zod';

/** Null or a named schema. `.nullable()` on a named schema would be published as an `allOf` that null cannot fit. */
export function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodUnion<readonly [Schema, z.ZodNull]> {
  return z.union([schema, z.null()]);
}

/** For replies: a set that may grow is published as a string, so that a new value breaks no client. */
export function openString(description: string, known: readonly string[]): z.ZodString {
  return z
    .string()
    .meta({ description: `${description} Known values: ${known.map((value) => `\`${value}\``).join(', ')}.` });
}

/** Names an enum or an object in the OpenAPI document. Unlike `.meta({ id })`, the name outlasts `.describe()`. */
export function named<Schema extends z.ZodType>(name: string, schema: Schema): Schema {
  return schema.meta({ 'x-name': name });
}

import { z } from 'zod';
import type { BodySpec } from '../api/operation.ts';

export type Fields = ReadonlyMap<string, z.core.$ZodType>;

function fieldsIn(schema: z.core.$ZodType): [string, z.core.$ZodType][] {
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(fieldsIn);
  if (schema instanceof z.ZodPipe) return [schema.in, schema.out].flatMap(fieldsIn);
  return [];
}

/** The fields that a route's body may have in any of its shapes, each with its schema. */
export function bodyFields(body: BodySpec<unknown> | undefined): Fields {
  return new Map(body && fieldsIn(body.published ?? body.schema));
}

// Assertions about plain data, which name the field at fault.
import type { z } from 'zod';
import { isRefusal, type Refusal } from '../lib/refusal.ts';

export function assert(holds: unknown, message: string): asserts holds {
  if (!holds) throw new Error(message);
}

export function accepted<Value>(value: Value | Refusal, what = 'It'): Value {
  if (isRefusal(value)) throw new Error(`${what} was refused as ${value.code}: ${value.detail}`);
  return value;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isCollection = (value: object): value is Iterable<unknown> => value instanceof Set || value instanceof Map;

/** The path to the first difference, or null for none. As in JSON, an undefined field is the same as a missing one. */
function differenceOf(one: unknown, other: unknown): string[] | null {
  if (Object.is(one, other)) return null;
  if (!isObject(one) || !isObject(other) || Array.isArray(one) !== Array.isArray(other)) return [];
  if (isCollection(one) || isCollection(other)) {
    return isCollection(one) && isCollection(other) ? differenceOf([...one], [...other]) : [];
  }
  for (const key of Object.keys(one)) {
    const inner = differenceOf(Reflect.get(one, key), Reflect.get(other, key));
    if (inner !== null) return [key, ...inner];
  }
  const added = Object.keys(other).find((key) => !Object.hasOwn(one, key) && Reflect.get(other, key) !== undefined);
  return added === undefined ? null : [added];
}

/** The field in which two values differ, such as `state.deck.3` for the `name` state. */
export function difference(one: unknown, other: unknown, name: string): string | null {
  const path = differenceOf(one, other);
  return path && [name, ...path].join('.');
}

export function assertSame(one: unknown, other: unknown, name: string, message: string): void {
  const field = difference(one, other, name);
  assert(field === null, `${message}: see ${field}.`);
}

/** The value must fit the schema, and hold nothing that the schema does not declare. */
export function assertFits(schema: z.ZodType, value: unknown, name: string): void {
  const parsed = schema.safeParse(value);
  const [issue] = parsed.error?.issues ?? [];
  assert(!issue, `${[name, ...(issue?.path ?? [])].map(String).join('.')} does not fit its schema: ${issue?.message}`);
  const field = difference(value, parsed.data, name);
  assert(field === null, `${field} is not as its schema declares. Callers get the value as it is, with every field.`);
}

/** JSON would lose or change a Set, a Map, a Date, an instance of a class, a function, NaN and the like. */
export function assertJson(value: unknown, path: string): void {
  const refuse = (what: string): string => `${path} is ${what}, which does not survive being stored as JSON.`;
  if (typeof value === 'number') assert(Number.isFinite(value), refuse(String(value)));
  else if (!isObject(value)) {
    const what = value === undefined ? 'undefined' : `a ${typeof value}`;
    assert(value === null || typeof value === 'string' || typeof value === 'boolean', refuse(what));
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) assertJson(item, `${path}.${index}`);
  } else {
    const prototype = Object.getPrototypeOf(value);
    assert(prototype === null || Object.getPrototypeOf(prototype) === null, refuse(`a ${value.constructor?.name}`));
    for (const [key, inner] of Object.entries(value)) if (inner !== undefined) assertJson(inner, `${path}.${key}`);
  }
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function frozen<Value>(value: Value): Value {
  if (isObject(value) && !Object.isFrozen(value) && !ArrayBuffer.isView(value)) {
    for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  }
  return value;
}

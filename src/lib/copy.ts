/**
 * A deep copy. Unlike `structuredClone` it keeps functions and prototypes, so whatever a kind of one's own puts in its
 * state behaves in the copy as it did in the original.
 */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  // `map` forgets that the array was a `Value`.
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (Object.prototype.toString.call(value) !== '[object Object]') return structuredClone(value);
  const fields = Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]);
  return Object.setPrototypeOf(Object.fromEntries(fields), Object.getPrototypeOf(value));
}

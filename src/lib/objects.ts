export function pick<From extends object, Key extends keyof From>(from: From, keys: readonly Key[]): Pick<From, Key> {
  // `Object.fromEntries` forgets the keys' type.
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>;
}

export function omit<From extends object, Key extends keyof From>(from: From, keys: readonly Key[]): Omit<From, Key> {
  const rest = { ...from };
  for (const key of keys) delete rest[key];
  return rest;
}

import { quoted, safeText } from '../text/safe-text.ts';
import { Problem } from './problem.ts';

type Key = string | number;

const DEEPEST = 16;
// With the `u` flag, a surrogate matches only where it stands alone. Postgres can store neither it nor NUL.
const UNSTORABLE = /[\0\p{Cs}]/u;

export function isJson(body: string): boolean {
  return /^\s*\{/.test(body);
}

/** For a body that `isJson`. */
export function parseJson(body: string): object {
  let parsed: object;
  try {
    parsed = JSON.parse(body);
  } catch (error) {
    const reason = error instanceof Error ? error.message.replace(/\p{Cs}/gu, '') : '';
    throw new Problem('malformed-request', `The body is not valid JSON: ${safeText(reason)}.`);
  }
  requireStorable(parsed);
  return parsed;
}

/** Refuses, anywhere in a value, what could be neither stored nor safely walked. */
export function requireStorable(value: unknown, path: Key[] = []): void {
  if (typeof value === 'string' && UNSTORABLE.test(value))
    throw faultAt(path, 'Text cannot hold NUL or half a surrogate pair.');
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= DEEPEST) throw faultAt(path, `JSON may nest ${DEEPEST} levels deep.`);
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    requireStorable(key, path);
    path.push(key);
    if (key === '__proto__') throw faultAt(path, 'That name is not allowed.');
    requireStorable(Reflect.get(value, key), path);
    path.pop();
  }
}

function faultAt(keys: readonly Key[], message: string): Problem {
  const path = keys.join('.');
  return new Problem('invalid-request', path === '' ? message : `${quoted(path)}: ${message}`, {
    errors: [{ path, message }],
  });
}

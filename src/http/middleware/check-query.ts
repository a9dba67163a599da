import type { MiddlewareHandler } from 'hono';
import type { Operation } from '../../api/operation.ts';
import { problem } from '../../lib/problem.ts';
import { nearMiss } from '../../text/near-miss.ts';
import { excerpt } from '../../text/safe-text.ts';
import { bodyFields } from '../body-fields.ts';

/** Every route takes the first two. The last is one slip from `text`, but programs send it on purpose. */
const ALWAYS_ALLOWED = ['lang', 'text', 'test'];

/** What a like parameter is called on a neighbouring route: stats take `period`, and their series `interval`. */
const OTHER_NAMES = new Map([['period', 'interval']]);

/**
 * Refuses a query parameter whose being ignored would give a wrong reply that looks right: a misspelling of one of the
 * route's own, or a field of its body. Any other is ignored, since a program may send one to get past a cache.
 */
export function checkQuery({ query, body }: Operation): MiddlewareHandler {
  const own = Object.keys(query?.shape ?? {});
  const known = new Set([...own, ...ALWAYS_ALLOWED]);
  const fields = bodyFields(body);
  return (c, next) => {
    const given = Object.keys(c.req.query());
    for (const name of given.filter((one) => !known.has(one))) {
      if (fields.has(name)) throw problem('invalid-request:field-in-query', { field: name }, name);
      const meant = nearMiss(OTHER_NAMES.get(name) ?? name, own) ?? nearMiss(name.replace(/id$/i, ''), own);
      if (meant === undefined || given.includes(meant)) continue;
      throw problem('invalid-request:parameter', { parameter: excerpt(name), meant }, excerpt(name));
    }
    return next();
  };
}

import type { MiddlewareHandler } from 'hono';

/**
 * Any origin may call: there are no cookies, so a page has only the secrets that it was given. Hono's `cors` would
 * double the cost of a request, since it makes Node's adapter build a real Response.
 */
export const commonHeaders: MiddlewareHandler = (c, next) => {
  c.header('access-control-allow-origin', '*');
  c.header('access-control-expose-headers', '*');
  c.header('cache-control', 'no-store');
  c.header('x-content-type-options', 'nosniff');
  return next();
};

// Requests that no route takes: preflights, other methods and unknown paths.

import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context, NotFoundHandler } from 'hono';
import { every } from 'hono/combine';
import type { Services } from '../api/services.ts';
import { Problem } from '../lib/problem.ts';
import { listed } from '../text/english.ts';
import { refuse } from './errors.ts';
import { commonHeaders } from './middleware/common-headers.ts';
import { logRequest } from './middleware/log.ts';
import { negotiateLanguage } from './middleware/negotiate-language.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

function preflight(c: Context, methods: readonly string[]): Response {
  return c.body(null, 204, {
    'access-control-allow-methods': methods.join(', '),
    'access-control-allow-headers': c.req.header('access-control-request-headers') ?? '*',
    'access-control-max-age': '86400',
  });
}

/** Call it last. Hono's `methodNotAllowed` waits for a 404, which under a host would be the host's own. */
export function mountOtherMethods(app: OpenAPIHono, services: Services): void {
  const methodsByPath = new Map<string, Set<string>>();
  for (const { path, method } of app.routes) {
    if (method !== 'ALL') methodsByPath.set(path, (methodsByPath.get(path) ?? new Set<string>()).add(method));
  }
  for (const [path, taken] of methodsByPath) {
    const methods = [...taken];
    const others = METHODS.filter((method) => !taken.has(method));
    app.on(others, path, logRequest(services, 'other-method'), commonHeaders, negotiateLanguage([]), (c) => {
      c.header('allow', [...methods, ...(taken.has('GET') ? ['HEAD'] : []), 'OPTIONS'].join(', '));
      if (c.req.method === 'OPTIONS') return preflight(c, methods);
      throw new Problem('method-not-allowed', `This route takes ${listed(methods, 'or')}, not ${c.req.method}.`);
    });
  }
}

export function notFoundHandler(services: Services): NotFoundHandler {
  const routes = `Games begin with POST /v1/KIND/games, where KIND is ${listed([...services.kinds.keys()], 'or')}`;
  const middleware = every(logRequest(services, 'unknown-route'), commonHeaders, negotiateLanguage([]));
  // A browser shows its page the 404 only if the preflight passes.
  const respond = (c: Context): Response =>
    c.req.method === 'OPTIONS'
      ? preflight(c, METHODS)
      : refuse(c, new Problem('not-found', `There is no such route. ${routes}. See /docs for the rest.`));
  return async (c) => {
    await middleware(c, async () => {
      c.res = respond(c);
    });
    return c.res;
  };
}

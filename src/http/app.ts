import { Hono } from 'hono';
import { operationsOf } from '../api/operations/index.ts';
import type { Services } from '../api/services.ts';
import { Problem } from '../lib/problem.ts';
import { listed } from '../text/english.ts';
import { responderOf } from './admission.ts';
import { exchange, type Responder } from './exchange.ts';
import { pagesOf } from './pages.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

/** Each request matches exactly one handler, which spares it Hono's middleware chain. */
export function routesOf(services: Services): Hono {
  const app = new Hono({ strict: false });
  const operations = operationsOf([...services.kinds.values()]);
  const allowed = new Map<string, string[]>();

  function serve(method: string, path: string, name: string, respond: Responder): void {
    app.on(method, path, exchange(services, name, respond));
    allowed.set(path, [...(allowed.get(path) ?? []), method]);
  }

  for (const operation of operations) {
    const path = operation.path.replace(/\{(\w+)\}/g, ':$1');
    serve(operation.method.toUpperCase(), path, operation.id, responderOf(services, operation));
  }
  for (const [path, respond] of pagesOf(services, operations)) serve('GET', path, 'page', respond);
  for (const [path, methods] of allowed) {
    const others = METHODS.filter((method) => !methods.includes(method));
    app.on(others, path, exchange(services, 'other-method', otherMethod(methods)));
  }
  return app.notFound(exchange(services, 'unknown-route', unknownRoute(services)));
}

function preflight(methods: readonly string[]): Responder {
  return (c) => ({
    status: 204,
    headers: {
      'access-control-allow-methods': methods.join(', '),
      'access-control-allow-headers': c.req.header('access-control-request-headers') ?? '*',
      'access-control-max-age': '86400',
    },
  });
}

function otherMethod(methods: readonly string[]): Responder {
  return (c, headers) => {
    headers.allow = methods.join(', ');
    if (c.req.method === 'OPTIONS') return preflight(methods)(c, headers);
    throw new Problem('method-not-allowed', `This route takes ${listed(methods, 'or')}, not ${c.req.method}.`);
  };
}

function unknownRoute({ kinds }: Services): Responder {
  return (c, headers) => {
    // A browser shows its page the 404 only if the preflight passes.
    if (c.req.method === 'OPTIONS') return preflight(METHODS)(c, headers);
    const routes = `Games begin with POST /v1/KIND/games, where KIND is ${listed([...kinds.keys()], 'or')}`;
    throw new Problem('not-found', `There is no such route. ${routes}. See /docs for the rest.`);
  };
}

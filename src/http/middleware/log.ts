import { randomUUID } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import type { Services } from '../../api/services.ts';

// Hono's own requestId refuses dots.
const REQUEST_ID = /^[\w.-]{1,64}$/;

/** Gives the request an id, then logs and times it under `name`. The URL is never logged: a guest's game id is its key. */
export function logRequest({ log, metrics }: Services, name: string): MiddlewareHandler {
  return async (c, next) => {
    const started = performance.now();
    const given = c.req.header('x-request-id');
    const requestId = given !== undefined && REQUEST_ID.test(given) ? given : randomUUID();
    c.set('umpire:requestId', requestId);
    c.header('x-request-id', requestId);
    await next();
    const [{ status }, code, ms] = [c.res, c.get('umpire:refusal'), performance.now() - started];
    metrics.timeRequest(name, status, ms);
    log.info({ requestId, operation: name, status, code, ms: Math.round(ms * 10) / 10 }, 'request');
  };
}

import type { MiddlewareHandler } from 'hono';
import { databaseUnavailable } from '../../api/problems.ts';
import type { CircuitBreaker } from '../../db/circuit-breaker.ts';

/** Refuses at once while the database is known to be down. */
export function requireDatabase(breaker: CircuitBreaker): MiddlewareHandler {
  return (_, next) => {
    if (breaker.isOpen) throw databaseUnavailable();
    return next();
  };
}

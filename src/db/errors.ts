import { DrizzleQueryError } from 'drizzle-orm';

/** Drizzle wraps a driver's error in one whose message lists the query's values, which may be secrets. */
export function unwrapped(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? (error.cause ?? new Error('A query failed')) : error;
}

export function codeOf(error: unknown): string {
  const cause = unwrapped(error);
  return cause instanceof Error && 'code' in cause ? String(cause.code) : '';
}

export function reasonOf(error: unknown): string {
  const cause = unwrapped(error);
  return ((cause instanceof Error && cause.message) || codeOf(cause) || 'unknown failure').replace(/\s+/g, ' ');
}

/** Another writer got there first: a duplicate key, a deadlock or a failure to serialise. */
export function isCollision(error: unknown): boolean {
  return ['23505', '40P01', '40001'].includes(codeOf(error));
}

// Lost connections, exhausted resources, shutdowns, a read-only standby, a stalled transaction, the database's
// own limit on waiting for a lock, and the driver's and the system's own codes.
const OUTAGE =
  /^(08...|53...|57...|25006|25P03|55P03|CONNECT\w*|QUEUE_TIMEOUT|QUERY_TIMEOUT|ECONN\w+|EPIPE|ETIMEDOUT|E\w+UNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** The database is away or overwhelmed. A write that fails so may or may not have committed. */
export function isOutage(error: unknown): boolean {
  return OUTAGE.test(codeOf(error));
}

/** The outages in which reads still work: a read-only database, and a full disk. */
export function isUnwritable(error: unknown): boolean {
  return ['25006', '53100'].includes(codeOf(error));
}

/** An error for the log. Postgres's `detail` and the query's values are left out, since they may hold secrets. */
export function loggable(error: unknown): { reason: string; code: string; stack: string[] | undefined } {
  const stack = error instanceof Error ? framesOf(error) : undefined;
  return { reason: reasonOf(error), code: codeOf(error), stack: isOutage(error) ? undefined : stack };
}

function framesOf({ stack = '', message }: Error): string[] {
  return stack
    .replace(message, '')
    .split('\n')
    .slice(1)
    .map((frame) => frame.trim());
}

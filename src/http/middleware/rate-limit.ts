import type { MiddlewareHandler } from 'hono';
import type { Bucket, RateLimits } from '../../api/rate-limits.ts';

/** Counts the request against its caller's limit, and sets the RateLimit headers. */
export function rateLimit(limits: RateLimits, bucket: Bucket): MiddlewareHandler {
  return async (c, next) => {
    await limits.count(bucket, c.get('umpire:caller'), c.get('umpire:address'), c.header);
    await next();
  };
}

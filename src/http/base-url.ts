import type { Context } from 'hono';

/** The URL under which Umpire is served, given the route's own first segment, such as `/v1/`. */
export function baseUrlOf(c: Context, segment: string): string {
  const { origin, pathname } = new URL(c.req.url);
  const prefix = pathname.slice(0, Math.max(0, pathname.lastIndexOf(segment)));
  return (c.req.header('x-forwarded-proto') === 'https' ? origin.replace(/^http:/, 'https:') : origin) + prefix;
}

import type { HonoRequest, MiddlewareHandler } from 'hono';
import type { BodySpec } from '../../api/operation.ts';
import { isJson, parseJson, requireStorable } from '../../lib/json.ts';
import { Problem } from '../../lib/problem.ts';
import { readText } from '../body-text.ts';

const MOST_BYTES = 64 * 1024;
// Named one by one, since some clients put a charset in Content-Encoding by mistake.
const COMPRESSION = /gzip|deflate|compress|\bbr\b|zstd/i;

/** Reads the body whatever its content type, since a bare `curl -d` calls everything a form. An empty one is `{}`. */
export function readBody({ form, mostBytes = MOST_BYTES }: BodySpec<unknown>): MiddlewareHandler {
  return async (c, next) => {
    if (COMPRESSION.test(c.req.header('content-encoding') ?? '')) {
      c.header('accept-encoding', 'identity');
      throw new Problem('unsupported-encoding', 'Send the body uncompressed, with no Content-Encoding.');
    }
    const text = await readText(c.req, mostBytes);
    if (text.startsWith('--') && c.req.header('content-type')?.startsWith('multipart/')) {
      throw new Problem(
        'malformed-request',
        'Send the body itself, not a form that holds it: with curl, use --data-binary.',
      );
    }
    if (form === undefined) replaceBody(c.req, objectIn(text));
    else c.set('umpire:body', form === 'text' ? text : moveIn(text));
    await next();
  };
}

function objectIn(text: string): object {
  if (isJson(text)) return parseJson(text);
  if (text.trim() === '') return {};
  throw new Problem('malformed-request', 'The body must be a JSON object, such as {"name": "value"}, or empty.');
}

function moveIn(text: string): object {
  if (isJson(text) || text.trim() === '') return objectIn(text);
  const move = { notation: text };
  requireStorable(move);
  return move;
}

/** The route's validator reads only a body that is labelled as JSON. */
function replaceBody(request: HonoRequest, body: object): void {
  const headers = new Headers(request.raw.headers);
  headers.set('content-type', 'application/json');
  headers.delete('content-length');
  request.raw = new Request(request.url, { method: request.method, headers, body: JSON.stringify(body) });
  request.bodyCache = {};
}

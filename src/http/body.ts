import type { Context, HonoRequest } from 'hono';
import type { BodySpec } from '../api/operation.ts';
import { isJson, parseJson, requireStorable } from '../lib/json.ts';
import { Problem, unlessRefused } from '../lib/problem.ts';
import { validated } from '../lib/validation.ts';
import { decodeText } from './encoding.ts';

const MOST_BYTES = 64 * 1024;

/** What `listener.ts` gives the routes beside a request. */
export interface Bindings {
  readonly incoming: object;
  readonly arrivedBody: Uint8Array | undefined;
}

/** The content type is ignored, since a bare `curl -d` calls everything a form. */
export async function readBody<Body>(
  { req: request, env }: Context<{ Bindings: Bindings | undefined }>,
  { schema, form, mostBytes = MOST_BYTES }: BodySpec<Body>,
): Promise<Body> {
  const arrived = env?.arrivedBody;
  const bytes = arrived !== undefined && arrived.length <= mostBytes ? arrived : await readBytes(request, mostBytes);
  const text = unlessRefused(decodeText(bytes));
  if (text.startsWith('--') && request.header('content-type')?.startsWith('multipart/')) {
    throw new Problem(
      'malformed-request',
      'Send the body itself, not a form that holds it: with curl, use --data-binary.',
    );
  }
  if (form === 'text') return validated(schema, text);
  if (isJson(text)) return validated(schema, parseJson(text));
  if (text.trim() === '') return validated(schema, {});
  if (form !== 'move')
    throw new Problem('malformed-request', 'The body must be a JSON object, such as {"name": "value"}, or empty.');
  const move = { notation: text };
  requireStorable(move);
  return validated(schema, move);
}

async function readBytes(request: HonoRequest, mostBytes: number): Promise<Uint8Array> {
  const declared = request.header('content-length');
  const tooLarge = (): Problem => {
    const limit = mostBytes < 2 ** 20 ? `${mostBytes / 1024} KB` : `${mostBytes / 2 ** 20} MB`;
    return new Problem('too-large', `This body may be ${limit} at most.`);
  };
  if (Number(declared) > mostBytes) throw tooLarge();
  try {
    // The server holds a sender to the length declared, so only a chunked body needs counting.
    if (declared !== undefined) return new Uint8Array(await request.raw.arrayBuffer());
    const chunks: Uint8Array[] = [];
    const { body } = request.raw;
    let size = 0;
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > mostBytes) break;
      chunks.push(chunk);
    }
    if (size <= mostBytes) return Buffer.concat(chunks);
    // The rest is discarded as it comes. Left unread, it would stall the connection's next request.
    body?.pipeTo(new WritableStream()).catch(() => {});
    throw tooLarge();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('malformed-request', 'The body was cut short.');
  }
}

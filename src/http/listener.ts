// Between Node's HTTP server and the routes. A host that mounts Umpire has a listener of its own instead.
import type { RequestListener } from 'node:http';
import { getRequestListener, type Http2Bindings, type HttpBindings } from '@hono/node-server';
import type { Hono } from 'hono';
import { unreadableRequest } from '../api/problems.ts';
import { afterThisTurn } from '../lib/turns.ts';
import type { Bindings } from './body.ts';

export function listenerOf(routes: Hono): RequestListener {
  const listener = getRequestListener(
    (request, { incoming }) =>
      routes.fetch(request, { incoming, arrivedBody: arrivedBody(incoming) } satisfies Bindings),
    { errorHandler: unreadableRequest },
  );
  // Requests that arrive together then pass each stage together, while its code is still in the processor's cache.
  return (incoming, outgoing) =>
    afterThisTurn(() => {
      // With its connection goes its address, and so the limits that it would count against.
      if (!incoming.socket.destroyed) void listener(incoming, outgoing);
    });
}

/** A small body has usually come with its headers, and taking it from Node spares a stream and a copy. */
function arrivedBody(incoming: HttpBindings['incoming'] | Http2Bindings['incoming']): Uint8Array | undefined {
  const size = incoming.readableLength;
  if (size === 0 || size !== Number(incoming.headers['content-length'])) return undefined;
  const bytes = incoming.read();
  incoming.resume();
  return bytes;
}

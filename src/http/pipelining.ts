import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';

/** Published in docs/errors-and-limits.md. */
const MOST_WAITING = 100;

/**
 * Begins a pipelined request only when the reply before it has been sent. Node would begin them all at once, and a few
 * connections could then put thousands of requests ahead of other callers' before any was counted.
 */
export function oneAtATime(listener: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, number>();
  function count(socket: Socket, change: number): number {
    const total = (waiting.get(socket) ?? 0) + change;
    waiting.set(socket, total);
    return total;
  }

  return (request, response) => {
    // Node gives the socket to one response at a time.
    if (response.socket !== null) return listener(request, response);
    if (count(request.socket, 1) > MOST_WAITING) request.socket.destroy();
    response.once('socket', (socket: Socket) => {
      count(socket, -1);
      listener(request, response);
    });
  };
}

import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { spenderOf } from '../../accounts/caller.ts';
import { sum } from '../../lib/lists.ts';

/** Published in docs/errors-and-limits.md. */
export const MOST_UNSENT = { forOne: 64 * 2 ** 20, inAll: 128 * 2 ** 20 } as const;
const STALLED_MS = 15_000;

interface Unsent {
  readonly spender: string;
  readonly socket: Socket;
  readonly response: ServerResponse;
  readonly bytes: number;
}

/** Closes a connection that stops reading a large reply, and the oldest ones when too much is waiting to be sent. */
export function limitUnsent(): MiddlewareHandler {
  let unsent: Unsent[] = [];

  function closeOldest(replies: readonly Unsent[], most: number): void {
    let total = sum(replies.map(({ bytes }) => bytes));
    // The newest is left alone, so a single reply of any size can be sent.
    for (const { socket, bytes } of replies.slice(0, -1)) {
      if (total <= most) return;
      socket.destroy();
      total -= bytes;
    }
  }

  function dropSent(): void {
    unsent = unsent.filter(({ socket, response }) => !socket.destroyed && !response.writableFinished);
  }

  return async (c, next) => {
    await next();
    const [bytes, socket, response] = [c.get('umpire:replyBytes'), c.env?.incoming?.socket, c.env?.outgoing];
    if (bytes === undefined || socket === undefined || response === undefined) return;
    response.setTimeout(STALLED_MS);
    response.once('close', dropSent);
    const spender = spenderOf(c.get('umpire:caller')).member;
    dropSent();
    unsent.push({ spender, socket, response, bytes });
    closeOldest(
      unsent.filter((reply) => reply.spender === spender),
      MOST_UNSENT.forOne,
    );
    dropSent();
    closeOldest(unsent, MOST_UNSENT.inAll);
  };
}

// A webhook receiver on loopback.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Delivery {
  readonly id: string;
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly raw: string;
  readonly body: { type: string; timestamp: string; data };
  readonly at: number;
}

/** Gives a status, or replies itself, or does neither and leaves the sender waiting. */
export type Answer = (delivery: Delivery, response: ServerResponse) => unknown;

export async function startReceiver(answer: Answer = () => 204) {
  const server = createServer(async (request, response) => {
    const raw = await text(request).catch(() => null);
    if (raw === null) return;
    const headers = { ...request.headers } as Record<string, string>;
    const id = headers['webhook-id'];
    const delivery = { id, path: request.url, headers, raw, body: JSON.parse(raw), at: performance.now() };
    receiver.tries.push(delivery);
    const status = await receiver.answer(delivery, response);
    if (typeof status !== 'number') return;
    if (status < 300) receiver.taken.push(delivery);
    response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as { port: number };
  const receiver = {
    server,
    port,
    url: `http://127.0.0.1:${port}/hook`,
    answer,
    tries: [] as Delivery[],
    /** Those that it answered with a 2xx. */
    taken: [] as Delivery[],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return receiver;
}

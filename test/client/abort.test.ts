// Over real sockets, with the garbage collector running: Node forgets the signal of a Request that nobody holds.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createClient, unwrap } from '../../src/client/index.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const silent = createServer(({ url }, response) => {
  if (url.endsWith('/stream')) response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
});
beforeAll(() => once(silent.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => silent.close().closeAllConnections());

const client = () => createClient({ baseUrl: `http://127.0.0.1:${silent.address().port}`, retries: 0 });

async function abortAfterCollecting(controller: AbortController) {
  await new Promise(setImmediate);
  collectGarbage();
  controller.abort();
}

test('an abort ends a call that has no reply yet', async () => {
  const left = new AbortController();
  const call = client().GET('/v1/kinds', { signal: left.signal });
  await once(silent, 'request');
  await abortAfterCollecting(left);
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

test('an abort ends a stream', async () => {
  const left = new AbortController();
  const stream = await unwrap(client().GET('/v1/events/stream', { signal: left.signal, parseAs: 'stream' }));
  const reading = stream.getReader().read();
  await abortAfterCollecting(left);
  await expect(reading).rejects.toMatchObject({ name: 'AbortError' });
});

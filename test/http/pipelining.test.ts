import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { pathOf } from '../support/caller.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

const get = (path: string, more = '') => `GET ${path} HTTP/1.1\r\nhost: x\r\n${more}\r\n`;
const post = (path: string, body: string) =>
  `POST ${path} HTTP/1.1\r\nhost: x\r\ncontent-length: ${body.length}\r\n\r\n${body}`;

/** Sends the requests in one write, and gives all that comes back before the connection closes. */
async function pipelined(requests: string[]) {
  const socket = connect(Number(new URL(server.running.url).port), '127.0.0.1');
  let received = '';
  socket.on('data', (chunk) => {
    received += chunk;
  });
  socket.write(requests.join(''));
  await once(socket, 'close').catch(({ code }) => expect(code).toBe('ECONNRESET'));
  return received;
}

test('a pipelined request begins when the one before it has been answered', async () => {
  const path = pathOf(await server.guest.post('/v1/codebreaker/games', { secret: 'rrrr' }));
  const received = await pipelined([
    get(`${path}?after=0&wait=1`),
    post(`${path}/moves`, 'gggg'),
    get(path, 'connection: close\r\n'),
  ]);
  expect(received.match(/"step":\d+/g)).toEqual(['"step":0', '"step":1', '"step":1']);
});

test.each([
  [100, 101],
  [101, 0],
])('with %i requests waiting behind a long poll, %i are answered', async (waiting, answered) => {
  const path = pathOf(await server.guest.post('/v1/codebreaker/games'));
  const received = await pipelined([
    get(`${path}?after=0&wait=1`),
    get('/healthz').repeat(waiting - 1),
    get('/healthz', 'connection: close\r\n'),
  ]);
  expect(received.split('HTTP/1.1 200').length - 1).toBe(answered);
});

// A webhook receiver that fails at random, in each way that one can.
import assert from 'node:assert/strict';
import { Webhook } from 'standardwebhooks';
import { seededRandom } from '../../src/games/random.ts';
import { type Answer, startReceiver } from '../support/receiver.ts';
import type { Reader } from './readers.ts';
import { until } from './rig.ts';

/** One try in so many fails. */
const ODDS = 100;
const FAILURES: Answer[] = [
  () => 500,
  () => 404,
  (_, response) => void response.writeHead(429, { 'retry-after': 1 }).end(),
  (_, response) => void response.writeHead(307, { location: '/elsewhere' }).end(),
  (_, response) => void response.destroy(),
];

export async function startFlakyReceiver(seed: string) {
  const random = seededRandom(seed, 'receiver');
  const receiver = await startReceiver((...given) => (random.below(ODDS) > 0 ? 204 : random.pick(FAILURES)(...given)));
  let secret = '';

  async function subscribe(url: string, key: string) {
    const body = JSON.stringify({ url: receiver.url });
    const headers = { authorization: `Bearer ${key}` };
    ({ secret } = await (await fetch(`${url}/v1/webhooks`, { method: 'POST', headers, body })).json());
  }

  /** Once repeats of an id are dropped, what it took must be the feed. */
  async function check(feed: Reader['events']) {
    const { tries, taken } = receiver;
    while (taken.at(-1)?.body.data.id !== feed.at(-1).id) {
      const before = taken.length;
      await until('the webhook gets another event', () => taken.length > before);
    }
    const firsts = [...new Map(taken.map(({ id, body }) => [id, body.data])).values()];
    assert.deepEqual(firsts, feed);
    // `verify` would refuse the times of a long run's first tries.
    for (const { id, path, raw, headers } of tries) {
      const signature = new Webhook(secret).sign(id, new Date(headers['webhook-timestamp'] * 1000), raw);
      assert.deepEqual([path, headers['webhook-signature']], ['/hook', signature]);
    }
    return { webhookFailures: tries.length - taken.length, webhookRepeats: taken.length - firsts.length };
  }

  return { subscribe, check, close: receiver.close };
}
export type FlakyReceiver = Awaited<ReturnType<typeof startFlakyReceiver>>;

// The few calls that the bot makes to Discord.
import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Routes } from 'discord-api-types/v10';
import { type Publish, Undeliverable } from '../chat-bot/chat.ts';
import { messagesOf } from './messages.ts';

const TRIES = 4;
const TIMEOUT_MS = 10_000;
const LONGEST_NONCE = 25;

/** Gives the body of Discord's reply. */
export type Rest = (method: string, path: string, body?: object, png?: Uint8Array<ArrayBuffer>) => Promise<string>;

export function restOf(apiUrl: string, token: string): Rest {
  return async (method, path, body, png) => {
    const form = new FormData();
    form.set('payload_json', JSON.stringify(body));
    if (png !== undefined) form.set('files[0]', new Blob([png], { type: 'image/png' }), 'board.png');
    const headers = { authorization: `Bot ${token}`, 'user-agent': 'DiscordBot (umpire-games, 1)' };
    const json = { body: JSON.stringify(body), headers: { ...headers, 'content-type': 'application/json' } };
    const sent = body === undefined ? { headers } : png === undefined ? json : { body: form, headers };

    for (let tries = 1; ; tries++) {
      const response = await fetch(apiUrl + path, { method, ...sent, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const answer = await response.text();
      if (response.ok) return answer;
      const reason = `Discord answered ${response.status}: ${answer}`;
      // A quick reply can overtake the deferral that it edits.
      const isEarly = response.status === 404 && path.startsWith('/webhooks/');
      if (!isEarly && [400, 403, 404].includes(response.status)) throw new Undeliverable(reason);
      if (!(isEarly || response.status === 429) || tries === TRIES) throw new Error(reason);
      await setTimeout(1000 * Number(response.headers.get('retry-after') ?? 0.25 * tries));
    }
  };
}

export function publisher(rest: Rest): Publish {
  return async (post) => {
    for (const [index, { body, png }] of messagesOf(post, post.mentions).entries()) {
      // Discord drops a message whose nonce it has lately seen, so an event that comes twice is posted once.
      const nonce = hash('sha256', `${post.id} ${index}`, 'base64url').slice(0, LONGEST_NONCE);
      await rest('POST', Routes.channelMessages(post.channel), { ...body, nonce, enforce_nonce: true }, png);
    }
  };
}

// Announces from Umpire's webhook. Umpire keeps the place in the feed and retries, so the bot stores nothing.
import type { Handler } from 'hono';
import { Webhook } from 'standardwebhooks';
import { type ClientOptions, createClient, type GameEvent, unwrap } from 'umpire-games/client';
import { ANNOUNCED, announce } from './announcer.ts';
import type { Publish } from './chat.ts';
import { Recent } from './recent.ts';

/** A secret is shown only once, so a bot that stores nothing asks for a new one at each start. */
export async function subscribe(options: ClientOptions, url: string): Promise<string> {
  const umpire = createClient(options);
  const known = (await unwrap(umpire.GET('/v1/webhooks'))).items.find((endpoint) => endpoint.url === url);
  if (known === undefined)
    return (await unwrap(umpire.POST('/v1/webhooks', { body: { url, types: ANNOUNCED } }))).secret;
  const params = { path: { id: known.id } };
  const { secret } = await unwrap(umpire.POST('/v1/webhooks/{id}/secret', { params }));
  // Umpire may have slowed down or stopped while the bot was away.
  await unwrap(umpire.POST('/v1/webhooks/{id}/resume', { params }));
  return secret;
}

/** Any reply but a 2xx makes Umpire send the event again. */
export function receiver(options: ClientOptions, publish: Publish, secret: Promise<string>): Handler {
  // A platform can make a post wait for longer than Umpire waits for a reply. The next try must not post it again.
  const posts = new Recent<Promise<void>>();
  return async ({ req, text }) => {
    const [verifier, body] = [new Webhook(await secret), await req.text()];
    try {
      verifier.verify(body, req.header());
    } catch {
      return text('Bad signature.', 401);
    }
    // A test delivery has no event.
    const { data }: { data: GameEvent | null } = JSON.parse(body);
    if (data === null) return text('');
    const id = req.header('webhook-id') ?? data.id;
    const posting = posts.get(id) ?? announce(options, publish, data);
    posts.set(id, posting);
    try {
      await posting;
      return text('');
    } catch (error) {
      posts.delete(id);
      // Only its message: an error from the platform's library can hold the bot's token.
      console.error(`A post failed, and will be tried again: ${error}`);
      return text('Not posted.', 502);
    }
  };
}

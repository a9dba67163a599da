// Takes a request through an operation's checks, in order: who calls, their limit, then what they sent.
import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { GUEST } from '../accounts/authenticator.ts';
import { type App, type Caller, isGuest, requireKey } from '../accounts/caller.ts';
import type { Access, Operation } from '../api/operation.ts';
import { databaseAway } from '../api/problems.ts';
import type { Services } from '../api/services.ts';
import { digest } from '../lib/ids.ts';
import { handleSchema } from '../lib/names.ts';
import { badField, Problem } from '../lib/problem.ts';
import { validated } from '../lib/validation.ts';
import { readBody } from './body.ts';
import { baseUrlOf, type Responder } from './exchange.ts';

export const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;

export function responderOf(services: Services, operation: Operation): Responder {
  const { limits } = services;
  const { access, bucket = 'requests', params, query, body, reply } = operation;
  const noQuery = query?.safeParse({});
  return async (c, headers) => {
    // Health, metrics and fixed lists need no database.
    if (services.breaker.isAway && access !== 'anyone' && bucket !== null) throw databaseAway();
    const address = limits.addressOf(c.env?.incoming?.socket?.remoteAddress, c.req.header('x-forwarded-for'));
    const isAdmin = access === 'admin' && services.adminToken !== undefined;
    const identify = (): Promise<Caller> =>
      callerOf(services, c, access, (app) => limits.spend('appPlayers', app.id, headers));
    let caller: Caller;
    try {
      // A person chose ADMIN_TOKEN, so unlike a key it might be guessed: past the limit, even the right one is refused.
      caller = await (isAdmin ? limits.guess('failedLogins', [address], identify) : identify());
    } catch (error) {
      if (!isAdmin && error instanceof Problem && error.code === 'unauthorized')
        await limits.spend('failedLogins', address, headers);
      throw error;
    }
    if (bucket !== null && !isAdmin) await limits.count(bucket, caller, address, headers);

    const answer = await operation.handle({
      services,
      caller,
      address,
      params: params && validated(params, c.req.param()),
      query: query && (noQuery?.success && !c.req.url.includes('?') ? noQuery.data : validated(query, c.req.query())),
      key: operation.takesKey ? idempotencyKey(c) : undefined,
      body: body && (await readBody(c, body)),
      header: (name) => c.req.header(name),
      baseUrl: () => baseUrlOf(c, '/v1/'),
      signal: () => c.req.raw.signal,
      reauthenticate: () =>
        callerOf(services, c, access, () => Promise.reject(new Problem('unauthorized', 'The player is gone.'))),
    });
    if (reply.mediaType !== undefined) headers['content-type'] = `${reply.mediaType}; charset=utf-8`;
    const { json, serialised, text, raw, status = reply.statuses[0][0] } = answer;
    return { json, serialised, text, raw, status, headers: answer.headers };
  };
}

async function callerOf(
  services: Services,
  c: Context,
  access: Access,
  admitPlayer: (app: App) => Promise<void>,
): Promise<Caller> {
  if (access === 'anyone' || (access === 'admin' && services.adminToken === undefined)) return GUEST;
  const secret = bearerOf(c);
  if (access === 'admin') {
    if (timingSafeEqual(Buffer.from(digest(secret ?? '')), Buffer.from(digest(services.adminToken ?? ''))))
      return GUEST;
    throw new Problem('unauthorized', 'This needs the server\'s ADMIN_TOKEN, as "Authorization: Bearer TOKEN".');
  }

  const player = c.req.header('x-player');
  const [fault] = player === undefined ? [] : (handleSchema.safeParse(player).error?.issues ?? []);
  if (fault !== undefined) throw badField('X-Player', `X-Player: ${fault.message}.`);
  const caller = await services.authenticate({ secret, player }, admitPlayer);
  if (access !== 'guest' && isGuest(caller)) {
    throw new Problem(
      'unauthorized',
      `This needs an app's key${access === 'member' ? " or a player's token" : ''}, as "Authorization: Bearer …".`,
    );
  }
  if (access === 'app') requireKey(caller, 'This');
  return caller;
}

function bearerOf(c: Context): string | undefined {
  const header = c.req.header('authorization');
  if (header === undefined) return undefined;
  const secret = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (secret === undefined)
    throw new Problem('unauthorized', 'The Authorization header must be "Bearer" and then a key or token.');
  return secret;
}

function idempotencyKey(c: Context): string | undefined {
  const key = c.req.header('idempotency-key');
  if (key === undefined || IDEMPOTENCY_KEY.test(key)) return key;
  throw badField('Idempotency-Key', 'An Idempotency-Key is 1 to 255 printable ASCII characters.');
}

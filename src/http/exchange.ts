// What every reply has in common, whatever its route: its headers, its form, its line in the log.
import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import type { Answer } from '../api/operation.ts';
import { databaseAway, PROBLEM_TYPE, problemDocument } from '../api/problems.ts';
import type { Services } from '../api/services.ts';
import { isOutage, loggable } from '../db/errors.ts';
import { Problem } from '../lib/problem.ts';

/** It may add to `headers`, which a refusal then carries too. */
export type Responder = (c: Context, headers: Record<string, string>) => Answer<unknown> | Promise<Answer<unknown>>;

const TEXT_TYPE = 'text/plain; charset=utf-8';
const REQUEST_ID = /^[\w.-]{1,64}$/;

/** `name` labels the log and the metrics. The URL never does, since a guest's game id is its key. */
export function exchange(services: Services, name: string, respond: Responder): (c: Context) => Promise<Response> {
  const { log, metrics, watcher, afterReply } = services;
  return async (c) => {
    const started = performance.now();
    const given = c.req.header('x-request-id');
    const requestId = given !== undefined && REQUEST_ID.test(given) ? given : randomUUID();
    // Any origin may call: there are no cookies, so a page has only the secrets that it was given.
    const headers: Record<string, string> = {
      'x-request-id': requestId,
      'access-control-allow-origin': '*',
      'access-control-expose-headers': '*',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    };
    const asText = prefers(c.req.header('accept'), 'text/plain');

    let answer: Answer<unknown>;
    let body: ReturnType<typeof bodyOf>;
    let code: string | undefined;
    try {
      answer = await respond(c, headers);
      body = bodyOf(answer, asText, 'application/json', headers);
    } catch (error) {
      if (!(error instanceof Problem))
        log[isOutage(error) ? 'warn' : 'error']({ requestId, ...loggable(error) }, 'request failed');
      services.breaker.notice(error);
      const problem = problemFrom(error, requestId);
      code = problem.code;
      answer = refusalOf(problem);
      body = bodyOf(answer, asText, PROBLEM_TYPE, headers);
    }
    if (watcher.closed) headers.connection = 'close';

    const { status = 200 } = answer;
    const ms = performance.now() - started;
    afterReply(() => {
      metrics.timeRequest(name, status, ms);
      log.info({ requestId, operation: name, status, code, ms: Math.round(ms * 10) / 10 }, 'request');
    });
    return new Response(body, { status, headers: Object.assign(headers, answer.headers) });
  };
}

function bodyOf(
  answer: Answer<unknown>,
  asText: boolean,
  jsonType: string,
  headers: Record<string, string>,
): Answer<unknown>['raw'] | null {
  if (answer.json === undefined) return answer.raw ?? null;
  const text = asText ? answer.text?.() : undefined;
  headers['content-type'] = text === undefined ? jsonType : TEXT_TYPE;
  return text === undefined ? (answer.serialised ?? JSON.stringify(answer.json)) : `${text}\n`;
}

function problemFrom(error: unknown, requestId: string): Problem {
  if (error instanceof Problem) return error;
  if (isOutage(error)) return databaseAway();
  return new Problem('internal-error', `Something went wrong on our side. The log has it as request ${requestId}.`);
}

function refusalOf(problem: Problem): Answer<unknown> {
  const json = problemDocument(problem);
  const headers: Record<string, string> = {};
  if (json.status === 401) headers['www-authenticate'] = 'Bearer';
  if (json.status === 429 || json.status === 503) headers['retry-after'] = String(problem.retryAfter ?? 1);
  return { status: json.status, json, text: () => problem.message, headers };
}

/** Whether an Accept header puts this type before JSON. In a tie, such as axios sends, the first named wins. */
export function prefers(accept: string | undefined, type: string): boolean {
  if (accept === undefined || !accept.toLowerCase().includes(type)) return false;
  const ranked = accept
    .toLowerCase()
    .split(',')
    .map((range) => ({ type: range.split(';')[0]?.trim(), weight: Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) }))
    .filter((range) => range.weight > 0 && (range.type === type || range.type === 'application/json'))
    .sort((one, other) => other.weight - one.weight);
  return ranked[0]?.type === type;
}

/** The URL under which Umpire is served, given the route's own first segment, such as `/v1/`. */
export function baseUrlOf(c: Context, segment: string): string {
  const { origin, pathname } = new URL(c.req.url);
  const prefix = pathname.slice(0, Math.max(0, pathname.lastIndexOf(segment)));
  return (c.req.header('x-forwarded-proto') === 'https' ? origin.replace(/^http:/, 'https:') : origin) + prefix;
}

// Each request that the page makes, as the curl that would make it.
import { Store } from './store.ts';

export interface Sent {
  readonly number: number;
  readonly title: string;
  readonly curl: string;
  /** The status, or a word where there is none. */
  readonly outcome: number | 'waiting' | 'dropped' | 'failed';
}

const KEPT = 40;
const SHOWN_HEADERS = ['idempotency-key', 'accept'];

export const requestLog = new Store<readonly Sent[]>([]);

export const inShell = (text: string): string =>
  /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** The token is never read, so it cannot be shown. With its Idempotency-Key, a move can be sent again as it is. */
export function curlOf({ method, url, headers }: Request, body = ''): string {
  return [
    `curl ${method === 'GET' || body ? '' : `-X ${method} `}${inShell(url)}`,
    headers.has('authorization') && '-H "authorization: Bearer $TOKEN"',
    ...SHOWN_HEADERS.map((name) => headers.has(name) && `-H ${inShell(`${name}: ${headers.get(name)}`)}`),
    body && `-d ${inShell(body)}`,
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}

export async function loggedFetch(request: Request): Promise<Response> {
  const curl = curlOf(request, await request.clone().text());
  const route = new URL(request.url).pathname.replace(/^.*\/v1\//, '/v1/').replace(/^.*\/games\/[^/]+/, '…/{id}');
  const number = (requestLog.value[0]?.number ?? 0) + 1;
  const sent: Sent = { number, title: `${request.method} ${route}`, curl, outcome: 'waiting' };
  const settle = (outcome: Sent['outcome']): void =>
    requestLog.set(requestLog.value.map((each) => (each === sent ? { ...sent, outcome } : each)));
  requestLog.set([sent, ...requestLog.value].slice(0, KEPT));
  try {
    const response = await fetch(request);
    settle(response.status);
    return response;
  } catch (error) {
    settle(request.signal.aborted ? 'dropped' : 'failed');
    throw error;
  }
}

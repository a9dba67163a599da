// Each request that the page makes, as the curl that would make it.
import { type Child, classes, h } from './dom.ts';
import { redraw } from './screen.ts';
import { copyButton } from './widgets.ts';

interface Sent {
  readonly number: number;
  readonly title: string;
  readonly curl: string;
  /** The status, or a word where there is none. */
  outcome: number | 'waiting' | 'dropped' | 'failed';
}

const KEPT = 40;
const log: Sent[] = [];

const inShell = (text: string): string => (/^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

/** The token is never read, so it cannot be shown. */
function curlOf({ method, url, headers }: Request, body: string): string {
  return [
    `curl ${method === 'GET' || body ? '' : `-X ${method} `}${inShell(url)}`,
    headers.has('authorization') && '-H "authorization: Bearer $TOKEN"',
    body && `-d ${inShell(body)}`,
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}

export async function loggedFetch(request: Request): Promise<Response> {
  const curl = curlOf(request, await request.clone().text());
  const route = new URL(request.url).pathname.replace(/^.*\/v1\//, '/v1/').replace(/^.*\/games\/[^/]+/, '…/{id}');
  const sent: Sent = {
    number: (log[0]?.number ?? 0) + 1,
    title: `${request.method} ${route}`,
    curl,
    outcome: 'waiting',
  };
  log.unshift(sent);
  log.splice(KEPT);
  redraw();
  try {
    const response = await fetch(request);
    sent.outcome = response.status;
    return response;
  } catch (error) {
    sent.outcome = request.signal.aborted ? 'dropped' : 'failed';
    throw error;
  } finally {
    redraw();
  }
}

function entryOf({ number, title, curl, outcome }: Sent): Child {
  const failed = outcome === 'failed' || Number(outcome) >= 400;
  return h(
    'li',
    { 'data-key': number },
    h(
      'div',
      {},
      h('b', {}, title),
      h('span', { class: classes('outcome', failed && 'bad') }, outcome),
      copyButton(curl),
    ),
    h('pre', {}, curl),
  );
}

export function requestsPanel(): Child {
  return h(
    'section',
    { class: 'panel requests', 'aria-label': 'Requests' },
    h('h2', {}, 'The same with curl'),
    h('p', { class: 'quiet' }, 'Each request of this page, newest first.'),
    h('ol', { tabindex: 0, 'aria-label': 'Requests, newest first' }, log.map(entryOf)),
  );
}

type Fault = (request: Request) => Promise<Response>;

const failed = () => new TypeError('fetch failed');

export const passes: Fault = (request) => fetch(request);

export const neverArrives: Fault = () => Promise.reject(failed());

/** The server does the work, and nobody hears of it. */
export const losesReply: Fault = async (request) => {
  await (await fetch(request)).text();
  throw failed();
};

export const cutsReply: Fault = async (request) => {
  const response = await fetch(request);
  await response.text();
  return new Response(new ReadableStream({ pull: (stream) => stream.error(failed()) }), response);
};

export const hangs: Fault = (request) =>
  new Promise((_, reject) => request.signal.addEventListener('abort', () => reject(request.signal.reason)));

export const answers =
  (status: number, headers = {}): Fault =>
  async () =>
    new Response('<h1>From a proxy</h1>', { status, headers: { 'content-type': 'text/html', ...headers } });

/** As a gateway does that gave up on a server which then finished. */
export const answersAfterwards =
  (status: number): Fault =>
  (request) =>
    losesReply(request).catch(() => answers(status)(request));

/** A fetch that meets each fault in turn, then works. */
export function network(...faults: Fault[]) {
  const sent: Request[] = [];
  return {
    faults,
    sent,
    keys: () => sent.map(({ headers }) => headers.get('idempotency-key')),
    fetch(request: Request) {
      sent.push(request);
      return (faults.shift() ?? passes)(request);
    },
  };
}

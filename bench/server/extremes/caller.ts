import { omit } from '../../../src/lib/objects.ts';

export const ADMIN_TOKEN = 'the-admin-token-of-the-benchmark';

export interface Reply {
  readonly status: number;
  readonly text: string;
}

export class Caller {
  readonly port: number;
  readonly headers: Record<string, string>;

  constructor(port: number, headers: Record<string, string> = {}) {
    this.port = port;
    this.headers = headers;
  }

  with(more: Record<string, string>, port = this.port): Caller {
    return new Caller(port, { ...this.headers, ...more });
  }

  as(player: string): Caller {
    return this.with({ 'x-player': player });
  }

  asAdmin(): Caller {
    return this.with({ authorization: `Bearer ${ADMIN_TOKEN}` });
  }

  /** The app's key alone. */
  asApp(): Caller {
    return new Caller(this.port, omit(this.headers, ['x-player']));
  }

  /** `request` is a method and a path. Of an endless stream it reads the first chunk. */
  async send(request: string, sent?: unknown): Promise<Reply> {
    const [method, path] = request.split(' ');
    const body = sent === undefined || typeof sent === 'string' ? sent : JSON.stringify(sent);
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, { method, headers: this.headers, body });
    if (response.headers.get('content-type')?.startsWith('text/event-stream')) {
      for await (const chunk of response.body ?? [])
        return { status: response.status, text: Buffer.from(chunk).toString() };
    }
    return { status: response.status, text: await response.text() };
  }

  /** The JSON of a reply that must be a success. */
  async ok(request: string, sent?: unknown) {
    const { status, text } = await this.send(request, sent);
    if (status >= 300) throw new Error(`${request} gave ${status}: ${text.slice(0, 300)}`);
    return JSON.parse(text || '{}');
  }

  async newApp(): Promise<Caller> {
    return this.with({ authorization: `Bearer ${(await this.asAdmin().ok('POST /v1/apps', { name: 'Bench' })).key}` });
  }
}

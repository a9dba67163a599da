// The load generator shares its cores with what it measures, so it speaks just enough HTTP, as cheaply as it can.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

export class Connection {
  readonly #socket: Socket;
  #unread = '';
  #waiting: { resolve(body: string): void; reject(error: Error): void } | null = null;

  private constructor(socket: Socket) {
    this.#socket = socket.setEncoding('latin1');
    socket.on('data', (chunk: string) => this.#read(chunk));
    socket.on('close', () => this.#waiting?.reject(new Error('The server closed the connection')));
  }

  static async to(port: number): Promise<Connection> {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true });
    await once(socket, 'connect');
    return new Connection(socket);
  }

  /** Gives the body of a success, and throws on anything else. Each of `headers` ends in CRLF. */
  send(method: string, path: string, headers = '', body = ''): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#socket.destroyed) throw new Error('The server closed the connection');
      this.#waiting = { resolve, reject };
      const head = `${method} ${path} HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n${headers}`;
      this.#socket.write(`${head}content-length: ${body.length}\r\n\r\n${body}`);
    });
  }

  close(): void {
    this.#waiting = null;
    this.#socket.destroy();
  }

  #read(chunk: string): void {
    this.#unread += chunk;
    const start = this.#unread.indexOf('\r\n\r\n') + 4;
    if (start < 4 || this.#unread.length < start + Number(/content-length: (\d+)/i.exec(this.#unread)?.[1])) return;
    const reply = this.#unread;
    this.#unread = '';
    if (reply[9] === '2') this.#waiting?.resolve(reply.slice(start));
    else this.#waiting?.reject(new Error(reply));
  }
}

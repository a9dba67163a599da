// A loopback TCP proxy that can fail as networks do.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Link {
  near: Socket;
  far: Socket;
  /** The last that the near side sent. */
  latest: Buffer;
  /** It has sent Postgres a LISTEN. */
  listens: boolean;
  /** The far side is never told that the near side has gone. */
  stranded: boolean;
}

interface Trap {
  matches(reply: Buffer, request: Buffer): boolean;
  strands: boolean;
  sprung(): void;
}

export async function startProxy(targetPort: number) {
  const links = new Set<Link>();
  let trap: Trap | null = null;
  /** While the network is silent: all that would have happened, in order. */
  let held: (() => void)[] | null = null;
  const pass = (act: () => void) => (held === null ? act() : held.push(act));

  function cut({ near, far, stranded }: Link) {
    near.resetAndDestroy();
    if (!stranded) far.destroy();
  }

  function onReply(link: Link, reply: Buffer) {
    if (!trap?.matches(reply, link.latest)) return link.near.write(reply);
    link.stranded = trap.strands;
    cut(link);
    trap.sprung();
    trap = null;
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    const link = { near, far, latest: Buffer.of(), listens: false, stranded: false };
    links.add(link);
    near.on('data', (request) => {
      link.latest = request;
      link.listens ||= request.includes('listen "');
      pass(() => link.stranded || far.write(request));
    });
    far.on('data', (reply) => pass(() => onReply(link, reply)));
    near.on('error', () => {}).on('close', () => pass(() => link.stranded || far.end()));
    far.on('error', () => {}).on('close', () => pass(() => links.delete(link) && near.end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const open = () => [...links].filter(({ near }) => !near.destroyed);
  const setTrap = (matches: Trap['matches'], strands: boolean) =>
    new Promise<void>((sprung) => {
      trap = { matches, strands, sprung };
    });

  return {
    port: (server.address() as AddressInfo).port,
    isListening: () => open().some(({ listens }) => listens),
    drop(which: 'all' | 'listening' = 'all') {
      for (const link of open()) if (which === 'all' || link.listens) cut(link);
    },
    /** Cuts the next connection that is given such a reply, so the work was done and the asker cannot know. */
    loseReply: (matches: Trap['matches']) => setTrap(matches, false),
    /** The same, but the far side sees nothing wrong, as when the asker's machine loses power. */
    strand: (matches: Trap['matches']) => setTrap(matches, true),
    /** Connections stay open and new ones are taken, but nothing gets through until the function given is called. */
    silence() {
      const backlog = [];
      held = backlog;
      return () => {
        held = null;
        for (const act of backlog) act();
      };
    },
    close() {
      server.close();
      for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
    },
  };
}

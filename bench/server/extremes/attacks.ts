// The worst that we know one caller can do within the rate limits.
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Orm } from '../../../src/db/orm.ts';
import { range } from '../../../src/lib/lists.ts';
import type { Caller } from './caller.ts';
import { hardLayout, longBoard, longDuel, longRewind, longWords, nestedSymbols, OLD_KEY } from './inputs.ts';

/** `free` reaches a server without rate limits, on which the caller's games are made. `limited` does the harm. */
type Attack = (orm: Orm, free: Caller, limited: Caller) => Promise<(over: AbortSignal) => unknown>;

const burst = (count: number, send: () => Promise<unknown>): Promise<unknown> =>
  Promise.allSettled(range(count).map(send));

export const ATTACKS: Record<string, Attack> = {
  nobody: async () => () => {},
  async '600 reads of the largest board'(orm, free, limited) {
    const { path } = await longBoard(orm, free, 10);
    return () => burst(600, () => limited.send(`GET ${path}`));
  },
  async "the same under an app's key, never read"(orm, free, { port, headers }) {
    const { path } = await longBoard(orm, free, 10);
    const request = `GET ${path} HTTP/1.1\r\nhost: x\r\nauthorization: ${headers.authorization}\r\n\r\n`;
    return (over) => {
      const sockets = range(200).map(() =>
        connect(port, '127.0.0.1')
          .pause()
          .on('error', () => {}),
      );
      for (const socket of sockets) socket.write(request.repeat(30));
      over.addEventListener('abort', () => sockets.map((socket) => socket.destroy()));
    };
  },
  async '50 long polls of it, woken together'(orm, free, limited) {
    const { path, move } = await longBoard(orm, free, 10);
    return () =>
      Promise.all([
        burst(50, () => limited.send(`GET ${path}?wait=9`)),
        setTimeout(2000).then(() => limited.send(`POST ${path}/moves`, move)),
      ]);
  },
  async '600 typed guesses'(_, free, limited) {
    const { options, guess } = nestedSymbols(10);
    await free.ok('POST /v1/codebreaker/games', options);
    return () => burst(600, () => limited.send('POST /v1/codebreaker/games/current/moves', guess));
  },
  async '600 repeats of an old key'(_, free, limited) {
    const { oldRequest } = await longRewind(free, 'stealth', 10);
    return () => burst(600, () => limited.with(OLD_KEY).send(...oldRequest));
  },
  async '600 previews and 60 histories of the longest duel'(_, free, limited) {
    const { path, move } = await longDuel(free, 10);
    return () =>
      Promise.all([
        burst(60, () => limited.send(`GET ${path}/history?limit=1000`)),
        burst(600, () => limited.send(`POST ${path}/preview`, move)),
      ]);
  },
  async '60 duels left to three bots'(_, free, limited) {
    const opponents = range(3).map(() => ({ type: 'bot' }));
    const games = await Promise.all(range(60).map(() => free.ok('POST /v1/waving-hands/games', { opponents })));
    return () => burst(60, () => limited.send(`POST /v1/waving-hands/games/${games.pop().id}/resign`));
  },
  async '60 hard solves'(_, __, limited) {
    return () => burst(60, () => limited.send('POST /v1/stealth/solve', { layout: hardLayout(10) }));
  },
  async '30 uploads of 8 MB'(_, __, limited) {
    const words = longWords(10);
    return () => burst(30, () => limited.send('POST /v1/codebreaker/dictionaries', words));
  },
};

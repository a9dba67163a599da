import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { afterThisTurn, whenIdle } from '../../src/lib/turns.ts';

test('a spare task gives way to an urgent one, and runs in the next turn', async () => {
  const done: string[] = [];
  whenIdle(() => done.push('spare'));
  afterThisTurn(() => done.push('urgent'));
  await setImmediate();
  expect(done).toEqual(['urgent']);
  await setImmediate();
  expect(done).toEqual(['urgent', 'spare']);
});

test('spare tasks do not pile up in a server that is never idle', async () => {
  const done: number[] = [];
  let turn = 0;
  for (; done.length === 0 && turn < 1000; turn++) {
    const number = turn;
    whenIdle(() => done.push(number));
    afterThisTurn(() => {});
    await setImmediate();
  }
  expect(turn).toBe(100);
  expect(done).toEqual([...Array(100).keys()]);
});

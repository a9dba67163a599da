import { setImmediate } from 'node:timers/promises';
import { KeyedQueue } from './keyed-queue.ts';

const SLICE_MS = 5;
const paused = new KeyedQueue(Number.POSITIVE_INFINITY);

/**
 * For a long computation on the main thread, which awaits the function between its steps. Once it has run for a slice
 * it pauses, and only one paused computation resumes in each turn of the event loop, however many there are.
 */
export function timeSlicer(): () => Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < sliceEnd) return;
    await paused.run('', () => setImmediate());
    sliceEnd = performance.now() + SLICE_MS;
  };
}

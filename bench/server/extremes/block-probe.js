// Loaded into a server: answers each message with the most CPU time that its main thread took between two timer ticks.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const cpuMs = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1'), 10) / 1e6;

if (isMainThread) {
  let [last, longest] = [cpuMs(), 0];
  const tick = () => {
    const now = cpuMs();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  setInterval(tick, 1).unref();
  process.on('message', () => {
    tick();
    process.send(longest);
    longest = 0;
  });
  process.channel.unref();
}

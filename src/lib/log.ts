import { type Logger, pino } from 'pino';

export type { Logger };

const BUNCH_MS = 100;
const LINES_JOINED = 16;

/**
 * Lines go out in bunches, since a write for each would cost a busy server a sixth of its time. Writing never blocks,
 * and lines that stdout cannot take are dropped rather than held.
 */
export function createLogger(level: string): Logger {
  const destination = pino.destination({ sync: false, maxLength: 4_000_000, maxWrite: 1_000_000 });
  const bunches: string[] = [];
  const lines: string[] = [];
  const flush = (): boolean => destination.write(bunches.splice(0).join('') + lines.splice(0).join(''));
  function write(line: string): void {
    if (lines.length + bunches.length === 0) setTimeout(flush, BUNCH_MS);
    // A line arrives as dozens of pieces. Joined soon, they die young instead of being copied by the collector.
    if (lines.push(line) === LINES_JOINED) bunches.push(lines.splice(0).join(''));
  }
  return pino({ level, base: null }, { write });
}

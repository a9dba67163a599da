import { type Logger, pino } from 'pino';

export type { Logger };

const BUNCH_MS = 100;

/**
 * Lines go out in bunches, since a write for each would cost a busy server a sixth of its time. Writing never blocks,
 * and lines that stdout cannot take are dropped rather than held.
 */
export function createLogger(level: string): Logger {
  const destination = pino.destination({ sync: false, maxLength: 4_000_000, maxWrite: 1_000_000 });
  const lines: string[] = [];
  const flush = (): boolean => destination.write(lines.splice(0).join(''));
  function write(line: string): void {
    if (lines.push(line) === 1) setTimeout(flush, BUNCH_MS);
  }
  return pino({ level, base: null }, { write });
}

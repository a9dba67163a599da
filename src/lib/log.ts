import { type Logger, pino } from 'pino';

export type { Logger };

/** Writing never blocks, and lines that stdout cannot take are dropped rather than held. */
export function createLogger(level: string): Logger {
  const destination = pino.destination({ sync: false, minLength: 4096, maxLength: 4_000_000, periodicFlush: 100 });
  return pino({ level, base: null }, destination);
}

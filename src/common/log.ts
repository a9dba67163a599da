import { type Logger, pino } from 'pino';

export type { Logger };

/** Lines are written without blocking, and those that stdout cannot take are dropped rather than held. */
export function createLogger(level: string): Logger {
  return pino({ level, base: null }, pino.destination({ sync: false, maxLength: 4_000_000 }));
}

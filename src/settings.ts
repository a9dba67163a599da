import { z } from 'zod';
import { SetupError } from './lib/problem.ts';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const toggle = z.stringbool({ error: 'must be on or off' }).default(true);

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//.test(url) && URL.canParse(url);

// Each key is read from the variable of the same name in capitals: `dataDir` from DATA_DIR.
const settingsSchema = z.object({
  port: wholeNumber(0, 65_535).default(3000),
  host: z.string().default('127.0.0.1'),
  databaseUrl: z
    .string()
    .refine(isPostgresUrl, 'must look like postgres://user:password@host:5432/database')
    .optional(),
  dataDir: z.string().default('.umpire'),
  adminToken: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII with no spaces')
    .optional(),
  publicPlay: toggle,
  rateLimits: toggle,
  logLevel: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  trustProxy: wholeNumber(0, 10).default(0),
  idleDays: z.coerce
    .number('must be a number of days')
    .positive('must be above 0')
    .max(36_500, 'must be at most 36500')
    .default(30),
  solverThreads: wholeNumber(1, 64).optional(),
  solverQueue: wholeNumber(0, 10_000).default(32),
});

export type Settings = z.infer<typeof settingsSchema>;

const variableOf = (key: PropertyKey): string => String(key).replace(/[A-Z]/g, '_$&').toUpperCase();

/** An empty variable counts as unset. A bad one is named, but its value is not shown: it may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.keys(settingsSchema.shape).map((key) => [
    key,
    environment[variableOf(key)]?.trim() || undefined,
  ]);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new SetupError(
    `${parsed.error.issues.map(({ path, message }) => `${variableOf(path[0] ?? '')} ${message}`).join('; ')}.`,
  );
}

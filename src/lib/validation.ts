import type { z } from 'zod';
import { listed } from '../text/english.ts';
import { quoted } from '../text/safe-text.ts';
import { Problem } from './problem.ts';
import type { FieldError } from './refusal.ts';

const MOST_ERRORS = 20;
const ERRORS_IN_DETAIL = 3;

/** The input as the schema reads it, or a problem that names each field at fault. */
export function validated<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw invalidRequest(parsed.error, input);
}

export function invalidRequest({ issues }: z.ZodError, input: unknown): Problem {
  const errors = explainedAll(issues, input);
  const sentences = errors.map(({ path, message }) => (path === '' ? message : `${quoted(path)}: ${message}`));
  return new Problem('invalid-request', sentences.slice(0, ERRORS_IN_DETAIL).join(' '), { errors });
}

function explainedAll(issues: readonly z.core.$ZodIssue[], input: unknown, outer: PropertyKey[] = []): FieldError[] {
  return issues
    .slice(0, MOST_ERRORS)
    .flatMap((issue) => explained({ ...issue, path: [...outer, ...issue.path] }, input))
    .slice(0, MOST_ERRORS);
}

function isMissing(input: unknown, path: readonly PropertyKey[]): boolean {
  return path.reduce((value, key) => Reflect.get(Object(value), key), input) === undefined;
}

function explained(issue: z.core.$ZodIssue, input: unknown): FieldError[] {
  const at = (message: string, ...inner: PropertyKey[]): FieldError => ({
    path: [...issue.path, ...inner].map(String).join('.'),
    message: message.replace(/(?<![.?])$/, '.'),
  });
  if (issue.code === 'unrecognized_keys')
    return issue.keys.slice(0, MOST_ERRORS).map((key) => at('There is no such field', key));
  if (isMissing(input, issue.path) && issue.code !== 'custom') return [at('This field is required')];
  if (issue.code === 'invalid_key') return issue.issues.map((inner) => at(`Bad key: ${inner.message}`));
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [at(issue.message)];

  const expected = issue.errors.flatMap(([first]) =>
    first?.code === 'invalid_type' && first.path.length === 0 ? [first.expected] : [],
  );
  if (expected.length === issue.errors.length) return [at(`Expected ${listed(expected, 'or')}`)];
  // Of the shapes allowed, explain the one that the input came closest to.
  const closest = issue.errors.find(([first]) => first?.code !== 'invalid_type' || first.path.length > 0) ?? [];
  return explainedAll(closest, input, issue.path);
}

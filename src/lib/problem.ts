import { type FieldError, isRefusal, type Refusal } from './refusal.ts';

/** A refusal on its way to the caller. */
export class Problem extends Error {
  readonly code: string;
  readonly errors: readonly FieldError[] | undefined;
  /** In seconds. */
  readonly retryAfter: number | undefined;

  constructor(code: string, detail: string, more: { errors?: readonly FieldError[]; retryAfter?: number } = {}) {
    super(detail);
    this.code = code;
    this.errors = more.errors;
    this.retryAfter = more.retryAfter;
  }
}

export function badField(path: string, detail: string, code = 'invalid-request'): Problem {
  return new Problem(code, detail, { errors: [{ path, message: detail }] });
}

export function unlessRefused<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Problem(value.code, value.detail, { errors: value.errors });
  return value;
}

/** Something for the operator to mend. Its message is the one line that a failed command prints. */
export class SetupError extends Error {}

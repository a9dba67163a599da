import { type FieldError, isRefusal, type Refusal, refuse } from './refusal.ts';

/** A refusal on its way to the caller. It is in English until the edge words it. */
export class Problem extends Error {
  readonly refusal: Refusal;
  /** In seconds. */
  readonly retryAfter: number | undefined;

  constructor(refusal: Refusal, retryAfter?: number);
  /** @deprecated The sentence stays English in every language. Give a catalogue's refusal. */
  constructor(code: string, detail: string, more?: { errors?: readonly FieldError[]; retryAfter?: number });
  constructor(
    given: Refusal | string,
    second?: number | string,
    more: { errors?: readonly FieldError[]; retryAfter?: number } = {},
  ) {
    const refusal = typeof given === 'string' ? { ...refuse(given, String(second)), errors: more.errors } : given;
    super(refusal.detail);
    this.refusal = refusal;
    this.retryAfter = typeof second === 'number' ? second : more.retryAfter;
  }

  get code(): string {
    return this.refusal.code;
  }

  get errors(): readonly FieldError[] | undefined {
    return this.refusal.errors;
  }
}

/** @deprecated The sentence stays English in every language. Give `Problem` a catalogue's refusal, with a path. */
export function badField(path: string, detail: string, code = 'invalid-request'): Problem {
  return new Problem(refuse(code, detail, path));
}

export function unlessRefused<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Problem(value);
  return value;
}

/** Something for the operator to mend. Its message is the one line that a failed command prints. */
export class SetupError extends Error {}

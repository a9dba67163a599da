export interface FieldError {
  readonly path: string;
  readonly message: string;
}

/** The facts in a sentence, as JSON. */
export type Values = Readonly<Record<string, string | number | boolean | null | readonly (string | number)[]>>;

/** Bad input as a value. It is plain data, so it can come back from a worker. */
export interface Refusal {
  readonly refused: true;
  /** Stable and kebab-case: clients switch on it. */
  readonly code: string;
  /** A sentence fit to show a player. It may name only what that player can see. */
  readonly detail: string;
  readonly errors?: readonly FieldError[];
  /** The facts in `detail`, if it came from a catalogue. */
  readonly values?: Values;
  /** Which catalogue, and which of its sentences. It is for wording `detail` again, and is not published. */
  readonly sentence?: { readonly catalogue: string; readonly key: string };
}

/** `path` names the field at fault, such as `layout.guards.2`. */
export function refuse(code: string, detail: string, path?: string): Refusal {
  return path === undefined
    ? { refused: true, code, detail }
    : { refused: true, code, detail, errors: [{ path, message: detail }] };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value && value.refused === true;
}

// umpire-games/testing: the conformance suite, for any test runner or none.
import type { Rules } from '../games/rules.ts';
import { plural } from '../text/english.ts';
import { examine, type Report } from './examine.ts';
import type { CheckOptions, Fault } from './options.ts';

export type { CheckOptions, Fault, Table } from './options.ts';

export class KindError extends Error {
  override readonly name = 'KindError';
  readonly faults: readonly Fault[];

  constructor(kind: string, faults: readonly Fault[]) {
    const lines = faults.map(({ check, message }) => `- ${check}: ${message}`);
    super([`The kind "${kind}" has ${plural(faults.length, 'fault')}:`, ...lines].join('\n'), {
      cause: faults[0]?.cause,
    });
    this.faults = faults;
  }
}

/**
 * Plays a kind at random from fixed seeds, and throws a `KindError` that lists each promise of `Rules` that it breaks.
 * Otherwise it says how much it played.
 *
 * ```ts
 * test('my kind keeps the contract', () => void checkKind(myKind));
 * ```
 */
export function checkKind<
  Options extends object,
  Setup extends object,
  State extends object,
  Move extends object,
  View extends object,
>(
  rules: Rules<Options, Setup, State, Move, View>,
  options: NoInfer<CheckOptions<Options, State, Move, View>> = {},
): Omit<Report, 'faults'> {
  const { faults, ...played } = examine(rules, options);
  if (faults.length > 0) throw new KindError(rules.name, faults);
  return played;
}

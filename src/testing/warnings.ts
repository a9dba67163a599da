import type { Rules } from '../games/rules.ts';
import { examine } from './examine.ts';

/** What a short trial finds wrong with a kind, for the log at start. The kind is served all the same. */
export function warningsOf(rules: Rules): string[] {
  const { faults } = examine(rules, { quick: true, games: 6, longest: 12 });
  return faults.map(
    ({ check, message }) =>
      `The kind "${rules.name}" fails the check "${check}". ${message} checkKind, from umpire-games/testing, checks more.`,
  );
}

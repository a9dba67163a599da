import type { Rules } from '../games/rules.ts';
import { range, sum } from '../lib/lists.ts';
import { KIND_CHECKS } from './kind-checks.ts';
import type { Fault, Table } from './options.ts';
import { assertParts } from './parts.ts';
import { PLAY_CHECKS, PURITY } from './play-checks.ts';
import { Trial, type TrialOptions } from './trial.ts';
import { VIEW_CHECKS } from './view-checks.ts';

export interface Report {
  /** At most one for each check. */
  readonly faults: readonly Fault[];
  /** How much was played. With no `randomMove`, a game may stop before it is finished. */
  readonly games: number;
  readonly finished: number;
  readonly moves: number;
}

/** What the engines say of a write to a frozen object. */
const FROZEN = /read.only property|not extensible|Cannot delete property/;

/** Runs every check, and gives what they found. */
export function examine(rules: Rules, options: TrialOptions): Report {
  const faults = new Map<string, Fault>();

  function attempt(name: string, table: Table | null, run: () => void): void {
    try {
      run();
    } catch (error) {
      const said = error instanceof Error ? error.message : String(error);
      const isWrite = error instanceof TypeError && FROZEN.test(said);
      const check = isWrite ? PURITY.name : name;
      const what = isWrite ? `A function tried to change its argument: ${said}` : said;
      const message = table !== null && tables.length > 1 ? `${what} (Table: ${table.name}.)` : what;
      if (!faults.has(check)) faults.set(check, { check, message, cause: error });
    }
  }

  attempt('parts', null, () => assertParts(rules));
  if (faults.size > 0) return { faults: [...faults.values()], games: 0, finished: 0, moves: 0 };

  const tables = options.tables ?? tablesOf(rules);
  for (const { name, run } of KIND_CHECKS) attempt(name, null, () => run({ rules, options }));
  const trials: Trial[] = [];
  for (const table of tables) {
    attempt('play', table, () => {
      const trial = new Trial(rules, table, options);
      trials.push(trial);
      for (const number of range(options.games ?? 8)) {
        attempt('play', table, () => trial.play(`conformance-${number}`));
      }
      const checks = trial.games.length > 0 ? [...PLAY_CHECKS, ...VIEW_CHECKS, PURITY] : [PURITY];
      for (const { name, run } of checks) attempt(name, table, () => run(trial));
    });
  }

  const games = trials.flatMap((trial) => trial.games);
  return {
    faults: [...faults.values()],
    games: games.length,
    finished: games.filter(({ final }) => rules.outcomes(final) !== null).length,
    moves: sum(games.map(({ moves }) => moves.length)),
  };
}

/** The example's options if they fit, so that a bad example is one fault and hides no other. */
function tablesOf({ seats: { min, max }, schemas, examples }: Rules): Table[] {
  const options = schemas.options.safeParse(examples?.options).success ? examples.options : {};
  return [...new Set([min, max])].map((seats) => ({ name: `${seats} seats`, options, seats }));
}

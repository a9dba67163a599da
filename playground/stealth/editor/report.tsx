import type { VNode } from 'preact';
import type { Schemas } from '../../frame/types.ts';
import { Table } from '../../frame/widgets.tsx';
import { words } from '../messages/index.ts';

export type Solution = Schemas['StealthSolution'];

function verdictOf({ outcome, moves, par }: Solution): string {
  const { report } = words();
  if (moves !== null && par !== null) return report.solved(moves.length, par);
  return outcome === 'unsolvable' ? report.unsolvable : report.unknown;
}

function effectOf({ needed, turns }: Pick<Schemas['StealthGuardTrial'], 'needed' | 'turns'>): string {
  const { report } = words();
  if (needed === null) return report.notKnown;
  if (!needed) return report.noChange;
  return turns === null ? report.noWin : report.winIn(turns);
}

/** What the solver found: the shortest win, and what becomes of it without each part. */
export function Report({ solution }: { solution: Solution }): VNode {
  const said = words().report;
  const names = new Map(Object.entries(words().guards).map(([type, { name }]) => [type, name]));
  const { guards = [], mechanics = [], guardCost = null, unguardedTurns = null } = solution.report ?? {};
  const rows = [
    ...guards.map((trial) => [said.guard(names.get(trial.type) ?? trial.type, trial.row, trial.col), effectOf(trial)]),
    // A type with one guard has its row already.
    ...mechanics
      .filter(({ mechanic }) => guards.filter(({ type }) => type === mechanic).length !== 1)
      .map((trial) => {
        const type = names.get(trial.mechanic);
        return [type ? said.every(type) : trial.name, effectOf(trial)];
      }),
  ];
  return (
    <section class="stack" aria-label={said.title}>
      <p>
        <b class={solution.outcome === 'unsolvable' ? 'bad' : undefined}>{verdictOf(solution)}</b>{' '}
        {guards.length > 0 && guardCost !== null && unguardedTurns !== null && said.cost(guardCost, unguardedTurns)}
      </p>
      {rows.length > 0 && <Table label={said.title} headings={[said.part, said.withoutIt]} rows={rows} />}
    </section>
  );
}

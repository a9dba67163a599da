import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AnySeries } from '../../../src/client/any-kind.ts';
import { formatDate, formatNumber } from '../../frame/language.ts';
import { Fold, Table } from '../../frame/widgets.tsx';
import { labelOf, valueIn } from './figures.ts';
import { words } from './messages.ts';

const OUTCOMES = ['wins', 'draws', 'losses'] as const;
const COLUMNS = ['totalGames', 'wins', 'losses', 'winRate'];

type Point = AnySeries['items'][number];

const outcomesIn = ({ wins, draws, losses }: Point): number => wins + draws + losses;

/** A bar for each period, split by outcome. Pointing at a bar gives its numbers, and so does the table under it. */
export function Chart({ series: { items, scope } }: { series: AnySeries }): VNode {
  const said = words();
  const [pointed, point] = useState<string | null>(null);
  const most = Math.max(0, ...items.map(outcomesIn));
  const played = items.filter(({ totalGames }) => totalGames > 0);
  const shown = items.find(({ date }) => date === pointed) ?? played.at(-1);
  const nameOf = ({ date }: Point): string =>
    formatDate(
      date,
      scope.interval === 'month' ? { month: 'short', year: 'numeric' } : { day: 'numeric', month: 'short' },
    );
  const periodOf = (item: Point): string => (scope.interval === 'week' ? said.weekOf(nameOf(item)) : nameOf(item));
  if (shown === undefined) return <p class="quiet">{said.noGames}</p>;
  const outcomes = OUTCOMES.filter((outcome) => outcome !== 'draws' || items.some(({ draws }) => draws > 0));
  const ticks = [0, Math.floor(items.length / 2), items.length - 1].flatMap((index) => items[index] ?? []);
  return (
    <figure class="chart">
      <figcaption>
        <b>{periodOf(shown)}</b>
        {outcomes.map((outcome) => (
          <span key={outcome}>
            <i class={outcome} /> {labelOf(outcome)} {formatNumber(shown[outcome])}
          </span>
        ))}
      </figcaption>
      <div class="plot" role="img" aria-label={said.overTime} data-most={formatNumber(most)}>
        {items.map((item) => (
          <div key={item.date} class={item === shown ? 'pointed' : undefined} onPointerEnter={() => point(item.date)}>
            {outcomes.map((outcome) => (
              <i key={outcome} class={outcome} style={{ height: `${(100 * item[outcome]) / most}%` }} />
            ))}
          </div>
        ))}
      </div>
      <div class="ticks quiet">
        {ticks.map((item) => (
          <span key={item.date}>{nameOf(item)}</span>
        ))}
      </div>
      <Fold title={said.asTable}>
        <Table
          label={said.overTime}
          headings={[said.date, ...COLUMNS.map(labelOf)]}
          rows={played.map((item) => [periodOf(item), ...COLUMNS.map((field) => valueIn(item, field))])}
        />
      </Fold>
    </figure>
  );
}

import type { VNode } from 'preact';
import type { AnyStats } from '../../../src/client/any-kind.ts';
import { formatNumber } from '../../frame/language.ts';
import { Bar, Figures, range } from '../../frame/widgets.tsx';
import { figuresOf } from './figures.ts';
import { words } from './messages.ts';

const FEWEST_BARS = 6;
const MOST_BARS = 15;

type Bars = readonly (readonly [label: string, count: number])[];

function histogramOf({
  guessDistribution,
  wins,
  losses,
  draws,
}: AnyStats & { guessDistribution?: Record<string, number> }): [caption: string, bars: Bars] {
  const said = words();
  if (guessDistribution === undefined) {
    return [
      said.results,
      [[said.won, wins], [said.lost, losses], ...(draws > 0 ? [[said.drawn, draws] as const] : [])],
    ];
  }
  const longest = Math.max(FEWEST_BARS, ...Object.keys(guessDistribution).map(Number));
  const bars = range(longest).map((index) => [`${index + 1}`, guessDistribution[index + 1] ?? 0] as const);
  return [said.byGuesses, longest > MOST_BARS ? bars.filter(([, count]) => count > 0) : bars];
}

export function StatsSummary({ stats }: { stats: AnyStats }): VNode {
  const [caption, bars] = histogramOf(stats);
  const most = Math.max(...bars.map(([, count]) => count));
  return (
    <>
      <Figures figures={figuresOf(stats)} />
      <table class="histogram">
        <caption>{caption}</caption>
        <tbody>
          {bars.map(([label, count]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>
                <Bar value={count} most={most} />
              </td>
              <td>{formatNumber(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, links } from '../../frame/address.ts';
import { player } from '../../frame/player.ts';
import { Shown } from '../../frame/shown.tsx';
import type { Kind, Schemas } from '../../frame/types.ts';
import { useLoad } from '../../frame/use-load.ts';
import { Toggles } from '../../frame/widgets.tsx';
import { Page } from '../page.tsx';
import { ScopePicker } from '../scope-picker.tsx';
import { Chart } from './chart.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { words } from './messages.ts';
import { StatsSummary } from './summary.tsx';

const PERIODS = ['day', 'week', 'month', 'all'] as const;
const INTERVALS = ['day', 'week', 'month'] as const;
const CAMPAIGN = 'campaign';

export function StatsPage({
  kinds,
  kind,
  query,
}: {
  kinds: readonly Kind[];
  kind: Kind;
  query: URLSearchParams;
}): VNode {
  const said = words();
  const variants = [...(kind.features.includes(CAMPAIGN) ? [CAMPAIGN] : []), ...kind.variants.map(({ name }) => name)];
  const variant = query.get('variant') ?? variants[0] ?? '';
  const period = PERIODS.find((each) => each === query.get('period')) ?? 'all';
  const [whose, setWhose] = useState<'mine' | 'everyone'>('mine');
  const [interval, chooseInterval] = useState<Schemas['Interval']>('day');

  const path = { kind: kind.name };
  // The campaign is every level.
  const scope = {
    variant: variant === CAMPAIGN ? undefined : variant,
    player: player.value && whose === 'mine' ? 'me' : undefined,
  };
  const stats = useLoad(
    (api) => api.GET('/v1/{kind}/stats', { params: { path, query: { ...scope, period } } }),
    [path, scope, period],
  );
  const series = useLoad(
    (api) => api.GET('/v1/{kind}/stats/series', { params: { path, query: { ...scope, interval } } }),
    [path, scope, interval],
  );

  return (
    <Page class="stack sections">
      <ScopePicker
        kinds={kinds}
        kind={kind}
        variants={variants}
        variant={variant}
        linkTo={(name, chosen) => links.stats(name, { variant: chosen, period })}
      >
        <Toggles
          label={said.period}
          choices={PERIODS.map((each) => [each, said.periods[each]] as const)}
          chosen={period}
          choose={(chosen) => go(links.stats(kind.name, { variant, period: chosen }))}
        />
      </ScopePicker>
      <section class="stack" aria-label={said.leaderboard}>
        <h2>{said.leaderboard}</h2>
        <Leaderboard kind={kind.name} variant={variant} period={period} />
      </section>
      {!stats.error && (
        <>
          <section class="stack" aria-label={said.stats}>
            <div class="row heading">
              <h2>
                {scope.player ? said.mine : said.everyone}
                <small>{said.periods[period]}</small>
              </h2>
              {player.value && (
                <Toggles
                  label={said.stats}
                  choices={
                    [
                      ['mine', said.me],
                      ['everyone', said.all],
                    ] as const
                  }
                  chosen={whose}
                  choose={setWhose}
                />
              )}
            </div>
            <Shown of={stats}>{(data) => <StatsSummary stats={data} />}</Shown>
          </section>
          <section class="stack" aria-label={said.overTime}>
            <div class="row heading">
              <h2>{said.overTime}</h2>
              <Toggles
                label={said.overTime}
                choices={INTERVALS.map((each) => [each, said.intervals[each]] as const)}
                chosen={interval}
                choose={chooseInterval}
              />
            </div>
            <Shown of={series}>{(data) => <Chart series={data} />}</Shown>
          </section>
        </>
      )}
    </Page>
  );
}

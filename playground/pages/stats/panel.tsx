import type { VNode } from 'preact';
import { links } from '../../frame/address.ts';
import { variantName } from '../../frame/names.ts';
import { player } from '../../frame/player.ts';
import { Shown } from '../../frame/shown.tsx';
import type { Summary } from '../../frame/types.ts';
import { useLoad } from '../../frame/use-load.ts';
import { Leaderboard } from './leaderboard.tsx';
import { words } from './messages.ts';
import { StatsSummary } from './summary.tsx';

/** Beside a game: the stats and the leaders of its variant. A player sees their own stats, and a guest everyone's. */
export function StatsPanel({ game: { kind, variant, finishedAt } }: { game: Summary }): VNode {
  const said = words();
  const query = { variant, player: player.value ? 'me' : undefined };
  const stats = useLoad(
    (api) => api.GET('/v1/{kind}/stats', { params: { path: { kind }, query } }),
    [kind, variant, finishedAt],
  );
  return (
    <section class="panel stack standing-panel" aria-label={said.stats}>
      <h2>
        {player.value ? said.mine : said.everyone}
        <small>{variantName(variant)}</small>
      </h2>
      <Shown of={stats}>{(data) => <StatsSummary stats={data} />}</Shown>
      {!stats.error && <Leaderboard isBrief kind={kind} variant={variant} period="all" version={finishedAt} />}
      <a class="quiet" href={links.stats(kind, { variant })}>
        {said.more}
      </a>
    </section>
  );
}

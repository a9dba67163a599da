// Stats and the leaderboard, for the variant being played.
import { player, type Schemas } from './api.ts';
import { type Child, h } from './dom.ts';
import { bar } from './widgets.ts';
import { titled } from './words.ts';

type Stats = Pick<
  Schemas['ScoundrelStats'],
  'scope' | 'totalGames' | 'wins' | 'losses' | 'draws' | 'winRate' | 'currentStreak'
>;
type Leader = Pick<Schemas['ScoundrelLeaderboardItem'], 'rank' | 'player' | 'wins' | 'totalGames'>;

export interface Standing {
  readonly stats: Stats;
  /** The kind's own figures. One that is null is left out. */
  readonly figures: Readonly<Record<string, number | null>>;
  /** By default, wins, losses and draws. */
  readonly histogram?: { readonly title: string; readonly bars: readonly (readonly [label: string, count: number])[] };
  readonly leaders: readonly Leader[];
}

const LEADERS = 5;

/** A player sees their own stats, and a guest everyone's. */
export function statsOf(variant: string): { params: { query: { variant: string; player?: string } } } {
  return { params: { query: { variant, player: player ? 'me' : undefined } } };
}

export function leadersOf(variant: string): { params: { query: { variant: string; limit: number } } } {
  return { params: { query: { variant, limit: LEADERS } } };
}

function histogramOf({ histogram, stats }: Standing): Child {
  const { title, bars } = histogram ?? {
    title: 'Results',
    bars: [['Won', stats.wins], ['Lost', stats.losses], ...(stats.draws > 0 ? [['Drawn', stats.draws] as const] : [])],
  };
  const most = Math.max(...bars.map(([, count]) => count));
  const lines = bars.map(([label, count]) =>
    h('tr', {}, h('th', { scope: 'row' }, label), h('td', {}, bar(count, most)), h('td', {}, count)),
  );
  return h('table', { class: 'histogram' }, h('caption', {}, title), h('tbody', {}, lines));
}

function leaderboardOf({ leaders }: Standing): Child {
  const lines = leaders.map(({ rank, player: { name }, wins, totalGames }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, rank),
      h('td', {}, h('bdi', {}, name)),
      h('td', {}, `won ${wins} of ${totalGames}`),
    ),
  );
  return lines.length > 0 && h('table', { class: 'leaders' }, h('caption', {}, 'Leaderboard'), h('tbody', {}, lines));
}

export function standingPanel(standing: Standing | null): Child {
  if (standing === null) return null;
  const { scope, totalGames, winRate, currentStreak } = standing.stats;
  const figures = {
    Played: totalGames,
    'Won %': Math.round(100 * winRate),
    Streak: currentStreak,
    ...standing.figures,
  };
  return h(
    'section',
    { class: 'panel', 'aria-label': 'Stats' },
    h('h2', {}, scope.player ? 'Your stats' : 'Everyone’s stats', h('small', {}, titled(scope.variant ?? ''))),
    h(
      'dl',
      { class: 'figures' },
      Object.entries(figures).map(
        ([name, value]) => value !== null && h('div', {}, h('dt', {}, name), h('dd', {}, Math.round(value * 10) / 10)),
      ),
    ),
    histogramOf(standing),
    leaderboardOf(standing),
  );
}

import type { VNode } from 'preact';
import { links } from '../../frame/address.ts';
import { formatDate, formatNumber } from '../../frame/language.ts';
import { words as frameWords } from '../../frame/messages/index.ts';
import { scoreText } from '../../frame/names.ts';
import { Shown } from '../../frame/shown.tsx';
import type { Schemas, Summary } from '../../frame/types.ts';
import { usePages } from '../../frame/use-pages.ts';
import { Table } from '../../frame/widgets.tsx';
import { words } from './messages.ts';

type Attempt = Pick<Schemas['DailyAttempt'], 'rank' | 'player' | 'gameId' | 'status' | 'score'>;

interface Props {
  readonly kind: string;
  readonly day: Schemas['DailyResults'];
  readonly attempts: readonly Attempt[];
  readonly mine: Summary | undefined;
}

export function Results({ kind, day, attempts, mine }: Props): VNode {
  const said = words();
  // The reader's own attempt may be on a page that has not been loaded.
  const isBelow = mine !== undefined && !mine.voided && !attempts.some(({ gameId }) => gameId === mine.id);
  const listed = isBelow
    ? [...attempts, { ...mine, rank: null, player: mine.seats[0]?.player ?? null, gameId: mine.id }]
    : attempts;
  const rows = listed.map(({ rank, player, status, score, gameId }) => [
    rank ?? '…',
    <bdi key={gameId}>{player?.name ?? frameWords().names.nameless}</bdi>,
    [status === 'won' ? said.won : status === 'lost' ? said.lost : said.playing, scoreText(kind, score)]
      .filter(Boolean)
      .join(', '),
  ]);
  return (
    <section class="stack ranking" aria-label={said.results}>
      <h3>{said.results}</h3>
      <p class="quiet">
        {day.players === 0 ? said.nobody : said.totals(day.players, day.wins)}{' '}
        {day.solution !== null && (
          <>
            {said.solution} <bdi class="solution">{day.solution}</bdi>
          </>
        )}
      </p>
      {rows.length > 0 && (
        <Table
          label={said.results}
          headings={said.headings}
          rows={rows}
          own={listed.findIndex(({ gameId }) => gameId === mine?.id)}
        />
      )}
    </section>
  );
}

export function Archive({
  kind,
  variant,
  today,
}: {
  kind: string;
  variant: string;
  today: string | undefined;
}): VNode | null {
  const said = words();
  const days = usePages(
    (after) => (api) =>
      api.GET('/v1/{kind}/dailies', { params: { path: { kind }, query: { variant, limit: 8, after } } }),
    [today],
  );
  const rows = days.items
    .filter(({ date }) => date !== today)
    .map(({ date, number, players, wins }) => [
      number,
      <a key={date} href={links.daily(kind, { variant, date })}>
        {formatDate(date)}
      </a>,
      formatNumber(players),
      formatNumber(wins),
    ]);
  if (rows.length === 0) return null;
  return (
    <section class="stack ranking" aria-label={said.earlier}>
      <h3>{said.earlier}</h3>
      <Shown of={days}>{() => <Table label={said.earlier} headings={said.earlierHeadings} rows={rows} />}</Shown>
    </section>
  );
}

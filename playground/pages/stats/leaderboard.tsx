import type { VNode } from 'preact';
import type { AnyLeaderboard } from '../../../src/client/any-kind.ts';
import { formatTime } from '../../frame/language.ts';
import { player } from '../../frame/player.ts';
import type { Call } from '../../frame/request.ts';
import { Shown } from '../../frame/shown.tsx';
import type { Schemas } from '../../frame/types.ts';
import { useLoad } from '../../frame/use-load.ts';
import { usePages } from '../../frame/use-pages.ts';
import { Table } from '../../frame/widgets.tsx';
import { labelOf, rankingFields, valueIn } from './figures.ts';
import { words } from './messages.ts';

type Period = Schemas['Period'];

interface Props {
  readonly kind: string;
  readonly variant: string;
  readonly period: Period;
  /** Only the top few and the reader, with no notes. */
  readonly isBrief?: boolean;
  /** It is read again when this changes. */
  readonly version?: unknown;
}

export function Leaderboard({ kind, variant, period, isBrief, version }: Props): VNode {
  const said = words();
  const me = player.value;
  const inputs = [kind, variant, period, version];
  const read =
    (rows: { limit: number; after?: string | undefined; around?: string }): Call<AnyLeaderboard> =>
    (api) =>
      api.GET('/v1/{kind}/leaderboard', { params: { path: { kind }, query: { variant, period, ...rows } } });
  const board = usePages((after) => read({ limit: isBrief ? 5 : 10, after }), inputs);
  const isMine = (row: { player: { id: string } }): boolean => row.player.id === me?.id;
  const mayBeBelow = me !== null && board.fresh && board.hasMore && !board.items.some(isMine);
  const around = useLoad(mayBeBelow && read({ limit: 1, around: 'me' }), inputs);
  const rows = [...board.items, ...(mayBeBelow && around.fresh ? (around.data?.items.filter(isMine) ?? []) : [])];
  const fields = rows[0] ? [...rankingFields(rows[0]), ...(isBrief ? [] : ['totalGames'])] : [];
  const own = rows.findIndex(isMine);

  return (
    <Shown of={isBrief ? { ...board, hasMore: false } : board}>
      {({ order, resetsAt }) => (
        <div class="stack ranking">
          {rows.length > 0 && (
            <Table
              label={said.leaderboard}
              headings={['#', said.player, ...fields.map(labelOf)]}
              rows={rows.map((row) => [
                row.rank,
                <bdi key="name">{row.player.name}</bdi>,
                ...fields.map((field) => valueIn(row, field)),
              ])}
              own={own}
            />
          )}
          {!isBrief && (
            <p class="quiet">
              {rows.length === 0 && `${said.nobody} `}
              {order} {resetsAt && `${said.resets(formatTime(resetsAt))} `}
              {own < 0 && around.fresh && (me ? said.howToRank : said.guestsUnranked)}
            </p>
          )}
        </div>
      )}
    </Shown>
  );
}

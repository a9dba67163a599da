import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from '../frame/dialog.tsx';
import { Shown } from '../frame/shown.tsx';
import { usePages } from '../frame/use-pages.ts';
import { Chronicle } from './chronicle.tsx';
import { Ledger } from './ledger.tsx';
import { words } from './messages/index.ts';
import type { Game } from './types.ts';

/** A game's state holds only its latest turns, so this reads the history. */
export function WholeDuel({ game, close }: { game: Game; close(): void }): VNode {
  const said = words().record;
  const history = usePages(
    (after) => (api) =>
      api.GET('/v1/waving-hands/games/{id}/history', { params: { path: { id: game.id }, query: { after } } }),
    [game.id, game.step],
  );
  const { items, more } = history;
  useLayoutEffect(() => (more ? more() : undefined), [items.length]);
  const rows = items.flatMap(({ ledger }) => ledger);
  return (
    <Dialog title={said.whole} close={close}>
      <Shown of={history}>
        {() => (
          <div class="whole-duel">
            <section>
              <h3>{said.ledger}</h3>
              <Ledger game={game} rows={rows} />
            </section>
            <section>
              <h3>{said.chronicle}</h3>
              <Chronicle game={game} rows={rows} lines={items.flatMap(({ chronicle }) => chronicle)} />
            </section>
          </div>
        )}
      </Shown>
    </Dialog>
  );
}

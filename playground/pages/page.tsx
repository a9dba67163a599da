import type { ComponentChildren, VNode } from 'preact';
import { RequestsPanel } from '../frame/requests-panel.tsx';
import { classes } from '../frame/widgets.tsx';

interface Props {
  readonly children: ComponentChildren;
  readonly class?: string;
  /** Panels above the curl panel. */
  readonly aside?: ComponentChildren;
  readonly game?: { kind: string; id: string } | undefined;
}

export function Page({ children, class: name, aside, game }: Props): VNode {
  return (
    <>
      <main class={classes('panel', name)}>{children}</main>
      <aside>
        {aside}
        <RequestsPanel game={game} />
      </aside>
    </>
  );
}

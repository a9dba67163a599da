import type { ComponentChildren, VNode } from 'preact';
import { links } from './address.ts';
import { CopyButton } from './copy.tsx';
import { words } from './messages/index.ts';
import type { Summary } from './types.ts';
import { Button } from './widgets.tsx';

interface Props {
  readonly game: Summary;
  /** Starts the next game. A daily offers its results instead. */
  readonly again?: (() => unknown) | undefined;
  readonly share?: string | null;
  /** The screen's own buttons, which come first. */
  readonly children?: ComponentChildren;
}

/** What can be done with a finished game. */
export function Afterwards({ game, again, share, children }: Props): VNode {
  const said = words().game;
  const { kind, variant, dailyDate } = game;
  return (
    <div class="row afterwards">
      {children}
      {dailyDate !== null ? (
        <a class="button primary" href={links.daily(kind, { variant, date: dailyDate })}>
          {said.dailyResults}
        </a>
      ) : (
        again && (
          <Button class="primary" action={again}>
            {said.again}
          </Button>
        )
      )}
      <a class="button" href={links.replay(game)}>
        {said.review}
      </a>
      {share && <CopyButton text={share} label={said.copyResult} class="" />}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { links } from './address.ts';
import { CopyButton } from './copy.tsx';
import { words } from './messages/index.ts';
import { Rematch } from './rematch.tsx';
import type { Summary } from './types.ts';
import { Button } from './widgets.tsx';

interface Props {
  readonly game: Summary;
  /** Starts the next game. A daily offers its results instead, and a game between people a rematch. */
  readonly again?: (() => unknown) | undefined;
  readonly share?: string | null;
  /** The screen's own buttons, which come first. */
  readonly children?: ComponentChildren;
}

function Next({ game, again }: Props): VNode | null {
  const said = words().game;
  const { kind, variant, dailyDate, seats } = game;
  if (dailyDate !== null) {
    return (
      <a class="button primary" href={links.daily(kind, { variant, date: dailyDate })}>
        {said.dailyResults}
      </a>
    );
  }
  if (seats.filter(({ player }) => player !== null).length > 1) return <Rematch game={game} />;
  return again ? (
    <Button class="primary" action={again}>
      {said.again}
    </Button>
  ) : null;
}

/** What can be done with a finished game. */
export function Afterwards({ game, again, share, children }: Props): VNode {
  const said = words().game;
  return (
    <div class="row afterwards">
      {children}
      <Next game={game} again={again} />
      <a class="button" href={links.replay(game)}>
        {said.review}
      </a>
      {share && <CopyButton text={share} label={said.copyResult} class="" />}
    </div>
  );
}

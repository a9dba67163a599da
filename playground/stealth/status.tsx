import type { VNode } from 'preact';
import type { Cell } from '../../src/games/stealth/cells.ts';
import { StatusLine, Unseen } from '../frame/widgets.tsx';
import { words } from './messages/index.ts';
import type { View } from './types.ts';

export const starsOf = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');

function lossOf({ caught, guards }: View): string {
  const { status } = words();
  if (caught === null) return status.gaveUp;
  const captor = caught.guard === null ? undefined : guards[caught.guard];
  if (captor === undefined) return caught.cause === 'wave' ? status.wave : status.warm;
  return status[caught.cause === 'contact' ? 'contact' : 'light'](words().guards[captor.type].name.toLowerCase());
}

export function Status({ view, aim = null }: { view: View; aim?: Cell | null }): VNode {
  const { status } = words();
  const { stars, turn, par, player, keys, stones } = view;
  if (stars !== null) {
    return (
      <StatusLine status="won">
        {status.won(turn)}{' '}
        <span role="img" aria-label={words().stars(stars)}>
          {starsOf(stars)}
        </span>
      </StatusLine>
    );
  }
  if (view.status === 'lost') return <StatusLine status="lost">{lossOf(view)}</StatusLine>;
  if (aim) return <StatusLine>{status.aiming(aim.row, aim.col)}</StatusLine>;
  const facts = [
    status.turn(turn),
    par !== null && status.par(par),
    stones > 0 && status.stones(stones),
    ...keys.map((key) => status.key(key.toUpperCase())),
  ];
  return (
    <StatusLine>
      {facts.filter(Boolean).join(' · ')}
      <Unseen>. {status.place(player.row, player.col)}</Unseen>
    </StatusLine>
  );
}

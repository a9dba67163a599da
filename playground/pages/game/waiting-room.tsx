import type { VNode } from 'preact';
import { inFull, links } from '../../frame/address.ts';
import { ask } from '../../frame/ask.tsx';
import { CopyField } from '../../frame/copy.tsx';
import { seatName } from '../../frame/names.ts';
import { player } from '../../frame/player.ts';
import { Rematch } from '../../frame/rematch.tsx';
import { atKind } from '../../frame/request.ts';
import type { ScreenProps } from '../../frame/screen.ts';
import { isInvited } from '../../frame/types.ts';
import { Button, StatusLine } from '../../frame/widgets.tsx';
import { words } from './messages.ts';

/** In place of the board while a seat is empty. */
export function WaitingRoom({ play, kind }: ScreenProps): VNode {
  const { game } = play;
  const said = words();
  const namesOf = (wanted: string): string[] => game.seats.filter(({ type }) => type === wanted).map(seatName);
  const post = (verb: 'join' | 'decline'): Promise<boolean> =>
    play.act((api) => api.POST(`/v1/{kind}/games/{id}/${verb}`, atKind(game)));
  const addBot = async (): Promise<boolean> =>
    (await ask(said.botQuestion)) &&
    play.act((api) => api.POST('/v1/{kind}/games/{id}/bots', { ...atKind(game), body: {} }));

  if (isInvited(game)) {
    return (
      <div class="stack waiting-room">
        <StatusLine>{said.invitedBy(namesOf('player'))}</StatusLine>
        {game.moveSeconds !== null && <p>{said.clock(game.moveSeconds)}</p>}
        <div class="row">
          <Button class="primary" action={() => post('join')}>
            {said.accept}
          </Button>
          <Button action={async () => (await ask(said.declineQuestion)) && post('decline')}>{said.decline}</Button>
        </div>
      </div>
    );
  }
  const invited = namesOf('invited');
  return (
    <div class="stack waiting-room">
      <StatusLine>{invited.length > 0 ? said.waitingFor(invited) : said.waitingForFriend}</StatusLine>
      {game.code !== null && (
        <>
          <p>{said.sendLink}</p>
          <CopyField label={said.joinLink} text={inFull(links.join(game, player.value?.name))} />
        </>
      )}
      <div class="row">
        {kind.bots.length > 0 && <Button action={addBot}>{said.addBot}</Button>}
        <Button action={play.resign}>{said.callOff}</Button>
      </div>
    </div>
  );
}

/** In place of the board of a game that never began. */
export function CalledOff({ play: { game } }: ScreenProps): VNode {
  const said = words();
  return (
    <div class="stack waiting-room">
      <StatusLine>{game.endReason === 'declined' ? said.declined : said.calledOff}</StatusLine>
      <div class="row">
        {game.seats.filter((seat) => seat.player !== null).length > 1 && <Rematch game={game} />}
        <a class="button" href={links.hall}>
          {said.toHall}
        </a>
      </div>
    </div>
  );
}

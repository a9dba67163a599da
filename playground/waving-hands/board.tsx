import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Afterwards } from '../frame/afterwards.tsx';
import { pressed, useKeys } from '../frame/keys.ts';
import { formatTime } from '../frame/language.ts';
import { words as frameWords } from '../frame/messages/index.ts';
import type { ScreenProps } from '../frame/screen.ts';
import { isMyMove, isOver } from '../frame/types.ts';
import { useLoad } from '../frame/use-load.ts';
import { Button, classes, StatusLine } from '../frame/widgets.tsx';
import { SpellBook } from './book.tsx';
import { Choosing, Notes, SendButton } from './choosing.tsx';
import { gesturesOf } from './draft.ts';
import { OtherOrders } from './extras.tsx';
import { HandPicture } from './gestures.tsx';
import { gameWords, words } from './messages/index.ts';
import { namingIn } from './names.ts';
import { Record } from './record.tsx';
import { Named } from './sentences.tsx';
import { opponentsOf, startDuel } from './setup.tsx';
import { type Game, selfOf, type WavingHands } from './types.ts';
import { useTurn } from './use-turn.ts';
import { WholeDuel } from './whole-duel.tsx';
import { Wizards } from './wizards.tsx';

function Status({ game, isSending }: { game: Game; isSending: boolean }): VNode {
  const { turn, stopped, winner, you } = game.state;
  const said = words().status;
  const line = (text: string, status?: string): VNode => (
    <StatusLine status={status}>
      <Named text={text} nameOf={namingIn(game)} />
    </StatusLine>
  );
  if (isOver(game)) {
    if (winner === null) return line(said.noWinner, 'lost');
    return winner === you ? line(said.youWon, 'won') : line(said.won(winner), 'lost');
  }
  const now = isMyMove(game) ? said.yourMove : said.waitingFor(game.waitingOn.map((seat) => `w${seat}`));
  return line(`${said.turn(turn, stopped)}: ${isSending ? said.sending : now}`);
}

/** In place of the controls, while others are to move. */
function Waiting({ game: { state } }: { game: Game }): VNode | null {
  const { status, gestures } = words();
  const self = selfOf(state);
  if (self === undefined) return null;
  if (self.status !== 'duelling') return <p class="sealed">{status.out}</p>;
  if (state.submission === null) return <p class="sealed">{gameWords().refusals['not-your-turn:frozen']()}</p>;
  const made = gesturesOf(state.submission);
  return (
    <p class="sealed">
      <span>
        {made.map((gesture, index) => (
          <HandPicture key={index} gesture={gesture} side={index % 2 === 0 ? 'left' : 'right'} />
        ))}
      </span>
      {status.sealed(made.map((gesture) => gestures[gesture]))}
    </p>
  );
}

export function Board({ play }: ScreenProps<WavingHands>): VNode {
  const { game } = play;
  const said = words();
  const book = useLoad((api) => api.GET('/v1/waving-hands/spells'), []);
  const turn = useTurn(play, book.data?.items ?? []);
  const [dialog, setDialog] = useState<'book' | 'whole' | null>(null);
  const close = (): void => setDialog(null);
  const openBook = (): void => setDialog('book');
  const isChoosing = isMyMove(game);
  const askHint = isChoosing && game.assists && (() => play.askHint());
  useKeys((key) => pressed({ b: openBook, '?': askHint }, key));
  return (
    <>
      <div class={classes('duel', isOver(game) && 'over')}>
        <Wizards game={game} />
        <Record game={game} />
        <div class="turn">
          <div class="headline">
            <Status game={game} isSending={turn.isSending && isChoosing} />
            <Button class="small" action={() => setDialog('whole')}>
              {said.record.whole}
            </Button>
          </div>
          {game.deadline !== null && <p class="warning">{said.status.deadline(formatTime(game.deadline))}</p>}
          {isChoosing ? <Choosing turn={turn} /> : !isOver(game) && <Waiting game={game} />}
          {isOver(game) ? (
            <Afterwards game={game} again={() => startDuel(play, opponentsOf(game))}>
              <Button action={openBook}>{said.book.title}</Button>
            </Afterwards>
          ) : (
            <div class="actions">
              {isChoosing && <Notes turn={turn} hint={play.hint} />}
              <div class="buttons">
                {isChoosing && <SendButton turn={turn} />}
                <Button keycap="B" action={openBook}>
                  {said.book.title}
                </Button>
                {askHint && (
                  <Button keycap="?" action={askHint}>
                    {frameWords().game.hint}
                  </Button>
                )}
                {selfOf(game.state)?.status === 'duelling' && <Button action={play.resign}>{said.turn.resign}</Button>}
              </div>
            </div>
          )}
        </div>
      </div>
      {isChoosing && <OtherOrders turn={turn} />}
      {dialog === 'book' && <SpellBook turn={turn} loaded={book} close={close} />}
      {dialog === 'whole' && <WholeDuel game={game} close={close} />}
    </>
  );
}

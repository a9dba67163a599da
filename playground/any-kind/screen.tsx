// For a kind with no screen of its own: its text board, and moves typed in its notation.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Afterwards } from '../frame/afterwards.tsx';
import { catalogue } from '../frame/language.ts';
import { words as frameWords } from '../frame/messages/index.ts';
import type { Screen, ScreenProps } from '../frame/screen.ts';
import { isMyMove, isOver } from '../frame/types.ts';
import { Button, Field, HintLine } from '../frame/widgets.tsx';

const words = catalogue({
  en: { newGame: 'New game', move: 'Your move', play: 'Play it' },
  es: { newGame: 'Nueva partida', move: 'Tu jugada', play: 'Jugar' },
  vi: { newGame: 'Ván mới', move: 'Nước đi của bạn', play: 'Đi' },
});

function Setup({ play }: ScreenProps): VNode {
  return <Button action={() => play.start({})}>{words().newGame}</Button>;
}

function Controls({ play, kind }: ScreenProps): VNode {
  const { game } = play;
  const [notation, setNotation] = useState('');
  const said = frameWords().game;
  const offers = (feature: string): boolean => game.assists && kind.features.includes(feature);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (await play.move({ notation })) setNotation('');
  }
  return (
    <>
      <form class="row" onSubmit={send}>
        <Field label={words().move}>
          <input
            required
            autocapitalize="off"
            placeholder={kind.notation.examples[0]}
            readOnly={play.busy}
            value={notation}
            onInput={(event) => setNotation(event.currentTarget.value)}
          />
        </Field>
        <button type="submit" class="primary" aria-disabled={play.busy || !isMyMove(game)}>
          {words().play}
        </button>
      </form>
      <div class="row">
        {offers('undo') && <Button action={() => play.undo()}>{said.undo}</Button>}
        {offers('hints') && <Button action={() => play.askHint()}>{said.hint}</Button>}
        <Button action={play.resign}>{said.giveUp}</Button>
      </div>
      <HintLine text={play.hint?.text} />
      <p class="quiet">{kind.notation.description}</p>
    </>
  );
}

function Board({ play, kind }: ScreenProps): VNode {
  const { game } = play;
  return (
    <div class="stack">
      <pre class="text-board" role="status">
        {game.text}
      </pre>
      {isOver(game) ? <Afterwards game={game} again={() => play.start({})} /> : <Controls play={play} kind={kind} />}
    </div>
  );
}

export const anyKind: Screen = { first: {}, keys: () => [], Setup, Board };

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Afterwards } from '../frame/afterwards.tsx';
import { ask } from '../frame/ask.tsx';
import { pressed, useKeys } from '../frame/keys.ts';
import { words as frameWords } from '../frame/messages/index.ts';
import { player } from '../frame/player.ts';
import type { ScreenProps } from '../frame/screen.ts';
import { isMyMove, isOver } from '../frame/types.ts';
import { Button, classes, HintLine } from '../frame/widgets.tsx';
import { WithChips } from './cards.tsx';
import { words } from './messages/index.ts';
import { isFatal, movesOn } from './moves.ts';
import { Room } from './room.tsx';
import { CardsToCome, Pack, Status } from './run.tsx';
import type { Move, Scoundrel } from './types.ts';

export function Board({ play, kind }: ScreenProps<Scoundrel>): VNode {
  const { game, hint } = play;
  const view = game.state;
  const said = words();
  const common = frameWords().game;
  const isPlaying = isMyMove(game);
  const hasAcceptedUndo = useRef(false);

  /** Cards shift as they are played, so a move is never queued behind another. */
  async function choose(move: Move | undefined): Promise<void> {
    if (move === undefined || play.busy) return;
    if (isFatal(view, move) && !view.doomed && !(await ask(said.questions.fatal))) return;
    await play.move(move);
  }

  async function undo(): Promise<void> {
    // A guest has no stats to lose.
    hasAcceptedUndo.current ||= player.value === null || view.canRedo || (await ask(said.questions.undo));
    if (hasAcceptedUndo.current) await play.undo();
  }

  const avoid = (): unknown => choose({ type: 'avoid' });
  const redo = (): unknown => play.redo();
  const askHint = (): unknown => play.askHint();
  const playHint = (): unknown => choose(hint?.move);
  const again = (): unknown => play.start({ weaponRule: view.weaponRule });

  useKeys((key, { code, shiftKey, repeat }) => {
    if (repeat) return false;
    // A plain Enter here is too often the last hint's, pressed twice.
    if (!isPlaying) return isOver(game) && shiftKey && pressed({ Enter: again }, key);
    // By the key's place, since Shift changes what it types.
    const place = /^(?:Digit|Numpad)([1-4])$/.exec(code)?.[1];
    if (place === undefined) {
      const assists = { u: view.canUndo && undo, r: view.canRedo && redo, '?': askHint, Enter: playHint };
      return pressed({ a: avoid, ...(game.assists && assists) }, key);
    }
    choose(movesOn(view, view.room[Number(place) - 1]).at(shiftKey ? -1 : 0));
    return true;
  });

  return (
    <div class="stack dungeon">
      <Pack view={view} />
      <Status view={view} />
      <Room view={view} advised={hint?.move} pending={play.pending} choose={isPlaying ? choose : undefined} />
      {isPlaying && (
        <div class="row choices">
          <Button keycap="A" class={classes(hint?.move.type === 'avoid' && 'advised')} action={view.canAvoid && avoid}>
            {said.verbs.avoid}
          </Button>
          {game.assists && (
            <>
              <Button keycap="U" title={said.undoCosts} action={view.canUndo && undo}>
                {common.undo}
              </Button>
              <Button keycap="R" action={view.canRedo && redo}>
                {common.redo}
              </Button>
              <Button keycap="?" action={askHint}>
                {common.hint}
              </Button>
            </>
          )}
          <Button action={play.resign}>{common.giveUp}</Button>
        </div>
      )}
      <HintLine text={hint && <WithChips text={hint.text} />}>
        <Button class="small" keycap="↵" action={playHint}>
          {said.playIt}
        </Button>
      </HintLine>
      {isOver(game) ? (
        <Afterwards game={game} again={again} />
      ) : (
        <p class="quiet">
          {kind.variants.find(({ name }) => name === view.weaponRule)?.description} {game.assists && said.undoCosts}
        </p>
      )}
      <CardsToCome view={view} />
    </div>
  );
}

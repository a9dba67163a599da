import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Direction } from '../../src/games/stealth/cells.ts';
import { Afterwards } from '../frame/afterwards.tsx';
import { ask } from '../frame/ask.tsx';
import { pressed, useKeys } from '../frame/keys.ts';
import { words as frameWords } from '../frame/messages/index.ts';
import { player } from '../frame/player.ts';
import type { ScreenProps } from '../frame/screen.ts';
import { isAttempt, isMyMove, isOver } from '../frame/types.ts';
import { Button, classes, HintLine } from '../frame/widgets.tsx';
import { Legend } from './legend.tsx';
import { LevelMap, translation } from './map.tsx';
import { words } from './messages/index.ts';
import { destinationOf } from './moves.ts';
import { GuestNote, newsOf, Title } from './notes.tsx';
import { Pad } from './pad.tsx';
import { Status } from './status.tsx';
import type { Move, Stealth, View } from './types.ts';
import { useCampaign } from './use-campaign.ts';
import { type Steering, useSteering } from './use-steering.ts';

const DIRECTION_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  w: 'up',
  a: 'left',
  s: 'down',
  d: 'right',
};
const CORNERS = 'M-9-4v-5h5M4-9h5v5M9 4v5H4M-4 9h-5V4';

/** The cells that answer a click, and a mark on the one that is aimed at, sent or advised. */
function Choices({ view, steering, marked }: { view: View; steering: Steering; marked: Move | undefined }): VNode {
  const { aim, choose } = steering;
  const mark = aim ?? (marked && destinationOf(view.player, marked));
  const choices = view.legalMoves.filter(({ move }) => (move.type === 'throw') === (aim !== null));
  return (
    <>
      {choices.map(({ notation, move }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the pad and the keys make the same moves.
        <path
          key={notation}
          class={classes('choice', aim && 'target')}
          d={aim ? 'M0-9a9 9 0 1 0 .01 0z' : 'M-10-10h20v20h-20z'}
          transform={translation(destinationOf(view.player, move))}
          // The second click of a double click would be a wait on the cell just entered.
          onClick={({ detail }) => detail < 2 && choose(move)}
        />
      ))}
      {mark && <path class="aim" d={CORNERS} transform={translation(mark)} />}
    </>
  );
}

/** In the campaign, a hint of this tier takes the level off the player's leaderboards for good. */
const MOVE_TIER = 3;

export function Board({ play }: ScreenProps<Stealth>): VNode {
  const { game, hint } = play;
  const view = game.state;
  const said = words();
  const common = frameWords().game;
  const { level, next, another, skip, restart } = useCampaign(play);
  const steering = useSteering(play);
  const [showsPreview, setShowsPreview] = useState(true);
  const tier = useRef(1);
  const isPlaying = isMyMove(game);
  const tiers = view.level === null ? 1 : (level?.hintsOpen ?? 0);
  const advised = hint?.move;
  const news = newsOf(view, level);
  const isGuestLevel = player.value === null && view.level !== null;

  const onward = next ?? (game.status === 'won' ? another : undefined);

  const togglePreview = (): void => setShowsPreview(!showsPreview);
  async function undo(): Promise<void> {
    const costs = view.level === null && view.canUndo && game.ranked;
    if (!costs || (await ask(said.undoQuestion))) play.undo({ queue: true });
  }
  const redo = (): unknown => play.redo({ queue: true });
  /** Asking again goes a tier further, and later turns stay at that tier. */
  async function askHint(): Promise<void> {
    const wanted = hint && hint.tier < tiers ? hint.tier + 1 : tier.current;
    const spoils =
      wanted === MOVE_TIER && tier.current < wanted && !isGuestLevel && game.unrankedBy !== 'spoiled-level';
    if (spoils && !(await ask(said.spoilQuestion))) return;
    tier.current = wanted;
    // It waits for a step in flight, but not for another hint, which a double click would ask for.
    play.askHint(tier.current, { queue: play.pending !== null });
  }

  useKeys((key, { repeat, shiftKey }) => {
    const direction = DIRECTION_KEYS[key];
    // A held key must not run ahead of the picture, nor scroll the page once the game has ended.
    if ((direction || key === ' ') && (!isPlaying || (repeat && play.busy))) return true;
    if (direction) steering.steer(direction);
    if (direction || (repeat && key !== ' ')) return direction !== undefined;
    // After a loss, a plain Enter may be a throw's, pressed twice.
    if (!isPlaying) return isOver(game) && pressed({ Enter: onward ?? (shiftKey && restart), n: restart }, key);
    const { aim, act, toggleStone } = steering;
    const always = { ' ': act, t: toggleStone, p: togglePreview, u: undo, r: redo, n: restart, '?': askHint };
    return pressed(aim ? { ...always, Enter: act, Escape: toggleStone } : always, key);
  });

  const skipButton = skip && <Button action={skip}>{said.skip}</Button>;
  return (
    <div class="heist">
      <div class="scene">
        <Title game={game} level={level} />
        <LevelMap
          ground={{ ...view, preview: showsPreview ? view.preview : null }}
          player={view.player}
          isCaught={view.caught !== null}
        >
          {isPlaying && <Choices view={view} steering={steering} marked={play.pending ?? advised} />}
        </LevelMap>
        <div class="stack">
          <Status view={view} aim={steering.aim} />
          <p class="news" aria-live="polite">
            {steering.aim ? said.news.aiming : !hint && news}
          </p>
          <HintLine text={hint?.text}>
            {advised && (
              <Button class="small" action={() => steering.choose(advised)}>
                {said.playIt}
              </Button>
            )}
          </HintLine>
          {isPlaying && (
            <div class="controls">
              <Pad view={view} steering={steering} warns={showsPreview} />
              <div class="row">
                {view.allowUndo && game.assists && (
                  <>
                    <Button repeats keycap="U" action={view.canUndo && undo}>
                      {common.undo}
                    </Button>
                    <Button repeats keycap="R" action={view.canRedo && redo}>
                      {common.redo}
                    </Button>
                  </>
                )}
                {view.stones > 0 && (
                  <Button keycap="T" pressed={steering.aim !== null} action={steering.toggleStone}>
                    {said.stone}
                  </Button>
                )}
                {view.preview && (
                  <Button keycap="P" pressed={showsPreview} action={togglePreview}>
                    {said.preview}
                  </Button>
                )}
                {tiers > 0 && game.assists && (
                  <Button keycap="?" action={askHint}>
                    {hint && hint.tier < tiers ? said.moreHint : common.hint}
                  </Button>
                )}
                {!isAttempt(game) && (
                  <Button keycap="N" action={restart}>
                    {said.restart}
                  </Button>
                )}
                <Button action={play.resign}>{common.giveUp}</Button>
                {skipButton}
              </div>
            </div>
          )}
          {isOver(game) && (
            <Afterwards game={game}>
              {onward && (
                <Button class="primary" keycap="↵" action={onward}>
                  {next ? said.nextLevel : said.random.another}
                </Button>
              )}
              {restart && (
                <Button class={classes(!onward && 'primary')} keycap="N" action={restart}>
                  {game.status === 'won' ? common.again : said.tryAgain}
                </Button>
              )}
              {another && !onward && <Button action={another}>{said.random.another}</Button>}
              {skipButton}
            </Afterwards>
          )}
          {isGuestLevel && game.status === 'won' && <GuestNote />}
        </div>
      </div>
      <p class="quiet story">{view.story}</p>
      <div class="stack notes">
        {view.teaches && (
          <p class="quiet">
            <b>{said.teaches}:</b> {view.teaches}
          </p>
        )}
        <Legend view={view} />
        {isGuestLevel && game.status !== 'won' && <GuestNote />}
      </div>
    </div>
  );
}

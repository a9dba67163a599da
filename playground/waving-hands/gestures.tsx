import type { VNode } from 'preact';
import { GESTURE_ART } from '../../src/games/waving-hands/picture/gestures.ts';
import { isTwoHanded } from '../../src/games/waving-hands/spells.ts';
import { classes, Icon } from '../frame/widgets.tsx';
import type { Gesture, Side } from './types.ts';

/** A gesture that is not chosen, or was not seen, is a dotted hand. */
export function HandPicture({ gesture, side }: { gesture: Gesture | '?' | undefined; side: Side }): VNode {
  const art = gesture !== undefined && gesture !== '?' && GESTURE_ART[gesture];
  return <Icon path={art || GESTURE_ART.P} class={classes('picture', side, !art && 'undecided')} />;
}

/** A spell's gestures, of which the first `made` have been made. */
export function Sequence({ letters, made = 0 }: { letters: readonly string[]; made?: number }): VNode {
  return (
    <code class="sequence">
      {letters.map((letter, index) => (
        <span key={index} class={classes(index < made && 'done', isTwoHanded(letter) && 'both')}>
          {letter.toUpperCase()}
        </span>
      ))}
    </code>
  );
}

import type { Child } from '../dom.ts';
import { icon } from '../widgets.ts';
import type { Gesture } from './draft.ts';

const FLAT =
  'M7 13V5.5a1.5 1.5 0 0 1 3 0V11 4a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V14l1.8-2.2a1.4 1.4 0 0 1 2.3 1.6L16.5 19q-1.5 2.5-5.5 2.5Q4 21.5 4 15V8.5a1.5 1.5 0 0 1 3 0';
const CURLED = 'M7.5 13v-2.5a1.5 1.5 0 0 1 3 0V13v-3a1.5 1.5 0 0 1 3 0v3';
const HEEL = 'q0 7-7.5 7-6.5 0-6.5-6.5v-3.5a1.5 1.5 0 0 1 3 0';

/** Each is drawn as a left hand. */
export const GESTURES: readonly { readonly gesture: Gesture; readonly name: string; readonly art: string }[] = [
  {
    gesture: 'F',
    name: 'Fingers',
    art: 'M5.5 14q0 7.5 6 7.5 4.5 0 6-4.5l3.5-4M5.5 14Q2 12 3.5 10T2.5 6.5M8.5 12Q6 9 8 7T7 3M12 11.5q-1.5-3 .5-5t0-4.5M15.5 12.5q-.5-3 1.8-4.5t.7-4',
  },
  { gesture: 'P', name: 'Palm', art: FLAT },
  {
    gesture: 'S',
    name: 'Snap',
    art: `${CURLED}V9q1-3 4-1.5l-1 2.5 2 1v3.5${HEEL}M18 4.5l.8-2.5M20.3 6l2-1.5M21 8.8l2 .5M15 4.5l-.8-2`,
  },
  { gesture: 'W', name: 'Wave', art: `${FLAT}M1.7 7Q1.7 3 5 1.8M18.5 3q2.8 1.5 2.8 5.5` },
  { gesture: 'D', name: 'Digit', art: `${CURLED}V3.5a1.5 1.5 0 0 1 3 0V12q2 .5 2 2.5${HEEL}M18.5 14.5q-2 2-5 1.5` },
  {
    gesture: 'C',
    name: 'Clap',
    art: 'M12 17V7.5q-1.5-2-2.8.5L7 15l-3.5 3 3.5 3.5 4-2.5q1-.6 1-2 0 1.4 1 2l4 2.5 3.5-3.5-3.5-3-2.2-7Q13.5 5.5 12 7.5M12 1.5v2M6.5 3.5 8 5M17.5 3.5 16 5',
  },
  { gesture: '>', name: 'Stab', art: 'M12 2q3 4 2.5 13h-5Q9 6 12 2zM7 15h10M10.8 15v6.5h2.4V15M12 8v4' },
  { gesture: '-', name: 'Nothing', art: `${CURLED}v-2.5a1.5 1.5 0 0 1 3 0V12q2 .5 2 2.5${HEEL}M18.5 14.5q-2 2-5 1.5` },
];

export function pictureOf(gesture: Gesture | undefined, side: string): Child {
  const art = GESTURES.find((each) => each.gesture === gesture)?.art;
  return icon(art ?? FLAT, `picture ${side} ${art ? '' : 'undecided'}`);
}

// A turn as it is being chosen, and the move that it makes.
import type { Schemas } from '../api.ts';

export type Game = Schemas['WavingHandsGame'];
export type Move = Schemas['WavingHandsMove'];
export type Gesture = Schemas['WavingHandsGesture'];
export type Side = 'left' | 'right';
type Pair = Schemas['WavingHandsSecondPair'];

export const SIDES = ['left', 'right'] as const;

/** What is left unchosen takes the server's default. */
export interface Hand {
  readonly side: Side;
  /** Of the second pair, under haste. */
  readonly second: boolean;
  gesture?: Gesture;
  spell?: Schemas['WavingHandsSpellChoice'];
  target?: string;
  victim?: Side;
}

export interface Draft {
  readonly hands: readonly Hand[];
  readonly extras: Omit<Move, keyof Pair | 'second'>;
}

export function emptyDraft(hastened: boolean): Draft {
  const pairs = hastened ? [false, true] : [false];
  return { hands: pairs.flatMap((second) => SIDES.map((side) => ({ side, second }))), extras: {} };
}

export function draftOf(
  { left, right, spells, targets, victimHands, second, ...extras }: Move,
  hastened: boolean,
): Draft {
  const hands = emptyDraft(hastened).hands.map((hand) => {
    const pair = hand.second ? second : { left, right, spells, targets, victimHands };
    const { side } = hand;
    return {
      ...hand,
      gesture: pair?.[side] ?? '-',
      spell: pair?.spells?.[side],
      target: pair?.targets?.[side],
      victim: pair?.victimHands?.[side],
    };
  });
  return { hands, extras };
}

/** What any hand can cast may hang on this one, so every choice of spell is let go. */
export function setGesture({ hands }: Draft, hand: Hand, gesture: Gesture | undefined): void {
  Object.assign(hand, { gesture, target: undefined, victim: undefined });
  for (const each of hands) each.spell = undefined;
}

export const isComplete = ({ hands }: Draft): boolean => hands.every(({ gesture }) => gesture !== undefined);

function pairOf([left, right]: readonly Hand[]): Pair {
  const both = <Value>(
    pick: (hand: Hand | undefined) => Value | undefined,
  ): { left?: Value; right?: Value } | undefined =>
    (pick(left) ?? pick(right)) === undefined ? undefined : { left: pick(left), right: pick(right) };
  return {
    left: left?.gesture ?? '-',
    right: right?.gesture ?? '-',
    spells: both((hand) => hand?.spell),
    targets: both((hand) => hand?.target),
    victimHands: both((hand) => hand?.victim),
  };
}

export function moveOf({ hands, extras }: Draft): Move {
  const second = hands.filter((hand) => hand.second);
  return { ...pairOf(hands), second: second.length > 0 ? pairOf(second) : undefined, ...extras };
}

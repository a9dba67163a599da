/** Fingers, palm, snap, wave, digit, clap, stab and nothing. */
export const GESTURES = ['F', 'P', 'S', 'W', 'D', 'C', '>', '-'] as const;
export type Gesture = (typeof GESTURES)[number];

export const HANDS = ['left', 'right'] as const;
export type Hand = (typeof HANDS)[number];

export type Pair = Readonly<Record<Hand, Gesture>>;
export const IDLE_PAIR: Pair = { left: '-', right: '-' };

/** Each hand's latest gestures since any cut, oldest first. The two strings are of one length. */
export type History = Readonly<Record<Hand, string>>;
export const EMPTY_HISTORY: History = { left: '', right: '' };

/** The length of the longest sequence: no older gesture can matter. */
const REMEMBERED = 8;

export function extended(history: History, pair: Readonly<Record<Hand, string>>): History {
  return {
    left: (history.left + pair.left).slice(-REMEMBERED),
    right: (history.right + pair.right).slice(-REMEMBERED),
  };
}

export function otherHand(hand: Hand): Hand {
  return hand === 'left' ? 'right' : 'left';
}

export function isSurrender(pair: Pair): boolean {
  return pair.left === 'P' && pair.right === 'P';
}

export function isDoubleStab(pair: Pair): boolean {
  return pair.left === '>' && pair.right === '>';
}

export function isGesture(text: string): text is Gesture {
  return GESTURES.some((gesture) => gesture === text);
}

// The faces of the cards. They are paper in either theme.
import type { Canvas } from '../../../drawing/canvas.ts';
import type { Item } from '../../../drawing/layout.ts';
import { at, box, type Markup, outline, path, scaled } from '../../../drawing/svg.ts';
import { type Card, type Role, roleOf, strengthOf } from '../cards.ts';

export const CARD = { width: 74, height: 104 } as const;
const PAPER = '#fffaf0';
const INKS: Readonly<Record<Role, string>> = { monster: '#23272e', weapon: '#a8480c', potion: '#bd2540' };

/** Each `art` is a line drawing in a square of 24, and each `pip` a shape round the origin. */
export const SUITS = {
  S: {
    pip: 'M0-6Q7-1 5.5 2 4 4.5.8 2.5L2 6h-4l1.2-3.5Q-4 4.5-5.5 2-7-1 0-6z',
    art: 'M5 21V11a7 7 0 0 1 14 0v10l-2.3-2-2.4 2-2.3-2-2.3 2-2.4-2zM8.5 10l2 1.2M15.5 10l-2 1.2M10.5 15.5q1.5-2 3 0',
  },
  C: {
    pip: 'M-2-1.2a2.9 2.9 0 1 1 4 0 2.9 2.9 0 1 1-1.3 3.7L2 6h-4l1.3-3.5A2.9 2.9 0 1 1-2-1.2z',
    art: 'M6 9Q2.5 7 3.5 3 5 6 8.5 6.5h7Q19 6 20.5 3q1 4-2.5 6 2 11-6 12Q4 20 6 9zM8.5 11l2 1M15.5 11l-2 1M8.5 16h7M10 16v1.6M14 16v1.6',
  },
  D: {
    pip: 'M0-6.5 5 0 0 6.5-5 0z',
    art: 'M21 3l-1 4.5L10.5 17 7 13.5 16.5 4zM5 11.5l7.5 7.5M8.5 15.5 4 20M3 19l2 2M17 7l-6 6',
  },
  H: {
    pip: 'M0 6Q-7 0-5.8-3.2-3.5-7.5 0-3 3.5-7.5 5.8-3.2 7 0 0 6z',
    art: 'M9 3h6M10 3v5.3a6.6 6.6 0 1 0 4 0V3M5.6 14q3.2-2 6.4 0t6.4 0M10 17.5h.1M13.5 18.3h.1',
  },
} as const;

export function suitOf(card: Card): (typeof SUITS)[keyof typeof SUITS] {
  return Object.entries(SUITS).find(([letter]) => card.startsWith(letter))?.[1] ?? SUITS.S;
}

/** With its top left corner at the origin. It shows its name in notation, which is what a player types. */
export function cardFace(canvas: Canvas, card: Card, role: string): Markup {
  const { width, height } = CARD;
  const { pip, art } = suitOf(card);
  const ink = INKS[roleOf(card)];
  return [
    box(0, 2, width, height, { rx: 7, fill: '#000', 'fill-opacity': 0.3 }),
    box(0, 0, width, height, { rx: 7, fill: PAPER }),
    canvas.text(card, 6, 14, { size: 18, fill: ink }),
    at(width - 13, 14, path(pip, { fill: ink })),
    at(10, 27, scaled(2.25, path(art, { ...outline(ink, 1, ink), 'fill-opacity': 0.12 }))),
    canvas.text(`${role} ${strengthOf(card)}`, width / 2, height - 12, {
      size: 11.5,
      fill: ink,
      anchor: 'middle',
      width: width - 6,
    }),
  ].join('');
}

export function chip(canvas: Canvas, card: Card, label = card): Item {
  const width = Math.max(19, canvas.measure(label, 12) + 6);
  return {
    width,
    markup:
      box(0, -9, width, 18, { rx: 4, ...outline(canvas.colours.line, 1, PAPER) }) +
      canvas.text(label, width / 2, 0, { size: 12, fill: INKS[roleOf(card)], anchor: 'middle' }),
  };
}

import { Canvas, type PictureStyle } from '../../../drawing/canvas.ts';
import { type Block, column, INNER } from '../../../drawing/layout.ts';
import { blindnessNote } from '../being-text.ts';
import { mainEvents } from '../main-events.ts';
import { messages } from '../messages/index.ts';
import { namingIn } from '../names.ts';
import { heading } from '../text.ts';
import { awaited, latestLines } from '../view.ts';
import type { View } from '../view-schema.ts';
import { beingsBlock } from './beings.ts';
import { gestureKey, ledgerOf } from './ledger.ts';

const MOST_EVENTS = 4;
const MOST_THREATS = 3;

export function picture(view: View, style: PictureStyle): string {
  const canvas = new Canvas(style);
  const { quiet, bad, ink } = canvas.colours;
  const words = messages.in(style.language);
  const { board } = words;
  const nameOf = namingIn(view);

  function list(title: string, sentences: readonly string[], total: number, fill: string): Block | false {
    const more = total > sentences.length ? [board.more(total - sentences.length)] : [];
    const note = (text: string): Block => canvas.paragraph(text, { size: 12, fill: quiet });
    const shown = sentences.map((sentence) => canvas.paragraph(sentence, { size: 12, fill }));
    return sentences.length > 0 && column([note(title), ...shown, ...more.map(note)], 1);
  }

  if (style.begun === false && view.over) {
    const calledOff = board.heading(view.turn, false);
    return canvas.picture(calledOff, [canvas.heading(calledOff), gestureKey(canvas, words)]);
  }

  const events = latestLines(view);
  const threats = view.threats.map(
    ({ wizard, hand, missing, spell }) =>
      `${nameOf(wizard)}, ${board.hands[hand]}: ${board.threat(missing.join(' '), spell)}`,
  );
  const title = heading(view, words);
  const awaiting = awaited(view);
  // Nobody needs to be told that the duel waits for themselves.
  const isWaiting = !view.over && style.begun !== false && !awaiting.includes(view.you ?? '');
  return canvas.picture(title, [
    canvas.measure(title, 16) < INNER ? canvas.heading(title) : canvas.paragraph(title, { size: 17 }),
    beingsBlock(canvas, view, words),
    canvas.paragraph(blindnessNote(view, words).join(''), { size: 12, fill: quiet }),
    view.ledger.length > 0 ? ledgerOf(canvas, view, words) : gestureKey(canvas, words),
    list(
      board.during(events[0]?.turn ?? 0, events[0]?.stopped ?? false),
      mainEvents(events, MOST_EVENTS).map(({ text }) => text),
      events.length,
      ink,
    ),
    list(board.threats, threats.slice(0, MOST_THREATS), threats.length, bad),
    isWaiting && canvas.paragraph(board.waiting(awaiting.map(nameOf)), { size: 14, anchor: 'middle' }),
  ]);
}

// The latest gestures: a column for each wizard. One that cast a spell is filled, and one of a threat has a dashed edge.
import type { Canvas } from '../../../drawing/canvas.ts';
import { type Block, column, INNER } from '../../../drawing/layout.ts';
import { at, box, element, type Markup, outline, path, scaled } from '../../../drawing/svg.ts';
import { GESTURES, HANDS, type Hand } from '../gestures.ts';
import type { Words } from '../messages/en.ts';
import { namingIn } from '../names.ts';
import type { LedgerEntry, LedgerRow, View } from '../view-schema.ts';
import { GESTURE_ART } from './gestures.ts';

const ROWS_SHOWN = 6;
const TURN_WIDTH = 34;
const CELL_HEIGHT = 24;
const GAP = 3;
/** A narrower cell has room only for the letter. */
const NARROWEST_WITH_ART = 42;

const spellOf = (entry: LedgerEntry, hand: Hand): LedgerEntry['leftSpell'] =>
  hand === 'left' ? entry.leftSpell : entry.rightSpell;

function gestureCell(canvas: Canvas, entry: LedgerEntry, hand: Hand, width: number, threatens: boolean): Markup {
  const { accent, onAccent, well, ink, quiet, bad } = canvas.colours;
  const gesture = entry[hand];
  const casts = spellOf(entry, hand) !== null;
  const fill = casts ? onAccent : gesture === '?' || gesture === '-' ? quiet : ink;
  const hasArt = width >= NARROWEST_WITH_ART && gesture !== '?';
  const mirrored = hand === 'left' ? 'scale(.85)' : 'scale(-.85 .85)';
  return at(
    width / 2,
    CELL_HEIGHT / 2,
    box(-width / 2, -CELL_HEIGHT / 2, width, CELL_HEIGHT, { rx: 5, fill: casts ? accent : well }),
    threatens &&
      box(-width / 2, -CELL_HEIGHT / 2, width, CELL_HEIGHT, {
        rx: 5,
        ...outline(bad, 1.6),
        'stroke-dasharray': '3 3.5',
      }),
    hasArt &&
      element(
        'g',
        { transform: `translate(-9 0) ${mirrored} translate(-12 -12)` },
        path(GESTURE_ART[gesture], outline(fill, 1.3)),
      ),
    canvas.text(gesture, hasArt ? 11 : 0, 0, { size: 15, fill, anchor: 'middle' }),
  );
}

function rowOf(canvas: Canvas, view: View, row: LedgerRow, { board, spells }: Words): Block {
  const { quiet, accent } = canvas.colours;
  const pitch = (INNER - TURN_WIDTH) / view.wizards.length;
  const width = (pitch - 3 * GAP) / 2;
  const columns = view.wizards.map(({ id }): Block => {
    const entry = row.entries.find(({ wizard }) => wizard === id);
    if (entry === undefined) return { height: CELL_HEIGHT, markup: '' };
    const cells = HANDS.map((hand, place) => {
      const threatens = view.threats.some(
        (each) => each.wizard === id && each.hand === hand && each.rows.includes(row.row),
      );
      return at(place * (width + GAP), 0, gestureCell(canvas, entry, hand, width, threatens));
    });
    const names = HANDS.flatMap((hand) => spellOf(entry, hand) ?? []).map((spell) =>
      canvas.paragraph(spells[spell].name.replaceAll('-', ' '), {
        size: 11,
        fill: accent,
        anchor: 'middle',
        width: 2 * width + GAP,
      }),
    );
    return column([{ height: CELL_HEIGHT, markup: cells.join('') }, ...names], 0);
  });
  const extra = row.stopped ? board.ledger.stopped : row.second ? board.ledger.second : null;
  const turn = canvas.text(extra ?? String(row.turn), TURN_WIDTH / 2, CELL_HEIGHT / 2, {
    size: 12,
    fill: quiet,
    anchor: 'middle',
    width: TURN_WIDTH,
  });
  return {
    height: Math.max(...columns.map(({ height }) => height)),
    markup: turn + columns.map(({ markup }, seat) => at(TURN_WIDTH + 2 * GAP + seat * pitch, 0, markup)).join(''),
  };
}

export function ledgerOf(canvas: Canvas, view: View, words: Words): Block {
  const { quiet } = canvas.colours;
  const pitch = (INNER - TURN_WIDTH) / view.wizards.length;
  const nameOf = namingIn(view);
  const headings = view.wizards.map(({ id, name }, seat) => {
    const heading = nameOf(id) === name ? name : id;
    return canvas.text(heading, TURN_WIDTH + GAP + (seat + 0.5) * pitch, 8, {
      size: 12,
      anchor: 'middle',
      width: pitch - 2 * GAP,
    });
  });
  const turn = canvas.text(words.board.ledger.turn, TURN_WIDTH / 2, 8, { size: 11, fill: quiet, anchor: 'middle' });
  const rows = view.ledger.slice(-ROWS_SHOWN).map((row) => rowOf(canvas, view, row, words));
  return column([{ height: 16, markup: turn + headings.join('') }, ...rows], GAP + 1);
}

/** Shown until there is a ledger. */
export function gestureKey(canvas: Canvas, { prompts }: Words): Block {
  const { accent, quiet } = canvas.colours;
  const pitch = INNER / GESTURES.length;
  const drawn = GESTURES.map((gesture, place) =>
    at(
      (place + 0.5) * pitch,
      0,
      at(-17, 0, scaled(1.4, path(GESTURE_ART[gesture], outline(accent, 1.2)))),
      canvas.text(gesture, 0, 44, { size: 15, anchor: 'middle' }),
    ),
  );
  return column(
    [
      { height: 54, markup: drawn.join('') },
      canvas.paragraph(prompts.gestures, { size: 12, fill: quiet, anchor: 'middle' }),
    ],
    4,
  );
}

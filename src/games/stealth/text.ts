import { itemAt } from '../../lib/lists.ts';
import { paragraph } from '../../text/wrapping.ts';
import { boardLines } from './board-text.ts';
import { isSameCell } from './cells.ts';
import { describeGuard, shortPlace } from './guard-text.ts';
import type { Words } from './messages/en.ts';
import { WAKING_DISTANCE } from './princess.ts';
import { FLOOR, START, tileAt } from './tiles.ts';
import type { View } from './view.ts';

const INDENT = '  ';

type Board = Words['board'];

export function text(view: View, words: Words): string {
  const { board } = words;
  const guards = view.guards.map((guard) => describeGuard(guard, words.guards));
  const paragraphs = [
    headingOf(view, board),
    boardLines(view, words.legend),
    [...guards, ...notesOf(view, board)].flatMap((note) => paragraph(note, INDENT)),
    view.status === 'in-progress' ? choicesOf(view, words) : paragraph(endingOf(view, board)),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function headingOf(view: View, board: Board): string[] {
  const title = view.level === null ? board.ownLevel : board.level(view.level, view.name ?? '');
  const opening = view.turn === 0 ? [view.story, view.teaches].filter((line) => line !== null) : [];
  const facts = [
    board.turn(view.turn, view.par),
    board.position(view.player),
    ...(view.keys.length > 0 ? [board.keys(view.keys)] : []),
    ...(view.stones > 0 ? [board.stones(view.stones)] : []),
  ];
  return [title, ...opening, facts.join(' ')].flatMap((line) => paragraph(line));
}

/** What the drawing cannot show. */
function notesOf(view: View, board: Board): string[] {
  const covered = [view.player, ...view.guards].filter(
    (cell, index, all) => all.findIndex((other) => isSameCell(other, cell)) === index,
  );
  const hidden = covered.flatMap((cell) => {
    const tile = tileAt(view.grid, cell);
    return tile === undefined || tile === FLOOR || tile === START ? [] : board.tileAt(tile, shortPlace(cell));
  });
  return [
    ...(view.princess ? [view.wave > 0 ? board.wave(view.wave) : board.princess(WAKING_DISTANCE)] : []),
    ...(view.decayAll ? [board.decayAll] : []),
    ...(hidden.length > 0 && view.status === 'in-progress' ? [board.underfoot(hidden)] : []),
  ];
}

function choicesOf(view: View, { board, notation: { write } }: Words): string[] {
  const steps = view.legalMoves.filter(({ move }) => move.type !== 'throw').map(({ notation }) => write(notation));
  const targets = view.legalMoves.flatMap(({ move }) => (move.type === 'throw' ? shortPlace(move) : []));
  const barred = [...(view.allowUndo ? [] : [board.aids.undo]), ...(view.preview === null ? [board.aids.preview] : [])];
  return [
    ...(view.turn === 0 ? [board.aim] : []),
    ...(barred.length > 0 ? [board.barred(barred)] : []),
    board.moves(steps),
    ...(targets.length > 0 ? [board.throws(targets)] : []),
  ].flatMap((line) => paragraph(line, INDENT));
}

function endingOf(view: View, board: Board): string {
  if (view.stars !== null) return board.won(view.turn, view.stars);
  if (view.caught === null) return board.givenUp;
  const { cause, guard } = view.caught;
  if (guard === null) return cause === 'wave' ? board.caughtByWave : board.caughtByWarmth;
  const captor = itemAt(view.guards, guard);
  return cause === 'light' ? board.caughtByLight(captor.type, shortPlace(captor)) : board.caughtByContact(captor.type);
}

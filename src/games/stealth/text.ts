import { itemAt } from '../../lib/lists.ts';
import { listed, plural } from '../../text/english.ts';
import { paragraph } from '../../text/wrapping.ts';
import { boardLines } from './board-text.ts';
import { isSameCell } from './cells.ts';
import { describeGuard, shortPlace } from './guard-text.ts';
import type { Capture } from './position.ts';
import { WAKING_DISTANCE } from './princess.ts';
import { FLOOR, KEY_COLOURS, START, tileAt } from './tiles.ts';
import type { View } from './view.ts';

const INDENT = '  ';

export function text(view: View): string {
  const paragraphs = [
    headingOf(view),
    boardLines(view),
    [...view.guards.map(describeGuard), ...notesOf(view)].flatMap((note) => paragraph(note, INDENT)),
    view.status === 'in-progress' ? choicesOf(view) : paragraph(endingOf(view)),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function headingOf(view: View): string[] {
  const title = view.level === null ? 'A level of your own' : `Level ${view.level}: ${view.name}`;
  const opening = view.turn === 0 ? [view.story, view.teaches].filter((line) => line !== null) : [];
  const keys = view.keys.map((key) => `${KEY_COLOURS[key]} (${key})`);
  const facts = [
    `Turn ${view.turn}${view.par === null ? '' : `, par ${view.par}`}.`,
    `You are at row ${view.player.row}, column ${view.player.col}.`,
    ...(keys.length > 0 ? [`Keys: ${listed(keys)}.`] : []),
    ...(view.stones > 0 ? [`${plural(view.stones, 'stone')} left.`] : []),
  ];
  return [title, ...opening, facts.join(' ')].flatMap((line) => paragraph(line));
}

/** What the drawing cannot show. */
function notesOf(view: View): string[] {
  const covered = [view.player, ...view.guards].filter(
    (cell, index, all) => all.findIndex((other) => isSameCell(other, cell)) === index,
  );
  const hidden = covered.flatMap((cell) => {
    const tile = tileAt(view.grid, cell);
    return tile === FLOOR || tile === START ? [] : `${tile} at ${shortPlace(cell)}`;
  });
  const wave =
    view.wave > 0
      ? `The princess's light reaches ${view.wave} from the goal, and grows every turn.`
      : `The princess will notice you within ${WAKING_DISTANCE} of the goal.`;
  return [
    ...(view.princess ? [wave] : []),
    ...(view.decayAll ? ['Every cell stays deadly for a turn after its light goes.'] : []),
    ...(hidden.length > 0 && view.status === 'in-progress' ? [`Underfoot: ${listed(hidden)}.`] : []),
  ];
}

function choicesOf(view: View): string[] {
  const steps = view.legalMoves.filter(({ move }) => move.type !== 'throw').map(({ notation }) => notation);
  const targets = view.legalMoves.flatMap(({ move }) => (move.type === 'throw' ? shortPlace(move) : []));
  const barred = [...(view.allowUndo ? [] : ['undo']), ...(view.preview === null ? ['preview'] : [])];
  return [
    ...(view.turn === 0 ? ['Reach G. Guards act after you, and then their light must miss you.'] : []),
    ...(barred.length > 0 ? [`This level has no ${listed(barred, 'or')}.`] : []),
    `Moves: ${steps.join(', ')}`,
    ...(targets.length > 0 ? [`Or throw ROW COL, at: ${targets.join(' ')}`] : []),
  ].flatMap((line) => paragraph(line, INDENT));
}

function endingOf(view: View): string {
  if (view.stars !== null)
    return `You reached the goal in ${plural(view.turn, 'turn')}: ${plural(view.stars, 'star')} of 3.`;
  return view.caught === null ? 'The game was given up.' : `Caught: ${causeOf(view.caught, view)}.`;
}

function causeOf({ cause, guard }: Capture, view: View): string {
  if (guard === null) return cause === 'wave' ? "the princess's light found you" : 'the cell was still warm';
  const captor = itemAt(view.guards, guard);
  const who = `the ${captor.type} guard`;
  return cause === 'light' ? `${who} at ${shortPlace(captor)} lit your cell` : `you walked into ${who}`;
}

import { table } from '../../text/table.ts';
import { padded } from '../../text/width.ts';
import { hanging, paragraph } from '../../text/wrapping.ts';
import { type Card, monsterTotal, roleOf, strengthOf, withRole } from './cards.ts';
import { MAX_HEALTH } from './dungeon.ts';
import type { Words } from './messages/en.ts';
import { damageFrom, healingFrom } from './rules.ts';
import type { Move, Result, View } from './schemas.ts';
import { unseenCards } from './view.ts';

const WEAKEST_MONSTER = 2;
const LABEL_WIDTH = 8;

type Board = Words['board'];

function label(name: keyof Board['labels'], board: Board): string {
  return padded(board.labels[name], LABEL_WIDTH);
}

function healthLine({ health }: View, board: Board): string {
  return `${label('health', board)}[${'#'.repeat(health).padEnd(MAX_HEALTH, '.')}] ${health}/${MAX_HEALTH}`;
}

function weaponNote({ weapon }: View, board: Board): string {
  if (weapon === null) return board.unarmed;
  const kill = weapon.kills.at(-1);
  if (kill === undefined) return board.fresh(weapon.card);
  return weapon.reach < WEAKEST_MONSTER ? board.spent(weapon.card, kill) : board.worn(weapon.card, kill, weapon.reach);
}

function account({ move, damage, healed }: Result, board: Board): string[] {
  switch (move?.type) {
    case 'fight':
      return [board.fought(move.card, move.weapon, damage)];
    case 'equip':
      return [board.equipped(move.card)];
    case 'drink':
      return [board.drank(move.card, healed)];
    case 'avoid':
      return [board.avoided];
    default:
      return [];
  }
}

function effectOf(move: Move, view: View, board: Board): string {
  switch (move.type) {
    case 'fight': {
      const weapon = move.weapon ? view.weapon : null;
      const damage = damageFrom(move.card, weapon);
      return board.ifFought(damage, weapon?.card ?? null, damage >= view.health);
    }
    case 'equip':
      return board.ifEquipped(strengthOf(move.card), view.weapon?.card ?? null);
    case 'drink':
      return view.potionUsed ? board.ifWasted : board.ifDrunk(healingFrom(move.card, view));
    case 'avoid':
      return board.ifAvoided;
  }
}

/** Each legal move on a line, beside its card and what it would do. */
function roomLines(view: View, { board, notation: { write } }: Words): string[] {
  const heading = view.cardsLeft === 0 ? board.lastRoom : board.room(view.room.length - 1);
  let previous: Card | null = null;
  const rows = view.legalMoves.map(({ notation, move }) => {
    const card = move.type === 'avoid' ? null : move.card;
    const named = card === null || card === previous ? ['', ''] : [card, board.role[roleOf(card)]];
    previous = card;
    return [...named, `> ${write(notation)}`, effectOf(move, view, board)];
  });
  return [heading, ...table(rows).map((row) => `  ${row}`), ...(view.doomed ? [board.doomed] : [])];
}

function deckLines(view: View, board: Board): string[] {
  if (view.cardsLeft === 0) return [];
  const unseen = unseenCards(view);
  const values = (['monster', 'weapon', 'potion'] as const).flatMap((role) => {
    const strengths = withRole(unseen, role).map(strengthOf);
    if (strengths.length === 0) return [];
    return hanging(padded(`  ${board.roles[role]}`, 12), strengths.sort((a, b) => b - a).map(String));
  });
  return [
    '',
    `${board.labels.deck}: ${board.cards(view.cardsLeft)}.`,
    ...(unseen.length > 0 ? [board.unseen(unseen.length), ...values] : []),
    ...(view.avoided.length > 0 ? [board.returning(view.avoided.length), ...hanging('  ', view.avoided)] : []),
  ];
}

function endLines(view: View, board: Board): string[] {
  const score = view.score ?? 0;
  if (view.status === 'won') return [board.won(score, view.health, score - view.health)];
  const monsters = monsterTotal([...view.room, ...view.deck]);
  return [
    ...paragraph(board.lost(view.forfeited, score, score + monsters, monsters)),
    ...(view.room.length > 0 ? hanging(label('room', board), view.room) : []),
    ...(view.deck.length > 0 ? hanging(label('deck', board), view.deck) : []),
  ];
}

function concealedLines(view: View, board: Board): string[] {
  const ending = view.forfeited ? 'forfeited' : view.status === 'won' ? 'won' : 'lost';
  return [
    label('deck', board) + board.cards(view.cardsLeft),
    ...(view.score === null ? [] : [board.ended(board.endings[ending], view.score)]),
    board.concealed,
  ];
}

export function text(view: View, words: Words): string {
  const { board } = words;
  const title = `Scoundrel (${board.variants[view.weaponRule]})`;
  if (view.concealed) return [title, healthLine(view, board), ...concealedLines(view, board)].join('\n');
  return [
    title,
    ...(view.lastMove === null || view.forfeited ? [] : account(view.lastMove, board)),
    healthLine(view, board),
    label('weapon', board) + weaponNote(view, board),
    '',
    ...(view.status === 'in-progress' ? [...roomLines(view, words), ...deckLines(view, board)] : endLines(view, board)),
  ].join('\n');
}

import { plural } from '../../text/english.ts';
import { table } from '../../text/table.ts';
import { hanging, paragraph } from '../../text/wrapping.ts';
import { type Card, monsterTotal, roleOf, strengthOf, withRole } from './cards.ts';
import { MAX_HEALTH } from './dungeon.ts';
import { damageFrom, healingFrom } from './rules.ts';
import type { Move, Result, View } from './schemas.ts';
import { unseenCards } from './view.ts';

const WEAKEST_MONSTER = 2;

function healthLine({ health }: View): string {
  return `Health  [${'#'.repeat(health).padEnd(MAX_HEALTH, '.')}] ${health}/${MAX_HEALTH}`;
}

function weaponLine({ weapon }: View): string {
  if (weapon === null) return 'Weapon  none';
  if (weapon.limit === null) return `Weapon  ${weapon.card}, fresh: it can strike any monster`;
  const use = weapon.reach < WEAKEST_MONSTER ? 'it is spent' : `it can strike monsters up to ${weapon.reach}`;
  return `Weapon  ${weapon.card}, last killed ${weapon.kills.at(-1)}: ${use}`;
}

function account({ move, damage, healed }: Result): string[] {
  switch (move?.type) {
    case 'fight':
      return [`You fought ${move.card} with ${move.weapon ? 'your weapon' : 'bare hands'} and took ${damage} damage.`];
    case 'equip':
      return [`You equipped ${move.card}.`];
    case 'drink':
      return [`You drank ${move.card} and healed ${healed === 0 ? 'nothing' : healed}.`];
    case 'avoid':
      return ['You avoided a room.'];
    default:
      return [];
  }
}

function effectOf(move: Move, view: View): string {
  switch (move.type) {
    case 'fight': {
      const damage = damageFrom(move.card, move.weapon ? view.weapon : null);
      const blow = damage === 0 ? 'no damage' : `take ${damage}`;
      return `${blow}${move.weapon ? ` with ${view.weapon?.card}` : ''}${damage >= view.health ? ' and die' : ''}`;
    }
    case 'equip':
      return `blocks ${strengthOf(move.card)}${view.weapon === null ? '' : `, replaces ${view.weapon.card}`}`;
    case 'drink':
      return view.potionUsed ? 'heal 0: one potion a room' : `heal ${healingFrom(move.card, view)}`;
    case 'avoid':
      return 'put the room under the deck';
  }
}

/** Each legal move on a line, beside its card and what it would do. */
function roomLines(view: View): string[] {
  const isLast = view.cardsLeft === 0;
  const toPlay = view.room.length - 1;
  const heading = isLast
    ? 'Last room: play every card.'
    : `Room: play ${plural(toPlay, 'card')}; one stays for the next room.`;
  let previous: Card | null = null;
  const rows = view.legalMoves.map(({ notation, move }) => {
    const card = move.type === 'avoid' ? null : move.card;
    const label = card === null || card === previous ? ['', ''] : [card, roleOf(card)];
    previous = card;
    return [...label, `> ${notation}`, effectOf(move, view)];
  });
  const warning = view.doomed ? ['Doomed: no way through this room. Play on for a better score.'] : [];
  return [heading, ...table(rows).map((row) => `  ${row}`), ...warning];
}

function deckLines(view: View): string[] {
  if (view.cardsLeft === 0) return [];
  const unseen = unseenCards(view);
  const values = (['monster', 'weapon', 'potion'] as const).flatMap((role) => {
    const strengths = withRole(unseen, role).map(strengthOf);
    if (strengths.length === 0) return [];
    return hanging(`  ${role}s`.padEnd(12), strengths.sort((a, b) => b - a).map(String));
  });
  return [
    '',
    `Deck: ${plural(view.cardsLeft, 'card')}.`,
    ...(unseen.length > 0 ? [`${unseen.length} unseen, in unknown order:`, ...values] : []),
    ...(view.avoided.length > 0 ? [`${view.avoided.length} avoided, to return in this order:`] : []),
    ...(view.avoided.length > 0 ? hanging('  ', view.avoided) : []),
  ];
}

function verdict(view: View): string {
  if (view.status === 'won') return `You cleared the dungeon. Score ${view.score}`;
  return `${view.forfeited ? 'You left the dungeon' : 'You died'}. Score ${view.score}`;
}

function endLines(view: View): string[] {
  const score = view.score ?? 0;
  if (view.status === 'won') {
    const bonus = score - view.health;
    return [`${verdict(view)}${bonus > 0 ? `: ${view.health} health, and ${bonus} for the last potion` : ''}.`];
  }
  const monsters = monsterTotal([...view.room, ...view.deck]);
  return [
    ...paragraph(`${verdict(view)}: ${score + monsters} health, less ${monsters} for the monsters left.`),
    ...(view.room.length > 0 ? hanging('Room    ', view.room) : []),
    ...(view.deck.length > 0 ? hanging('Deck    ', view.deck) : []),
  ];
}

function concealedLines(view: View): string[] {
  const ending = view.forfeited ? 'Forfeited' : view.status === 'won' ? 'Won' : 'Lost';
  return [
    `Deck    ${plural(view.cardsLeft, 'card')}`,
    ...(view.score === null ? [] : [`${ending}, with a score of ${view.score}.`]),
    'The cards are hidden while others can still play this deal.',
  ];
}

export function text(view: View): string {
  const title = `Scoundrel (${view.weaponRule})`;
  if (view.concealed) return [title, healthLine(view), ...concealedLines(view)].join('\n');
  return [
    title,
    ...(view.lastMove === null || view.forfeited ? [] : account(view.lastMove)),
    healthLine(view),
    weaponLine(view),
    '',
    ...(view.status === 'in-progress' ? [...roomLines(view), ...deckLines(view)] : endLines(view)),
  ].join('\n');
}

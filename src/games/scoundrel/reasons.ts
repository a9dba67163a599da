import { itemAt } from '../../lib/lists.ts';
import { listed } from '../../text/english.ts';
import type { Phrase } from '../schemas.ts';
import { type Card, roleOf, strengthOf } from './cards.ts';
import { FULL_REACH, MAX_HEALTH } from './dungeon.ts';
import { damageFrom, healingFrom } from './rules.ts';
import type { HINT_CODES, Move, View } from './schemas.ts';
import { type Position, playedExits } from './search/position.ts';

/** A room that takes this much health, net of its potion, is worth putting off for that alone. */
const COSTLY = 4;

function say(code: (typeof HINT_CODES)[number], values: Phrase['values'], text: string): Phrase {
  return { code, values, text };
}

function whyAvoid(view: View, position: Position): Phrase {
  const survivals = playedExits(position).filter((exit) => exit.score === null);
  if (survivals.length === 0) return say('avoid-deadly', {}, 'Avoid this room: every way through it kills you.');
  const cost = view.health - Math.max(...survivals.map((exit) => exit.health));
  if (cost >= COSTLY) {
    return say('avoid-costly', { cost }, `Avoid this room: the cheapest way through it costs ${cost} health.`);
  }
  const supplies = view.room.filter((card) => roleOf(card) !== 'monster');
  if (supplies.length > 1) {
    const text = `Avoid this room: it saves ${listed(supplies)} for later.`;
    return say('avoid-for-later', { cards: supplies.join(' ') }, text);
  }
  return position.unseen > 0
    ? say('avoid-to-scout', {}, 'Avoid this room: you see more of the deck for free, and know when these return.')
    : say('avoid-to-reorder', {}, 'Avoid this room: the rest of the deck plays better with these cards last.');
}

function whyEquip({ weapon }: View, card: Card, sequel: readonly Move[]): Phrase {
  const next = sequel.find((move) => move.type === 'equip' || (move.type === 'fight' && move.weapon));
  if (next?.type === 'equip') {
    const text = `Equip ${card} only to clear it from the room, since ${next.card} will replace it.`;
    return say('equip-in-passing', { card, next: next.card }, text);
  }
  const value = strengthOf(card);
  if (weapon === null) {
    return say('equip-first', { card, value }, `Equip ${card}: you have no weapon, and it takes ${value} off a blow.`);
  }
  const values = { card, held: weapon.card };
  if (value > weapon.value) return say('equip-better', values, `Equip ${card}: it is stronger than ${weapon.card}.`);
  if (weapon.reach < FULL_REACH) {
    const text = `Equip ${card}: it can strike any monster, and ${weapon.card} none above ${weapon.reach}.`;
    return say('equip-fresh', { ...values, reach: weapon.reach }, text);
  }
  const text = `Equip ${card}: it is weaker than ${weapon.card}, but is the best way on through this room.`;
  return say('equip-to-clear', values, text);
}

function whyDrink(view: View, card: Card): Phrase {
  const healed = healingFrom(card, view);
  if (view.room.length === 1 && view.health + healed === MAX_HEALTH) {
    const bonus = strengthOf(card);
    const text = `Drink ${card}: ending on a potion at full health adds ${bonus} to your score.`;
    return say('drink-for-bonus', { card, bonus }, text);
  }
  return healed > 0
    ? say('drink-to-heal', { card, healed }, `Drink ${card}: it heals ${healed}.`)
    : say('drink-to-clear', { card }, `Drink ${card}: it heals nothing, but clears a card at no cost in health.`);
}

function whyFight({ weapon }: View, card: Card, armed: boolean): Phrase {
  const damage = damageFrom(card, armed ? weapon : null);
  if (weapon === null || strengthOf(card) > weapon.reach) {
    const text = `Fight ${card} with bare hands, for ${damage} damage: you hold no weapon that can strike it.`;
    return say('fight-bare', { card, damage }, text);
  }
  const values = { card, damage, weapon: weapon.card };
  if (armed) {
    const text = `Fight ${card} with ${weapon.card}: it cuts the damage from ${strengthOf(card)} to ${damage}.`;
    return say('fight-armed', values, text);
  }
  const text = `Fight ${card} with bare hands, for ${damage} damage: it keeps the limit of ${weapon.card} where it is.`;
  return say('fight-bare-to-spare', values, text);
}

/** What speaks for a plan's first move, in facts that the player can check on the board. */
export function reasonFor(plan: readonly Move[], view: View, position: Position): Phrase {
  const move = itemAt(plan, 0);
  switch (move.type) {
    case 'avoid':
      return whyAvoid(view, position);
    case 'equip':
      return whyEquip(view, move.card, plan.slice(1));
    case 'drink':
      return whyDrink(view, move.card);
    case 'fight':
      return whyFight(view, move.card, move.weapon);
  }
}

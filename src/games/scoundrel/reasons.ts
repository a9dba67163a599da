import { itemAt } from '../../lib/lists.ts';
import { type Card, roleOf, strengthOf } from './cards.ts';
import { FULL_REACH, MAX_HEALTH } from './dungeon.ts';
import { damageFrom, healingFrom } from './rules.ts';
import type { Move, View } from './schemas.ts';
import { type Position, playedExits } from './search/position.ts';

/** A room that takes this much health, net of its potion, is worth putting off for that alone. */
const COSTLY = 4;

type None = Record<never, never>;

/** The values of each reason. Hints are stored, so a reason must keep its code and be worded from these alone. */
type ReasonValues = {
  'avoid-deadly': None;
  'avoid-costly': { cost: number };
  'avoid-for-later': { cards: string };
  'avoid-to-scout': None;
  'avoid-to-reorder': None;
  'equip-first': { card: Card; value: number };
  'equip-better': { card: Card; held: Card };
  'equip-fresh': { card: Card; held: Card; reach: number };
  'equip-to-clear': { card: Card; held: Card };
  'equip-in-passing': { card: Card; next: Card };
  'drink-to-heal': { card: Card; healed: number };
  'drink-to-clear': { card: Card };
  'drink-for-bonus': { card: Card; bonus: number };
  'fight-armed': { card: Card; damage: number; weapon: Card };
  'fight-bare': { card: Card; damage: number };
  'fight-bare-to-spare': { card: Card; damage: number; weapon: Card };
};
type Code = keyof ReasonValues;

export type Reason<Of extends Code = Code> = { [Each in Of]: { code: Each; values: ReasonValues[Each] } }[Of];
export type Reasons = { readonly [Each in Code]: (values: ReasonValues[Each]) => string };

export function wordReason<Of extends Code>({ code, values }: Reason<Of>, reasons: Reasons): string {
  return reasons[code](values);
}

function whyAvoid(view: View, position: Position): Reason {
  const survivals = playedExits(position).filter((exit) => exit.score === null);
  if (survivals.length === 0) return { code: 'avoid-deadly', values: {} };
  const cost = view.health - Math.max(...survivals.map((exit) => exit.health));
  if (cost >= COSTLY) return { code: 'avoid-costly', values: { cost } };
  const supplies = view.room.filter((card) => roleOf(card) !== 'monster');
  if (supplies.length > 1) return { code: 'avoid-for-later', values: { cards: supplies.join(' ') } };
  return position.unseen > 0 ? { code: 'avoid-to-scout', values: {} } : { code: 'avoid-to-reorder', values: {} };
}

function whyEquip({ weapon }: View, card: Card, sequel: readonly Move[]): Reason {
  const next = sequel.find((move) => move.type === 'equip' || (move.type === 'fight' && move.weapon));
  if (next?.type === 'equip') return { code: 'equip-in-passing', values: { card, next: next.card } };
  const value = strengthOf(card);
  if (weapon === null) return { code: 'equip-first', values: { card, value } };
  const values = { card, held: weapon.card };
  if (value > weapon.value) return { code: 'equip-better', values: values };
  if (weapon.reach < FULL_REACH) return { code: 'equip-fresh', values: { ...values, reach: weapon.reach } };
  return { code: 'equip-to-clear', values: values };
}

function whyDrink(view: View, card: Card): Reason {
  const healed = healingFrom(card, view);
  if (view.room.length === 1 && view.health + healed === MAX_HEALTH) {
    const bonus = strengthOf(card);
    return { code: 'drink-for-bonus', values: { card, bonus } };
  }
  return healed > 0
    ? { code: 'drink-to-heal', values: { card, healed } }
    : { code: 'drink-to-clear', values: { card } };
}

function whyFight({ weapon }: View, card: Card, armed: boolean): Reason {
  const damage = damageFrom(card, armed ? weapon : null);
  if (weapon === null || strengthOf(card) > weapon.reach) return { code: 'fight-bare', values: { card, damage } };
  const values = { card, damage, weapon: weapon.card };
  if (armed) return { code: 'fight-armed', values: values };
  return { code: 'fight-bare-to-spare', values: values };
}

/** What speaks for a plan's first move, in facts that the player can check on the board. */
export function reasonFor(plan: readonly Move[], view: View, position: Position): Reason {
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

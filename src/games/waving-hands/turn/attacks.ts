// Step 13: stabs and monsters.
import type { Blow } from '../facts.ts';
import { type Element, elementOf, STRENGTH } from '../monsters.ts';
import {
  type Being,
  type Enchantment,
  isDuelling,
  isFrozen,
  isHastened,
  isMonster,
  type Monster,
  mindSpellOn,
} from '../state.ts';
import { foeOf } from '../targets.ts';
import {
  addToTally,
  beingNamed,
  beings,
  beingWithId,
  isInvisible,
  isShielded,
  isWarded,
  newcomerName,
  type Turn,
  tell,
} from './turn.ts';

/** The order to stand idle. */
const IDLE = 'none';
/** Stands for the target of an order that found nobody. No being has this id, so the order lapses with the turn. */
const NOBODY = 'nobody';

export function tallyAttacks(turn: Turn): void {
  for (const { wizard, aim } of turn.stabs) {
    const target = beingNamed(turn, aim);
    const outcome = strike(turn, target, 'stab', 1);
    tell(turn, { code: 'stabbed', wizard: wizard.id, target: target?.id ?? null, outcome }, reached(target, outcome));
  }
  for (const monster of turn.monsters.values()) {
    takeOrder(turn, monster);
    if (isFrozen(turn.duel, monster.id)) continue;
    const targets = targetsOf(turn, monster);
    if (isHastened(turn.duel, monster)) targets.push(...targets);
    for (const target of targets) attack(turn, monster, target);
  }
}

/** An order from the monster's controller becomes its standing order, even if it cannot obey this turn. */
function takeOrder(turn: Turn, monster: Monster): void {
  const orders = turn.wizards.find(({ id }) => id === monster.controller)?.submission?.monsterOrders;
  const order = orders?.[newcomerName(turn, monster) ?? monster.id];
  if (order !== undefined) monster.order = order === IDLE ? IDLE : (beingNamed(turn, order)?.id ?? NOBODY);
}

/** Whom the monster goes for. Null is a wasted attack. */
function targetsOf(turn: Turn, monster: Monster): (Being | null)[] {
  if (monster.controller === null) return othersThan(turn, monster);
  const mind = mindSpellOn(turn.duel, monster);
  const wanted = mind ? compelled(turn, monster, mind) : (monster.order ?? foeOf(monster.controller, turn.field));
  monster.lastTarget = wanted === IDLE ? null : wanted;
  if (monster.lastTarget === null) return [];
  return [monster.lastTarget === monster.id ? null : beingWithId(turn, monster.lastTarget)];
}

function othersThan(turn: Turn, monster: Monster): Being[] {
  return beings(turn).filter((being) => being !== monster);
}

function compelled(turn: Turn, monster: Monster, mind: Enchantment): string | null {
  tell(turn, { code: 'monster-held', monster: monster.id, kind: monster.kind, spell: mind.spell });
  if (mind.spell === 'paralysis') return null;
  if (mind.fixation !== undefined) return mind.fixation;
  const fixation = mind.spell === 'amnesia' ? monster.lastTarget : turn.random.pick(othersThan(turn, monster)).id;
  monster.enchantments = monster.enchantments.map((other) => (other === mind ? { ...mind, fixation } : other));
  return fixation;
}

function attack(turn: Turn, { id, kind }: Monster, target: Being | null): void {
  const outcome = strike(turn, target, `${kind} ${id}`, STRENGTH[kind], elementOf(kind));
  const fact = { code: 'monster-attacked', monster: id, kind, target: target?.id ?? null, outcome } as const;
  tell(turn, fact, reached(target, outcome));
}

function strike(turn: Turn, target: Being | null, cause: string, damage: number, element: Element | null = null): Blow {
  if (target === null) return 'absent';
  if (element === null && isInvisible(turn, target)) return 'invisible';
  if (element !== null && isWarded(turn, target, element.resistance)) return 'resisted';
  if (isShielded(turn, target)) return 'shielded';
  addToTally(turn, target, cause, -damage);
  return 'hit';
}

/** A blow that misses reaches nobody. */
function reached(target: Being | null, outcome: Blow): Being[] {
  return target && outcome !== 'invisible' ? [target] : [];
}

/** Forgets the standing orders whose targets are gone. */
export function forgetOrders(turn: Turn): void {
  for (const monster of turn.monsters.values()) {
    if (monster.order === null || monster.order === IDLE) continue;
    const target = beingWithId(turn, monster.order);
    if (target === null || !(isMonster(target) || isDuelling(target))) monster.order = null;
  }
}

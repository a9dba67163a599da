import type { Random } from '../../random.ts';
import type { Demise, Fact, Failure } from '../facts.ts';
import type { Hand } from '../gestures.ts';
import type { SpellId } from '../spells.ts';
import {
  type Audience,
  type Being,
  type Duel,
  type Happening,
  isDuelling,
  isFrozen,
  isMonster,
  isUnder,
  type Monster,
  nowOf,
  type Wizard,
} from '../state.ts';
import { type Field, isNewcomerName } from '../targets.ts';

export interface Cast {
  readonly caster: Wizard;
  readonly source: Hand | 'bank';
  readonly spell: SpellId;
  /** The target's name, which may be a newcomer's. */
  readonly aim: string | null;
  readonly victimHand: Hand;
  /** The being that the aim found. */
  target: Being | null;
  /** The being that it ends up on. */
  subject: Being | null;
  /** Who is in command, if it is a charm. */
  charmer: string | null;
  permanent: boolean;
  /** Null while the cast is still on the list. */
  fate: Failure | 'banked' | null;
}

/** A turn as it is being resolved. The steps change it; the duel that it came from stays as it was. */
export interface Turn {
  readonly duel: Duel;
  readonly random: Random;
  /** As it was when the turn began. */
  readonly field: Field;
  /** By seat, those who are out included. */
  readonly seats: readonly Wizard[];
  /** Those who began the turn. */
  readonly wizards: readonly Wizard[];
  /** The living, by id, oldest first. There can be over a thousand, so no step may search them for each of them. */
  readonly monsters: Map<string, Monster>;
  summoned: number;
  /** The wizards who are blind or invisible as the turn begins. */
  readonly blind: readonly string[];
  readonly invisible: readonly string[];
  /** In cast order. */
  readonly casts: Cast[];
  readonly stabs: { readonly wizard: Wizard; readonly aim: string }[];
  /** By a name such as `w1.left`. */
  readonly newcomers: Map<string, Monster>;
  readonly surrendered: Set<Being>;
  readonly shielded: Set<Being>;
  readonly countered: Set<Being>;
  readonly mirrored: Set<Being>;
  /** The doomed and the slain, who die whatever their health. */
  readonly condemned: Map<Being, Demise>;
  /** Damage, which is negative, and healing. */
  readonly tally: Map<Being, { readonly cause: string; readonly amount: number }[]>;
  readonly happenings: Happening[];
}

export function beginTurn(duel: Duel, random: Random): Turn {
  const seats = duel.wizards.map((wizard) => ({ ...wizard }));
  const wizards = seats.filter(isDuelling);
  const acting = wizards.filter(({ id }) => !isFrozen(duel, id));
  const under = (spell: SpellId): string[] =>
    acting.filter((wizard) => isUnder(wizard, spell, nowOf(duel))).map(({ id }) => id);
  const monsters = new Map<string, Monster>();
  for (const monster of duel.monsters) monsters.set(monster.id, { ...monster });
  return {
    duel,
    random,
    field: { wizards, monsters: duel.monsters },
    seats,
    wizards,
    monsters,
    summoned: duel.summoned,
    blind: under('blindness'),
    invisible: under('invisibility'),
    casts: [],
    stabs: [],
    newcomers: new Map(),
    surrendered: new Set(),
    shielded: new Set(),
    countered: new Set(),
    mirrored: new Set(),
    condemned: new Map(),
    tally: new Map(),
    happenings: [],
  };
}

export function beings(turn: Turn): Being[] {
  return [...turn.wizards, ...turn.monsters.values()];
}

/** The beings that some cast has ended up on, in the order of `beings`. */
export function subjects(turn: Turn): Being[] {
  const reached = turn.casts.map(({ subject }) => subject);
  const wizards = turn.wizards.filter((wizard) => reached.includes(wizard));
  if (!reached.some((subject) => subject && isMonster(subject))) return wizards;
  return beings(turn).filter((being) => reached.includes(being));
}

export function beingWithId(turn: Turn, id: string): Being | null {
  return turn.wizards.find((wizard) => wizard.id === id) ?? turn.monsters.get(id) ?? null;
}

/** The being that a submission means by this name. An `m` id never reaches a newcomer. */
export function beingNamed(turn: Turn, name: string | null): Being | null {
  if (name === null) return null;
  if (isNewcomerName(name)) {
    const newcomer = turn.newcomers.get(name);
    return newcomer ? beingWithId(turn, newcomer.id) : null;
  }
  const being = beingWithId(turn, name);
  return being && newcomerName(turn, being) === undefined ? being : null;
}

export function newcomerName(turn: Turn, being: Being): string | undefined {
  for (const [name, monster] of turn.newcomers) if (monster === being) return name;
  return undefined;
}

/** Notes damage, which is negative, or healing. */
export function addToTally(turn: Turn, being: Being, cause: string, amount: number): void {
  const changes = turn.tally.get(being) ?? [];
  changes.push({ cause, amount });
  turn.tally.set(being, changes);
}

/** The casts still on the list: all of them, or those of one spell. */
export function standing(turn: Turn, spell?: SpellId): Cast[] {
  return turn.casts.filter((cast) => cast.fate === null && (spell === undefined || cast.spell === spell));
}

export function castsOn(turn: Turn, being: Being, spell?: SpellId): Cast[] {
  return standing(turn, spell).filter(({ subject }) => subject === being);
}

export function discard(casts: readonly Cast[], fate: Failure): void {
  for (const cast of casts) cast.fate = fate;
}

/** Whether a ward works for a being. One that is frozen has only the wards cast on it during the stopped turn. */
export function isWarded(turn: Turn, being: Being, ward: SpellId): boolean {
  if (!isUnder(being, ward, nowOf(turn.duel))) return false;
  return !isFrozen(turn.duel, being.id) || castsOn(turn, being, ward).length > 0;
}

export function isShielded(turn: Turn, being: Being): boolean {
  return turn.shielded.has(being) || isWarded(turn, being, 'protection-from-evil');
}

/** Invisible as the turn began, and not stripped since. */
export function isInvisible(turn: Turn, being: Being): boolean {
  return turn.invisible.includes(being.id) && isUnder(being, 'invisibility', nowOf(turn.duel));
}

/** Adds to the chronicle. The wizards among the beings `reached` learn of it even if blind or frozen. */
export function tell(turn: Turn, fact: Fact, reached: readonly Being[] = [], audience: Audience = 'sighted'): void {
  turn.happenings.push({ fact, audience, reaches: reached.filter((being) => !isMonster(being)).map(({ id }) => id) });
}

export function lose(being: Being, spell: SpellId): void {
  being.enchantments = being.enchantments.filter((enchantment) => enchantment.spell !== spell);
}

/** Ends all of a being's enchantments and empties its bank. */
export function strip(turn: Turn, being: Being, by: SpellId): void {
  for (const { spell } of being.enchantments)
    tell(turn, { code: 'enchantment-ended', being: being.id, spell, by }, [being]);
  being.enchantments = [];
  if (!isMonster(being) && being.bank) {
    being.bank = null;
    tell(turn, { code: 'bank-emptied', wizard: being.id, by }, [being]);
  }
}

export function removeMonster(turn: Turn, monster: Monster, cause: Demise): void {
  turn.monsters.delete(monster.id);
  tell(turn, { code: 'monster-died', monster: monster.id, kind: monster.kind, cause });
}

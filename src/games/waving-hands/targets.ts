import { itemAt } from '../../lib/lists.ts';
import { SPELLS, type SpellId } from './spells.ts';

const WIZARD = 'w(?:0|[1-9][0-9]?)';
const MONSTER = `m[1-9][0-9]{0,8}|${WIZARD}\\.(?:left|right|bank)`;

export const WIZARD_NAME = new RegExp(`^${WIZARD}$`);
/** A monster's id, or a newcomer's name such as `w1.left`. */
export const MONSTER_NAME = new RegExp(`^(?:${MONSTER})$`);
export const TARGET_NAME = new RegExp(`^(?:${WIZARD}|${MONSTER})$`);
export const ORDER = new RegExp(`^(?:none|${WIZARD}|${MONSTER})$`);

export function wizardId(seat: number): string {
  return `w${seat}`;
}

/** The seat that a wizard's id or a newcomer's name mentions. */
export function seatNamed(name: string): number | null {
  return name.startsWith('w') ? Number.parseInt(name.slice(1), 10) : null;
}

export function isNewcomerName(name: string): boolean {
  return name.includes('.');
}

/** Who is in the duel as a turn begins, in the order of their ids. */
export interface Field {
  readonly wizards: readonly { readonly id: string }[];
  readonly monsters: readonly { readonly id: string; readonly controller: string | null }[];
}

/** The next wizard in seat order, wrapping round. */
export function foeOf(wizard: string, { wizards }: Field): string {
  const place = wizards.findIndex(({ id }) => id === wizard);
  return itemAt(wizards, (place + 1) % wizards.length).id;
}

/** Where a spell is aimed, given the target that its caster named, if any. Null for a storm, or for nobody. */
export function aimOf(spell: SpellId, caster: string, field: Field, named?: string): string | null {
  const { target, fixed } = SPELLS[spell];
  if (named !== undefined && !fixed) return named;
  if (target === 'self') return caster;
  if (target === 'foe') return foeOf(caster, field);
  if (target === 'all') return null;
  return field.monsters.find(({ controller }) => controller !== null && controller !== caster)?.id ?? null;
}

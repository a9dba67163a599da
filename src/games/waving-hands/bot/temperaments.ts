import type { Language } from '../../../text/languages.ts';
import type { Variant } from '../../rules.ts';
import type { Words } from '../messages/en.ts';
import { messages } from '../messages/index.ts';
import { type Group, SPELLS, type SpellId } from '../spells.ts';

/** A named opponent. Its likings scale what it thinks a spell is worth; a spell's own liking overrides its group's. */
export interface Temperament {
  readonly name: keyof Words['bots'];
  readonly likings: Readonly<Partial<Record<Group | SpellId, number>>>;
}

export const TEMPERAMENTS: readonly [Temperament, ...Temperament[]] = [
  { name: 'aldous', likings: {} },
  { name: 'cinder', likings: { damage: 1.6, fireball: 1.9, protection: 0.8, summons: 0.8 } },
  { name: 'bramble', likings: { summons: 1.4, 'charm-monster': 1.4, protection: 1.1 } },
  { name: 'vesper', likings: { enchantment: 1.45, damage: 0.95 } },
];

/** The opponents as they are published, without their likings. */
export function rosterIn(language?: Language): [Variant, ...Variant[]] {
  const introduced = ({ name }: Temperament): Variant => ({ name, description: messages.in(language).bots[name] });
  return [introduced(TEMPERAMENTS[0]), ...TEMPERAMENTS.slice(1).map(introduced)];
}

export function likingFor({ likings }: Temperament, spell: SpellId): number {
  return likings[spell] ?? likings[SPELLS[spell].group] ?? 1;
}

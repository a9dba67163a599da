import type { Variant } from '../../rules.ts';
import { type Group, SPELLS, type SpellId } from '../spells.ts';

/** A named opponent. Its likings scale what it thinks a spell is worth; a spell's own liking overrides its group's. */
export interface Temperament extends Variant {
  readonly likings: Readonly<Partial<Record<Group | SpellId, number>>>;
}

export const TEMPERAMENTS: readonly [Temperament, ...Temperament[]] = [
  { name: 'aldous', description: 'Even-handed: takes whatever the position offers.', likings: {} },
  {
    name: 'cinder',
    description: 'Hot-headed: reaches for bolts and fireballs, and is slow to defend.',
    likings: { damage: 1.6, fireball: 1.9, protection: 0.8, summons: 0.8 },
  },
  {
    name: 'bramble',
    description: 'A keeper of beasts: summons monsters and shelters behind them.',
    likings: { summons: 1.4, 'charm-monster': 1.4, protection: 1.1 },
  },
  {
    name: 'vesper',
    description: 'A meddler: would rather tangle your hands than trade blows.',
    likings: { enchantment: 1.45, damage: 0.95 },
  },
];

function introduced({ name, description }: Temperament): Variant {
  return { name, description };
}

/** The opponents as they are published, without their likings. */
export const ROSTER: readonly [Variant, ...Variant[]] = [
  introduced(TEMPERAMENTS[0]),
  ...TEMPERAMENTS.slice(1).map(introduced),
];

export function likingFor({ likings }: Temperament, spell: SpellId): number {
  return likings[spell] ?? likings[SPELLS[spell].group] ?? 1;
}

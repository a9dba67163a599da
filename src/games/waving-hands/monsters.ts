import type { SpellId } from './spells.ts';

export const MONSTER_KINDS = ['goblin', 'ogre', 'troll', 'giant', 'fire-elemental', 'ice-elemental'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** Both a monster's full health and the damage that it deals. */
export const STRENGTH: Readonly<Record<MonsterKind, number>> = {
  goblin: 1,
  ogre: 2,
  troll: 3,
  giant: 4,
  'fire-elemental': 3,
  'ice-elemental': 3,
};

/** The summons of the monsters that serve a wizard. */
export const SERVANTS: Readonly<Partial<Record<SpellId, MonsterKind>>> = {
  'summon-goblin': 'goblin',
  'summon-ogre': 'ogre',
  'summon-troll': 'troll',
  'summon-giant': 'giant',
};

export interface Element {
  readonly elemental: MonsterKind;
  readonly storm: SpellId;
  readonly resistance: SpellId;
}

export const ELEMENTS = {
  fire: { elemental: 'fire-elemental', storm: 'fire-storm', resistance: 'resist-heat' },
  ice: { elemental: 'ice-elemental', storm: 'ice-storm', resistance: 'resist-cold' },
} as const satisfies Record<string, Element>;

export function elementOf(kind: MonsterKind): Element | null {
  if (kind === 'fire-elemental') return ELEMENTS.fire;
  return kind === 'ice-elemental' ? ELEMENTS.ice : null;
}

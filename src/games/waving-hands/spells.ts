export const GROUPS = ['protection', 'summons', 'damage', 'enchantment'] as const;
export type Group = (typeof GROUPS)[number];

/** Where a spell goes unless it is aimed. `monster` is the first that serves another wizard. */
export type DefaultTarget = 'self' | 'foe' | 'monster' | 'all';

export interface Spell {
  readonly group: Group;
  /** `C` and lower-case letters are made by both hands at once. */
  readonly sequences: readonly [string, ...string[]];
  readonly target: DefaultTarget;
  /** It ignores any target given. */
  readonly fixed?: true;
  /** Opponents are warned of it. */
  readonly hostile?: true;
  readonly mind?: true;
  /** A permanency can extend it. */
  readonly extendable?: true;
  readonly damage?: number;
  readonly healing?: number;
  /** Its first and last turns, counted from the turn of casting. With no last turn it stays until stripped. */
  readonly lasts?: readonly [number, number | null];
}

const hostile = true;
const mind = true;
const extendable = true;
const fixed = true;

// biome-ignore format: a table reads best with its rows aligned.
const BOOK = {
  shield: { group: 'protection', sequences: ['P'], target: 'self' },
  'remove-enchantment': { group: 'protection', sequences: ['PDWP'], target: 'foe', hostile },
  'magic-mirror': { group: 'protection', sequences: ['Cw'], target: 'self' },
  'counter-spell': { group: 'protection', sequences: ['WPP', 'WWS'], target: 'self' },
  'dispel-magic': { group: 'protection', sequences: ['CDPW'], target: 'self', hostile },
  'raise-dead': { group: 'protection', sequences: ['DWWFWC'], target: 'self', healing: 5 },
  'cure-light-wounds': { group: 'protection', sequences: ['DFW'], target: 'self', healing: 1 },
  'cure-heavy-wounds': { group: 'protection', sequences: ['DFPW'], target: 'self', healing: 2 },

  'summon-goblin': { group: 'summons', sequences: ['SFW'], target: 'self', hostile },
  'summon-ogre': { group: 'summons', sequences: ['PSFW'], target: 'self', hostile },
  'summon-troll': { group: 'summons', sequences: ['FPSFW'], target: 'self', hostile },
  'summon-giant': { group: 'summons', sequences: ['WFPSFW'], target: 'self', hostile },
  'summon-elemental': { group: 'summons', sequences: ['CSWWS'], target: 'self', fixed, hostile },

  missile: { group: 'damage', sequences: ['SD'], target: 'foe', hostile, damage: 1 },
  'finger-of-death': { group: 'damage', sequences: ['PWPFSSSD'], target: 'foe', hostile },
  'lightning-bolt': { group: 'damage', sequences: ['DFFDD'], target: 'foe', hostile, damage: 5 },
  'lightning-bolt-short': { group: 'damage', sequences: ['WDDC'], target: 'foe', hostile, damage: 5 },
  'cause-light-wounds': { group: 'damage', sequences: ['WFP'], target: 'foe', hostile, damage: 2 },
  'cause-heavy-wounds': { group: 'damage', sequences: ['WPFD'], target: 'foe', hostile, damage: 3 },
  fireball: { group: 'damage', sequences: ['FSSDD'], target: 'foe', hostile, damage: 5 },
  'fire-storm': { group: 'damage', sequences: ['SWWC'], target: 'all', fixed, hostile, damage: 5 },
  'ice-storm': { group: 'damage', sequences: ['WSSC'], target: 'all', fixed, hostile, damage: 5 },

  amnesia: { group: 'enchantment', sequences: ['DPP'], target: 'foe', hostile, mind, extendable, lasts: [1, 1] },
  confusion: { group: 'enchantment', sequences: ['DSF'], target: 'foe', hostile, mind, extendable, lasts: [1, 1] },
  'charm-person': { group: 'enchantment', sequences: ['PSDF'], target: 'foe', hostile, mind, extendable, lasts: [1, 1] },
  'charm-monster': { group: 'enchantment', sequences: ['PSDD'], target: 'monster', hostile, mind },
  paralysis: { group: 'enchantment', sequences: ['FFF'], target: 'foe', hostile, mind, extendable, lasts: [1, 1] },
  fear: { group: 'enchantment', sequences: ['SWD'], target: 'foe', hostile, mind, extendable, lasts: [1, 1] },
  'anti-spell': { group: 'enchantment', sequences: ['SPF'], target: 'foe', hostile },
  'protection-from-evil': { group: 'enchantment', sequences: ['WWP'], target: 'self', extendable, lasts: [0, 3] },
  'resist-heat': { group: 'enchantment', sequences: ['WWFP'], target: 'self', lasts: [0, null] },
  'resist-cold': { group: 'enchantment', sequences: ['SSFP'], target: 'self', lasts: [0, null] },
  disease: { group: 'enchantment', sequences: ['DSFFFC'], target: 'foe', hostile, lasts: [0, 5] },
  poison: { group: 'enchantment', sequences: ['DWWFWD'], target: 'foe', hostile, lasts: [0, 5] },
  blindness: { group: 'enchantment', sequences: ['DWFFd'], target: 'foe', hostile, extendable, lasts: [1, 3] },
  invisibility: { group: 'enchantment', sequences: ['PPws'], target: 'self', extendable, lasts: [1, 3] },
  haste: { group: 'enchantment', sequences: ['PWPWWC'], target: 'self', extendable, lasts: [1, 3] },
  'time-stop': { group: 'enchantment', sequences: ['SPPC'], target: 'self' },
  'delayed-effect': { group: 'enchantment', sequences: ['DWSSSP'], target: 'self', lasts: [1, 3] },
  permanency: { group: 'enchantment', sequences: ['SPFPSDW'], target: 'self', lasts: [1, 3] },
} as const satisfies Record<string, Spell>;

export type SpellId = keyof typeof BOOK;
export const SPELLS: Readonly<Record<SpellId, Spell>> = BOOK;

export function isSpellId(text: string): text is SpellId {
  return Object.hasOwn(BOOK, text);
}

export const SPELL_IDS: readonly SpellId[] = Object.keys(BOOK).filter(isSpellId);

/** A letter of a sequence that both hands must make together. */
export function isTwoHanded(letter: string): boolean {
  return letter === 'C' || letter >= 'a';
}

/** A joint spell ends on a two-handed gesture, and so takes the gestures of both hands. */
export function isJoint(spell: SpellId): boolean {
  return isTwoHanded(SPELLS[spell].sequences[0].slice(-1));
}

export function lengthOf(spell: SpellId): number {
  return SPELLS[spell].sequences[0].length;
}

/** "DFFDD" as "D F F D D". */
export function spaced(sequence: string): string {
  return [...sequence].join(' ');
}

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
  readonly effect: string;
}

const hostile = true;
const mind = true;
const extendable = true;
const fixed = true;

// biome-ignore format: a table reads best with its rows aligned.
const BOOK = {
  shield: { group: 'protection', sequences: ['P'], target: 'self',
    effect: 'Stops stabs, missiles and monsters this turn.' },
  'remove-enchantment': { group: 'protection', sequences: ['PDWP'], target: 'foe', hostile,
    effect: 'Strips enchantments, and kills a monster after its attack.' },
  'magic-mirror': { group: 'protection', sequences: ['Cw'], target: 'self',
    effect: 'Sends the spells of others back to their casters this turn.' },
  'counter-spell': { group: 'protection', sequences: ['WPP', 'WWS'], target: 'self',
    effect: 'Shields, and cancels storms and all other spells on the subject but finger-of-death.' },
  'dispel-magic': { group: 'protection', sequences: ['CDPW'], target: 'self', hostile,
    effect: 'Shields, cancels all other spells, strips everyone, and kills all monsters after their attacks.' },
  'raise-dead': { group: 'protection', sequences: ['DWWFWC'], target: 'self', healing: 5,
    effect: 'Heals 5, or cancels one finger-of-death. It revives nobody.' },
  'cure-light-wounds': { group: 'protection', sequences: ['DFW'], target: 'self', healing: 1,
    effect: 'Heals 1.' },
  'cure-heavy-wounds': { group: 'protection', sequences: ['DFPW'], target: 'self', healing: 2,
    effect: 'Heals 2 and ends disease.' },

  'summon-goblin': { group: 'summons', sequences: ['SFW'], target: 'self', hostile,
    effect: 'A goblin (1 hp, deals 1) serves the subject.' },
  'summon-ogre': { group: 'summons', sequences: ['PSFW'], target: 'self', hostile,
    effect: 'An ogre (2 hp, deals 2) serves the subject.' },
  'summon-troll': { group: 'summons', sequences: ['FPSFW'], target: 'self', hostile,
    effect: 'A troll (3 hp, deals 3) serves the subject.' },
  'summon-giant': { group: 'summons', sequences: ['WFPSFW'], target: 'self', hostile,
    effect: 'A giant (4 hp, deals 4) serves the subject.' },
  'summon-elemental': { group: 'summons', sequences: ['CSWWS'], target: 'self', fixed, hostile,
    effect: 'A fire or ice elemental (3 hp) deals 3 a turn to everyone, its summoner too.' },

  missile: { group: 'damage', sequences: ['SD'], target: 'foe', hostile, damage: 1,
    effect: 'Deals 1, unless the subject is shielded.' },
  'finger-of-death': { group: 'damage', sequences: ['PWPFSSSD'], target: 'foe', hostile,
    effect: 'Kills, even through a counter-spell.' },
  'lightning-bolt': { group: 'damage', sequences: ['DFFDD'], target: 'foe', hostile, damage: 5,
    effect: 'Deals 5.' },
  'lightning-bolt-short': { group: 'damage', sequences: ['WDDC'], target: 'foe', hostile, damage: 5,
    effect: 'Deals 5. Each wizard may cast it once in a duel.' },
  'cause-light-wounds': { group: 'damage', sequences: ['WFP'], target: 'foe', hostile, damage: 2,
    effect: 'Deals 2.' },
  'cause-heavy-wounds': { group: 'damage', sequences: ['WPFD'], target: 'foe', hostile, damage: 3,
    effect: 'Deals 3.' },
  fireball: { group: 'damage', sequences: ['FSSDD'], target: 'foe', hostile, damage: 5,
    effect: 'Deals 5, unless the subject resists heat. Destroys an ice elemental.' },
  'fire-storm': { group: 'damage', sequences: ['SWWC'], target: 'all', fixed, hostile, damage: 5,
    effect: 'Deals 5 to all who do not resist heat, the caster too.' },
  'ice-storm': { group: 'damage', sequences: ['WSSC'], target: 'all', fixed, hostile, damage: 5,
    effect: 'Deals 5 to all who do not resist cold, the caster too.' },

  amnesia: { group: 'enchantment', sequences: ['DPP'], target: 'foe', hostile, mind, extendable, lasts: [1, 1],
    effect: 'Next turn a wizard repeats their gestures, and a monster its attack.' },
  confusion: { group: 'enchantment', sequences: ['DSF'], target: 'foe', hostile, mind, extendable, lasts: [1, 1],
    effect: 'Next turn one hand gestures at random, or a monster attacks at random.' },
  'charm-person': { group: 'enchantment', sequences: ['PSDF'], target: 'foe', hostile, mind, extendable, lasts: [1, 1],
    effect: 'Next turn the caster chooses the gesture of one hand.' },
  'charm-monster': { group: 'enchantment', sequences: ['PSDD'], target: 'monster', hostile, mind,
    effect: 'The monster serves the caster, starting with the attack of this turn.' },
  paralysis: { group: 'enchantment', sequences: ['FFF'], target: 'foe', hostile, mind, extendable, lasts: [1, 1],
    effect: 'Next turn one hand repeats itself (C as F, S as D, W as P), or a monster stands still.' },
  fear: { group: 'enchantment', sequences: ['SWD'], target: 'foe', hostile, mind, extendable, lasts: [1, 1],
    effect: 'Next turn a wizard can make no C, D, F or S.' },
  'anti-spell': { group: 'enchantment', sequences: ['SPF'], target: 'foe', hostile,
    effect: 'No later spell may use the gestures that the wizard has made so far.' },
  'protection-from-evil': { group: 'enchantment', sequences: ['WWP'], target: 'self', extendable, lasts: [0, 3],
    effect: 'Shields for this turn and the next three.' },
  'resist-heat': { group: 'enchantment', sequences: ['WWFP'], target: 'self', lasts: [0, null],
    effect: 'Fire does no harm from now on. Destroys a fire elemental.' },
  'resist-cold': { group: 'enchantment', sequences: ['SSFP'], target: 'self', lasts: [0, null],
    effect: 'Ice does no harm from now on. Destroys an ice elemental.' },
  disease: { group: 'enchantment', sequences: ['DSFFFC'], target: 'foe', hostile, lasts: [0, 5],
    effect: 'Kills five turns later, unless stripped or ended by cure-heavy-wounds.' },
  poison: { group: 'enchantment', sequences: ['DWWFWD'], target: 'foe', hostile, lasts: [0, 5],
    effect: 'Kills five turns later, unless stripped.' },
  blindness: { group: 'enchantment', sequences: ['DWFFd'], target: 'foe', hostile, extendable, lasts: [1, 3],
    effect: 'A wizard sees nothing for the next three turns. Destroys a monster.' },
  invisibility: { group: 'enchantment', sequences: ['PPws'], target: 'self', extendable, lasts: [1, 3],
    effect: 'For the next three turns a wizard is unseen and cannot be aimed at. Destroys a monster.' },
  haste: { group: 'enchantment', sequences: ['PWPWWC'], target: 'self', extendable, lasts: [1, 3],
    effect: 'For the next three turns a wizard makes two pairs, or a monster attacks twice.' },
  'time-stop': { group: 'enchantment', sequences: ['SPPC'], target: 'self',
    effect: 'The subject takes an extra turn while all others are frozen and unprotected.' },
  'delayed-effect': { group: 'enchantment', sequences: ['DWSSSP'], target: 'self', lasts: [1, 3],
    effect: 'The next spell cast within three turns is banked, to be released at will.' },
  permanency: { group: 'enchantment', sequences: ['SPFPSDW'], target: 'self', lasts: [1, 3],
    effect: 'The next eligible enchantment cast within three turns never runs out.' },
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

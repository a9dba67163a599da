import { type Hand, type History, otherHand } from './gestures.ts';
import { isTwoHanded, SPELL_IDS, SPELLS, type SpellId } from './spells.ts';

/** What decides which spells a wizard's hands can cast. */
export interface Caster {
  readonly history: History;
  readonly boltSpent: boolean;
}

/** A spell that a hand is part-way through. */
export interface Begun {
  readonly spell: SpellId;
  /** How many of its gestures have been made. */
  readonly made: number;
  /** The rest of its sequence. */
  readonly missing: string;
}

interface Pattern {
  readonly spell: SpellId;
  readonly sequence: string;
  readonly gestures: string;
  readonly twoHanded: readonly boolean[];
}

const PATTERNS: readonly Pattern[] = SPELL_IDS.flatMap((spell) =>
  SPELLS[spell].sequences.map((sequence) => ({
    spell,
    sequence,
    gestures: sequence.toUpperCase(),
    twoHanded: [...sequence].map(isTwoHanded),
  })),
).sort((one, other) => other.sequence.length - one.sequence.length);

const WITHOUT_SHORT_BOLT = PATTERNS.filter(({ spell }) => spell !== 'lightning-bolt-short');

function patternsFor(caster: Caster): readonly Pattern[] {
  return caster.boltSpent ? WITHOUT_SHORT_BOLT : PATTERNS;
}

/** Whether a hand's history ends with the first `count` gestures of the pattern. */
function endsWith(own: string, other: string, pattern: Pattern, count: number): boolean {
  const start = own.length - count;
  if (start < 0) return false;
  for (let place = count - 1; place >= 0; place--) {
    const gesture = pattern.gestures.charCodeAt(place);
    if (own.charCodeAt(start + place) !== gesture) return false;
    if (pattern.twoHanded[place] && other.charCodeAt(start + place) !== gesture) return false;
  }
  return true;
}

/** The spells that the hand's newest gesture completes, longest first. */
export function completedSpells(caster: Caster, hand: Hand): SpellId[] {
  const own = caster.history[hand];
  const other = caster.history[otherHand(hand)];
  return patternsFor(caster)
    .filter((pattern) => endsWith(own, other, pattern, pattern.gestures.length))
    .map(({ spell }) => spell);
}

/** Each spell's longest unfinished match, nearest to completion first. Two sequences that tie are both given. */
export function begunSpells(caster: Caster, hand: Hand): Begun[] {
  const own = caster.history[hand];
  const other = caster.history[otherHand(hand)];
  const begun: Begun[] = [];
  for (const pattern of patternsFor(caster)) {
    let made = pattern.gestures.length - 1;
    while (made > 0 && !endsWith(own, other, pattern, made)) made--;
    if (made > 0) begun.push({ spell: pattern.spell, made, missing: pattern.sequence.slice(made) });
  }
  return begun
    .filter(({ spell, made }) => !begun.some((rival) => rival.spell === spell && rival.made > made))
    .sort((one, other) => one.missing.length - other.missing.length);
}

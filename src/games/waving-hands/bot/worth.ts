// What the bot thinks each spell is worth, and where it would aim it.
import { range, sum } from '../../../lib/lists.ts';
import { FULL_HEALTH } from '../limits.ts';
import { ELEMENTS, SERVANTS, STRENGTH } from '../monsters.ts';
import { SPELLS, type SpellId } from '../spells.ts';
import type { MonsterView } from '../view-schema.ts';
import { type Appraisal, type Danger, DEATH, HORIZON, willHave } from './appraisal.ts';

export interface Use {
  readonly worth: number;
  /** Unless the default will do. */
  readonly target?: string;
}

/** For how many turns a monster is reckoned to go on hitting. */
const MONSTER_LIFE = 2.4;
const CALM: Danger = { spells: 0, finger: 0, blows: 0, all: 0 };

/** How surely each spell breaks the sequences that its subject has begun. */
const DISRUPTION: Partial<Record<SpellId, number>> = {
  amnesia: 0.9,
  'anti-spell': 1,
  fear: 0.7,
  'charm-person': 0.6,
  paralysis: 0.5,
  confusion: 0.4,
};

/** For spells whose worth hardly depends on the position. */
const FLAT_WORTH: Partial<Record<SpellId, number>> = {
  'summon-elemental': -3,
  haste: 5,
  'time-stop': 2,
  'resist-heat': 0.5,
  'resist-cold': 0.3,
  permanency: 2,
  'delayed-effect': 0.5,
};

/** The spells that shield their caster, of which a second in one turn adds nothing. */
export const SHIELDING: readonly SpellId[] = ['shield', 'counter-spell', 'protection-from-evil', 'dispel-magic'];

/** The best use of a spell that is cast `ahead` turns after this one. */
export function bestUse(appraisal: Appraisal, spell: SpellId, ahead: number): Use {
  const { damage, healing, target } = SPELLS[spell];
  const { outlook, prey } = appraisal;
  const kind = SERVANTS[spell];
  if (kind) return { worth: STRENGTH[kind] * MONSTER_LIFE };
  if (target === 'all') return { worth: stormWorth(appraisal, spell) };
  if (damage) return bestBlow(appraisal, damage, spell, ahead);
  if (healing) return { worth: cureWorth(appraisal, spell, healing) };
  if (spell === 'charm-monster')
    return best(appraisal.beasts.map((beast) => riddance(beast, beast.controller ? 2 : 0)));
  if (spell === 'remove-enchantment') {
    return best([
      { worth: illness(appraisal), target: outlook.self.id },
      ...appraisal.beasts.map((beast) => riddance(beast)),
    ]);
  }
  if (target === 'self') return { worth: wardWorth(appraisal, spell, ahead) };
  const worth = willHave(outlook, prey, 'invisibility', ahead) ? 0 : curseWorth(appraisal, spell, ahead);
  return { worth, target: prey.id };
}

/** The best target for a stab or a damaging spell. */
export function bestBlow(appraisal: Appraisal, damage: number, by: SpellId | 'stab', ahead: number): Use {
  const { outlook, prey, beasts } = appraisal;
  const physical = by === 'stab' || by === 'missile';
  const futile =
    willHave(outlook, prey, 'invisibility', ahead) ||
    (physical && willHave(outlook, prey, 'protection-from-evil', ahead)) ||
    (by === 'fireball' && willHave(outlook, prey, 'resist-heat', ahead));
  const dealt = (damage >= prey.hp ? damage + DEATH / 3 : damage) * (physical ? 0.8 : 1);
  const hunted = beasts.filter(({ kind }) => by !== 'fireball' || kind !== 'fire-elemental');
  return best([
    { worth: futile ? 0 : dealt, target: prey.id },
    ...hunted.map((beast) => riddance(beast, damage >= beast.hp ? 1 : (0.7 * damage) / beast.hp)),
  ]);
}

function best(uses: readonly Use[]): Use {
  return uses.reduce((top, use) => (use.worth > top.worth ? use : top), uses[0] ?? { worth: 0 });
}

/** Being rid of a monster. An elemental hurts the opponents too, so it matters less. */
function riddance({ id, kind, controller }: MonsterView, times = 1): Use {
  return { worth: STRENGTH[kind] * MONSTER_LIFE * times * (controller ? 1 : 0.4), target: id };
}

function illness({ outlook }: Appraisal, spells: readonly SpellId[] = ['disease', 'poison']): number {
  return spells.some((spell) => willHave(outlook, outlook.self, spell)) ? DEATH * 2 : 0;
}

function cureWorth(appraisal: Appraisal, spell: SpellId, healing: number): number {
  const healed = Math.min(healing, FULL_HEALTH - appraisal.outlook.self.hp);
  return healed + (spell === 'cure-heavy-wounds' ? illness(appraisal, ['disease']) : 0);
}

function stormWorth({ outlook, prey }: Appraisal, spell: SpellId): number {
  const { resistance } = spell === 'fire-storm' ? ELEMENTS.fire : ELEMENTS.ice;
  const damage = SPELLS[spell].damage ?? 0;
  const [own = 0, theirs = 0] = [outlook.self, prey].map((wizard) => {
    if (willHave(outlook, wizard, resistance)) return 0;
    return wizard.hp <= damage ? DEATH : damage;
  });
  return theirs - own * 1.2;
}

function curseWorth({ outlook, prey, dangers }: Appraisal, spell: SpellId, ahead: number): number {
  if (spell === 'finger-of-death') return prey.hp + 3;
  if (spell === 'disease' || spell === 'poison') return willHave(outlook, prey, spell) ? 0 : prey.hp * 0.8;
  if (spell === 'blindness') return 3;
  const prevented = sum(dangers.slice(ahead + 1).map(({ all }) => all));
  return (DISRUPTION[spell] ?? 0) * (1.5 + prevented);
}

/** What a shield would save on one turn. */
function blowsOn({ outlook, dangers, mauling }: Appraisal, ahead: number): number {
  const { self } = outlook;
  if (willHave(outlook, self, 'protection-from-evil', ahead) || willHave(outlook, self, 'invisibility', ahead))
    return 0;
  const expected = mauling + (dangers[ahead] ?? CALM).blows + 0.1;
  // A shield only puts a monster's blow off, so it counts for less than the damage until that would kill.
  return ahead === 0 && expected >= self.hp - 0.5 ? DEATH : expected * 0.8;
}

function wardWorth(appraisal: Appraisal, spell: SpellId, ahead: number): number {
  const { outlook, dangers, beasts } = appraisal;
  const danger = dangers[ahead] ?? CALM;
  const blows = (first: number, turns: number): number =>
    sum(range(turns).map((later) => blowsOn(appraisal, first + later)));
  switch (spell) {
    case 'shield':
      return blows(ahead, 1);
    case 'counter-spell':
      return blows(ahead, 1) + danger.spells + 0.2;
    case 'magic-mirror':
      return 2 * (danger.spells + danger.finger);
    case 'protection-from-evil':
      return blows(ahead, 1) + 0.7 * blows(ahead + 1, 3);
    case 'invisibility':
      return 2 + 0.7 * blows(ahead + 1, 3) + sum(dangers.slice(ahead + 1, HORIZON).map(({ spells }) => spells));
    case 'dispel-magic': {
      const servants = outlook.field.monsters.filter(({ controller }) => controller === outlook.self.id);
      const total = (monsters: readonly MonsterView[]): number => sum(monsters.map((each) => riddance(each).worth));
      return blows(ahead, 1) + danger.all + illness(appraisal) + total(beasts) - total(servants);
    }
    default:
      return willHave(outlook, outlook.self, spell, ahead) ? 0 : (FLAT_WORTH[spell] ?? 0);
  }
}

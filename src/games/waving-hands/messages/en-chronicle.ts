import type { Chronicle, Demise, Facts, Failure } from '../facts.ts';
import { LAST_TURN } from '../limits.ts';
import { type MonsterKind, STRENGTH } from '../monsters.ts';
import { SPELLS, type SpellId } from '../spells.ts';

/** The rule behind each outcome that might surprise. */
const REASONS: Readonly<Record<Failure, string>> = {
  dispelled: 'dispel-magic cancels every other spell',
  absent: 'there is no such target',
  invisible: 'nothing aimed can find an invisible wizard',
  countered: 'a counter-spell stops it',
  mirrors: 'it is lost between two mirrors',
  masterless: 'neither an elemental nor a new monster can be given a servant',
  stripped: 'remove-enchantment cancels enchantments as they arrive',
  neutralised: 'heat and cold cancel each other',
  destroyed: 'its subject is destroyed first',
  clashed: 'different mind spells on one subject all fail',
  'rival-charms': 'charms from different charmers all fail',
  'mind-taken': 'a permanent mind spell shuts out new ones',
  'no-effect': 'it does nothing to such a subject',
  shielded: 'a shield stops it',
  resisted: 'a resistance wards it off',
  quenched: 'a fireball and an ice-storm cancel on one subject',
  offset: 'raise-dead and finger-of-death cancel each other',
};

const DEMISES: Readonly<Partial<Record<Demise, string>>> = {
  wounds: 'dies of wounds',
  disease: 'dies of disease',
  poison: 'dies of poison',
  merged: 'merges into the older elemental of its kind',
  neutralised: `is destroyed: ${REASONS.neutralised}`,
  masterless: 'vanishes, since its master has left the duel',
};

const MIND_HOLDS: Readonly<Partial<Record<SpellId, string>>> = {
  paralysis: 'is paralysed, and cannot attack',
  amnesia: 'has amnesia, and keeps to its last target',
  confusion: 'is confused, and heeds no order',
};

export const chronicle: Chronicle = {
  'gesture-forced': (fact) =>
    `Under ${fact.spell}, ${fact.wizard}'s ${fact.hand} hand makes ${fact.made} in place of ${fact.submitted}.`,
  'spell-displaced': (fact) =>
    `${fact.wizard}'s ${fact.spell} gives way to ${fact.by}: one gesture cannot end two spells.`,
  'spell-banked': (fact) => `${fact.caster} banks ${fact.spell} with delayed-effect.`,
  'spell-cast': castSentence,
  'spell-cast-unseen': (fact) =>
    `${fact.caster} casts ${fact.spell}${at(fact.target)}, and cannot see what comes of it.`,
  'monster-summoned': (fact) => `${titled(fact)} appears${fact.controller ? ` and serves ${fact.controller}` : ''}.`,
  'monster-charmed': (fact) => `${titled(fact)} now serves ${fact.controller}.`,
  'monster-held': (fact) => `${titled(fact)} ${MIND_HOLDS[fact.spell]}.`,
  'monster-attacked': (fact) =>
    fact.outcome === 'hit'
      ? `${titled(fact)} hits ${fact.target} for ${STRENGTH[fact.kind]}.`
      : `${titled(fact)} lunges${at(fact.target)}, but ${REASONS[fact.outcome]}.`,
  'monster-died': (fact) => `${titled(fact)} ${demise(fact.cause)}.`,
  stabbed: (fact) =>
    fact.outcome === 'hit'
      ? `${fact.wizard} stabs ${fact.target} for 1.`
      : `${fact.wizard} stabs${at(fact.target)}, but ${REASONS[fact.outcome]}.`,
  'storm-blew': (fact) =>
    fact.outcome === 'hit'
      ? `The ${fact.spell} hits ${fact.target} for ${SPELLS[fact.spell].damage}.`
      : `The ${fact.spell} spares ${fact.target}: ${REASONS[fact.outcome]}.`,
  'health-changed': (fact) =>
    `${fact.being} ${fact.from === fact.to ? 'stays at' : `goes from ${fact.from} to`} ${fact.to} hp (${fact.causes}).`,
  'enchantment-ended': (fact) =>
    `The ${fact.spell} on ${fact.being} ${fact.by ? `is ended by ${fact.by}` : 'wears off'}.`,
  'bank-emptied': (fact) => `${fact.wizard}'s banked spell is lost to ${fact.by}.`,
  'wizard-died': (fact) => `${fact.wizard} ${demise(fact.cause)}.`,
  'wizard-surrendered': (fact) => `${fact.wizard} shows two palms, and so surrenders.`,
  'wizard-forfeited': (fact) => `${fact.wizard} forfeits and leaves the duel.`,
  'time-stopped': () => 'Time stops. The frozen neither act nor see, and their protections fail.',
  'duel-won': (fact) => `${fact.wizard} wins the duel.`,
  'duel-drawn': (fact) =>
    `The duel is drawn: ${fact.cause === 'turn-limit' ? `${LAST_TURN} turns have passed` : 'no wizard is left in it'}.`,
};

function castSentence(cast: Facts['spell-cast']): string {
  const spell = cast.permanent ? `permanent ${cast.spell}` : cast.spell;
  const aim = cast.target === cast.caster ? '' : at(cast.target);
  const opening = `${cast.caster} ${cast.released ? 'releases' : 'casts'} ${spell}${aim}`;
  const mirror = cast.reflected ? `; a mirror turns it back on ${cast.caster}` : '';
  return `${opening}${mirror}${cast.outcome === 'worked' ? '' : `, but ${REASONS[cast.outcome]}`}.`;
}

function at(target: string | null): string {
  return target === null ? '' : ` at ${target}`;
}

function titled({ monster, kind }: { monster: string; kind: MonsterKind }): string {
  return `The ${kind} ${monster}`;
}

function demise(cause: Demise): string {
  return DEMISES[cause] ?? `is slain by ${cause}`;
}

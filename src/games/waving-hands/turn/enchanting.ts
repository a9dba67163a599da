// Step 11: mind spells clash, and the enchantments that remain take hold.
import { elementOf } from '../monsters.ts';
import { SPELLS, type SpellId } from '../spells.ts';
import { type Being, type Enchantment, isMonster, type Monster } from '../state.ts';
import { type Cast, castsOn, discard, standing, subjects, type Turn, tell } from './turn.ts';

const WASTED_ON_MONSTERS: readonly SpellId[] = ['charm-person', 'fear', 'anti-spell', 'delayed-effect', 'permanency'];
const CHARMS: readonly SpellId[] = ['charm-person', 'charm-monster'];
const ILLNESSES: readonly SpellId[] = ['disease', 'poison'];

export function enchant(turn: Turn): void {
  for (const being of subjects(turn)) settleMind(turn, being);
  for (const cast of standing(turn)) {
    const { spell, subject } = cast;
    if (subject === null) continue;
    if (isWasted(spell, subject)) cast.fate = 'no-effect';
    else if (spell === 'shield') turn.shielded.add(subject);
    else if (spell === 'charm-monster' && isMonster(subject)) takeOver(turn, subject, cast.caster.id);
    else layOn(turn, cast, subject);
  }
}

export function isIllness(spell: SpellId): boolean {
  return ILLNESSES.includes(spell);
}

function settleMind(turn: Turn, being: Being): void {
  const casts = castsOn(turn, being).filter(({ spell }) => SPELLS[spell].mind);
  const [first] = casts;
  if (first === undefined) return;
  const minds = being.enchantments.filter(({ spell }) => SPELLS[spell].mind);
  if (minds.some(({ from, until }) => until === null && from <= turn.duel.turn)) {
    discard(casts, 'mind-taken');
    return;
  }
  // Only in a stopped turn can one be due already.
  const due = minds.filter(({ from }) => from > turn.duel.turn);
  const claims = [...due, ...casts];
  const mixed = claims.some(({ spell }) => spell !== first.spell);
  const contested = CHARMS.includes(first.spell) && claims.some(({ charmer }) => charmer !== first.charmer);
  if (!mixed && !contested) return;
  discard(casts, mixed ? 'clashed' : 'rival-charms');
  being.enchantments = being.enchantments.filter((enchantment) => !due.includes(enchantment));
  for (const { spell } of due)
    tell(turn, { code: 'enchantment-ended', being: being.id, spell, by: first.spell }, [being]);
}

function isWasted(spell: SpellId, subject: Being): boolean {
  if (!isMonster(subject)) return spell === 'charm-monster';
  if (WASTED_ON_MONSTERS.includes(spell)) return true;
  const wastedOnElementals = SPELLS[spell].mind || spell === 'resist-heat' || spell === 'resist-cold';
  return wastedOnElementals && elementOf(subject.kind) !== null;
}

function takeOver(turn: Turn, monster: Monster, controller: string): void {
  if (monster.controller === controller) return;
  monster.controller = controller;
  monster.order = null;
  tell(turn, { code: 'monster-charmed', monster: monster.id, kind: monster.kind, controller });
}

/** Nothing stacks: a spell that is there already only has its end moved. */
function layOn(turn: Turn, cast: Cast, subject: Being): void {
  const { spell } = cast;
  const { lasts, mind } = SPELLS[spell];
  if (lasts === undefined) return;
  const from = turn.duel.turn + lasts[0];
  const until = cast.permanent || lasts[1] === null ? null : turn.duel.turn + lasts[1];
  // A mind spell in force this turn is not the one being cast for the next.
  const earlier = subject.enchantments.find((other) => other.spell === spell && (!mind || other.from === from));
  if (earlier && (isIllness(spell) || earlier.until === null)) return;
  const laid = earlier ? { ...earlier, until } : { spell, from, until, ...grip(cast, subject) };
  // Kept by name, since the order of casting would show which hand an invisible wizard used.
  subject.enchantments = [...subject.enchantments.filter((other) => other !== earlier), laid].sort((one, other) =>
    one.spell < other.spell ? -1 : Number(one.spell > other.spell),
  );
}

/** The hand that a spell seizes, and for whom. */
function grip({ spell, victimHand, charmer }: Cast, subject: Being): Pick<Enchantment, 'hand' | 'charmer'> {
  if (isMonster(subject)) return {};
  if (spell === 'paralysis') return { hand: subject.paralysed ?? victimHand };
  return spell === 'charm-person' ? { hand: victimHand, charmer } : {};
}

// Step 12: the damage and healing of spells.
import type { Blow, Failure } from '../facts.ts';
import { ELEMENTS, type Element } from '../monsters.ts';
import { SPELLS, type SpellId } from '../spells.ts';
import { type Being, isMonster, isUnder } from '../state.ts';
import { isBlowing } from './elements.ts';
import { addToTally, beings, castsOn, discard, isShielded, isWarded, lose, subjects, type Turn, tell } from './turn.ts';

export function tallySpells(turn: Turn): void {
  const storm = Object.values(ELEMENTS).find((element) => isBlowing(turn, element));
  for (const being of storm ? beings(turn) : subjects(turn)) {
    const quenched = storm === ELEMENTS.ice && castsOn(turn, being, 'fireball').length > 0;
    if (storm) weather(turn, being, storm, quenched);
    if (quenched) discard(castsOn(turn, being, 'fireball'), 'quenched');
    pointFingers(turn, being);
    for (const cast of castsOn(turn, being)) {
      const { damage = 0, healing = 0 } = SPELLS[cast.spell];
      cast.fate = defenceAgainst(turn, cast.spell, being);
      if (cast.fate === null && damage + healing > 0) addToTally(turn, being, cast.spell, healing - damage);
    }
    cureDisease(turn, being);
  }
}

function weather(turn: Turn, being: Being, { storm, resistance }: Element, quenched: boolean): void {
  let outcome: Blow = 'hit';
  if (turn.countered.has(being)) outcome = 'countered';
  else if (isWarded(turn, being, resistance)) outcome = 'resisted';
  else if (quenched) outcome = 'quenched';
  else addToTally(turn, being, storm, -(SPELLS[storm].damage ?? 0));
  tell(turn, { code: 'storm-blew', spell: storm, target: being.id, outcome }, [being]);
}

/** Each raise-dead cancels one finger-of-death, and a finger left over slays. */
function pointFingers(turn: Turn, being: Being): void {
  const fingers = castsOn(turn, being, 'finger-of-death');
  const raisings = castsOn(turn, being, 'raise-dead');
  discard([...fingers.slice(0, raisings.length), ...raisings.slice(0, fingers.length)], 'offset');
  if (fingers.length > raisings.length) turn.condemned.set(being, 'finger-of-death');
}

function defenceAgainst(turn: Turn, spell: SpellId, being: Being): Failure | null {
  if (spell === 'missile') return isShielded(turn, being) ? 'shielded' : null;
  if (spell !== 'fireball') return null;
  if (isMonster(being) && being.kind === 'fire-elemental') return 'no-effect';
  return isWarded(turn, being, 'resist-heat') ? 'resisted' : null;
}

function cureDisease(turn: Turn, being: Being): void {
  if (!isUnder(being, 'disease', turn.duel.turn) || castsOn(turn, being, 'cure-heavy-wounds').length === 0) return;
  lose(being, 'disease');
  tell(turn, { code: 'enchantment-ended', being: being.id, spell: 'disease', by: 'cure-heavy-wounds' }, [being]);
}

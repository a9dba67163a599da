// Step 10: storms, elementals, and the monsters that are destroyed before they can attack.
import type { Demise } from '../facts.ts';
import { ELEMENTS, type Element, elementOf, STRENGTH } from '../monsters.ts';
import { SPELLS, type SpellId } from '../spells.ts';
import { isMonster, type Monster } from '../state.ts';
import { type Cast, castsOn, discard, removeMonster, standing, subjects, type Turn } from './turn.ts';

const BOTH: readonly Element[] = Object.values(ELEMENTS);
/** With the summonses, these do their work in steps 6 to 9. */
const EARLY_SPELLS: readonly SpellId[] = ['counter-spell', 'magic-mirror', 'remove-enchantment'];

export function settleElements(turn: Turn): void {
  const all = [...turn.monsters.values()].filter(({ kind }) => elementOf(kind) !== null);
  const elementals = ({ elemental }: Element): Monster[] =>
    all.filter(({ id, kind }) => kind === elemental && turn.monsters.has(id));
  for (const element of BOTH) merge(turn, elementals(element));
  const opposed = BOTH.every((element) => isBlowing(turn, element) || elementals(element).length > 0);
  for (const element of BOTH) {
    if (!opposed && !isBlowing(turn, element)) continue;
    for (const elemental of elementals(element)) destroy(turn, elemental, opposed ? 'neutralised' : element.storm);
    if (opposed) discard(standing(turn, element.storm), 'neutralised');
  }
  for (const monster of subjects(turn).filter(isMonster)) {
    const [bane] = banesOf(monster).flatMap((spell) => castsOn(turn, monster, spell));
    if (bane) destroy(turn, monster, bane.spell, bane);
  }
}

export function isBlowing(turn: Turn, element: Element): boolean {
  return standing(turn, element.storm).length > 0;
}

function merge(turn: Turn, [oldest, ...younger]: readonly Monster[]): void {
  if (oldest && younger.length > 0) oldest.hp = STRENGTH[oldest.kind];
  for (const elemental of younger) destroy(turn, elemental, 'merged');
}

/** The spells that destroy this monster outright. */
function banesOf({ kind }: Monster): SpellId[] {
  const banes: SpellId[] = ['blindness', 'invisibility'];
  const element = elementOf(kind);
  if (element) banes.push(element.resistance);
  if (element === ELEMENTS.ice) banes.push('fireball');
  return banes;
}

/** The casts on the monster are lost, but for those that have worked already. So has the `bane` that destroyed it. */
function destroy(turn: Turn, monster: Monster, cause: Demise, bane?: Cast): void {
  if (bane) bane.subject = null;
  const pending = castsOn(turn, monster).filter(
    ({ spell }) => SPELLS[spell].group !== 'summons' && !EARLY_SPELLS.includes(spell),
  );
  discard(pending, 'destroyed');
  removeMonster(turn, monster, cause);
}

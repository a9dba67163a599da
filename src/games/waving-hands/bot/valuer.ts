// A spell's plain worth, coloured by the bot's temperament and by what it has cast of late.
import { pairsMade } from '../reading.ts';
import { SPELLS, type SpellId } from '../spells.ts';
import type { Appraisal } from './appraisal.ts';
import { likingFor, type Temperament } from './temperaments.ts';
import { bestUse, type Use } from './worth.ts';

/** What is left of a spell's worth for each time that it was cast in the last few pairs. */
const STALENESS = 0.82;
const RECENT_PAIRS = 6;
/** What is left of a defence's worth when none of those pairs has attacked. This ends stand-offs of feint and parry. */
const RESTLESSNESS = 0.2;

/** The use of a spell cast `ahead` turns from now, as this bot values it. */
export type Valuer = (spell: SpellId, ahead: number) => Use;

export function valuer(appraisal: Appraisal, temperament: Temperament): Valuer {
  const { view, self } = appraisal.outlook;
  const recent = pairsMade(view.ledger, self.id)
    .slice(-RECENT_PAIRS)
    .flatMap(({ entry }) => [entry.leftSpell, entry.rightSpell]);
  const restless = recent.length === 2 * RECENT_PAIRS && !recent.some((spell) => spell && SPELLS[spell].hostile);
  const known = new Map<SpellId, Use[]>();
  return (spell, ahead) => {
    const uses = known.get(spell) ?? [];
    known.set(spell, uses);
    if (uses[ahead]) return uses[ahead];
    const use = bestUse(appraisal, spell, ahead);
    const stale = STALENESS ** recent.filter((cast) => cast === spell).length;
    const mood = restless && !SPELLS[spell].hostile ? RESTLESSNESS : 1;
    uses[ahead] = { ...use, worth: use.worth * stale * mood * likingFor(temperament, spell) };
    return uses[ahead];
  };
}

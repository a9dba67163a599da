// The casts are told last, when their outcomes are known.
import { SPELLS } from '../spells.ts';
import type { Being } from '../state.ts';
import { type Cast, type Turn, tell } from './turn.ts';

export function tellCasts(turn: Turn): void {
  // Cast order would show which hand an invisible wizard used.
  const key = ({ caster, spell, target }: Cast): string => `${caster.id} ${spell} ${target?.id}`;
  const casts = turn.casts.toSorted((one, other) => (key(one) < key(other) ? -1 : Number(key(one) > key(other))));
  for (const cast of casts) tellCast(turn, cast);
}

function tellCast(turn: Turn, cast: Cast): void {
  const { caster, spell, fate, target, subject } = cast;
  if (fate === 'banked') {
    tell(turn, { code: 'spell-banked', caster: caster.id, spell }, [caster]);
    return;
  }
  const reached = reachedBy(turn, cast);
  const details = {
    target: target?.id ?? null,
    outcome: fate ?? 'worked',
    reflected: subject !== null && subject !== target,
    released: cast.source === 'bank',
    permanent: cast.permanent,
  } as const;
  tell(turn, { code: 'spell-cast', caster: caster.id, spell, ...details }, reached);
  if (turn.blind.includes(caster.id) && !reached.includes(caster)) {
    // The default target of charm-monster would show a blind caster which monsters there are.
    const aim = SPELLS[spell].target === 'monster' ? null : cast.aim;
    tell(turn, { code: 'spell-cast-unseen', caster: caster.id, spell, target: aim }, [caster], 'stand-in');
  }
}

function reachedBy(turn: Turn, { spell, subject, fate }: Cast): readonly Being[] {
  if (spell === 'dispel-magic' || SPELLS[spell].target === 'all') return fate === null ? turn.wizards : [];
  return subject ? [subject] : [];
}

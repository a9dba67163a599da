import type { Gesture, Hand } from './gestures.ts';
import { MONSTER_KINDS, type MonsterKind } from './monsters.ts';
import { isSpellId, type SpellId } from './spells.ts';

/** Why a cast did nothing. */
export type Failure =
  | 'dispelled'
  | 'absent'
  | 'invisible'
  | 'countered'
  | 'mirrors'
  | 'masterless'
  | 'stripped'
  | 'neutralised'
  | 'destroyed'
  | 'clashed'
  | 'rival-charms'
  | 'mind-taken'
  | 'no-effect'
  | 'shielded'
  | 'resisted'
  | 'quenched'
  | 'offset';

/** How a stab, a monster's attack or a storm went for one being. */
export type Blow =
  'hit' | Extract<Failure, 'absent' | 'invisible' | 'shielded' | 'resisted' | 'countered' | 'quenched'>;

/** Why a being died or a monster was removed: the spell that did it, or one of these. */
export type Demise = SpellId | 'wounds' | 'merged' | 'neutralised' | 'masterless';

/** What the chronicle can tell. Beside its code, each fact holds only flat values, which are published as they are. */
export type Fact =
  | { code: 'gesture-forced'; wizard: string; spell: SpellId; hand: Hand; submitted: Gesture; made: Gesture }
  | { code: 'spell-displaced'; wizard: string; spell: SpellId; by: SpellId }
  | { code: 'spell-banked'; caster: string; spell: SpellId }
  | {
      code: 'spell-cast';
      caster: string;
      spell: SpellId;
      target: string | null;
      outcome: 'worked' | Failure;
      reflected: boolean;
      released: boolean;
      permanent: boolean;
    }
  | { code: 'spell-cast-unseen'; caster: string; spell: SpellId; target: string | null }
  | { code: 'monster-summoned'; monster: string; kind: MonsterKind; controller: string | null }
  | { code: 'monster-charmed'; monster: string; kind: MonsterKind; controller: string }
  | { code: 'monster-held'; monster: string; kind: MonsterKind; spell: SpellId }
  | { code: 'monster-attacked'; monster: string; kind: MonsterKind; target: string | null; outcome: Blow }
  | { code: 'monster-died'; monster: string; kind: MonsterKind; cause: Demise }
  | { code: 'stabbed'; wizard: string; target: string | null; outcome: Blow }
  | { code: 'storm-blew'; spell: SpellId; target: string; outcome: Blow }
  | { code: 'health-changed'; being: string; from: number; to: number; damage: number; healing: number; causes: string }
  | { code: 'enchantment-ended'; being: string; spell: SpellId; by: SpellId | null }
  | { code: 'bank-emptied'; wizard: string; by: SpellId }
  | { code: 'wizard-died'; wizard: string; cause: Demise }
  | { code: 'wizard-surrendered'; wizard: string }
  | { code: 'wizard-forfeited'; wizard: string }
  | { code: 'time-stopped' }
  | { code: 'duel-won'; wizard: string }
  | { code: 'duel-drawn'; cause: 'nobody-left' | 'turn-limit' };

export type Facts = { [Each in Fact as Each['code']]: Each };

/** A language's sentence for each fact. */
export type Chronicle = { readonly [Code in keyof Facts]: (fact: Facts[Code]) => string };

export function sentenceOf<Code extends keyof Facts>(fact: Facts[Code] & { code: Code }, chronicle: Chronicle): string {
  return chronicle[fact.code](fact);
}

export interface CauseNames {
  spell(id: SpellId): string;
  monster(kind: MonsterKind): string;
  readonly stab: string;
}

/** The `causes` of a change of health, which is stored as "fireball -5, goblin m1 -1, stab -1", in other words. */
export function causesNamed(causes: string, names: CauseNames): string {
  return causes.replace(/(?<=^|, )\S+/g, (cause) => {
    const kind = MONSTER_KINDS.find((each) => each === cause);
    if (kind) return names.monster(kind);
    return isSpellId(cause) ? names.spell(cause) : names.stab;
  });
}

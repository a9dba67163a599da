// Steps 4 to 9: which casts survive, and whom each ends up on.
import { ELEMENTS, elementOf, type MonsterKind, SERVANTS, STRENGTH } from '../monsters.ts';
import { SPELLS } from '../spells.ts';
import { type Being, isMonster, type Monster } from '../state.ts';
import { isNewcomerName } from '../targets.ts';
import {
  beingNamed,
  beings,
  type Cast,
  castsOn,
  discard,
  isInvisible,
  standing,
  strip,
  subjects,
  type Turn,
  tell,
} from './turn.ts';

/** Step 4. Says whether any dispel-magic was cast. */
export function dispel(turn: Turn): boolean {
  if (standing(turn, 'dispel-magic').length === 0) return false;
  for (const cast of standing(turn)) {
    cast.target = beingNamed(turn, cast.aim);
    if (cast.spell !== 'dispel-magic') cast.fate = 'dispelled';
    else if (cast.target) turn.shielded.add(cast.target);
  }
  for (const being of beings(turn)) strip(turn, being, 'dispel-magic');
  for (const monster of turn.monsters.values()) turn.condemned.set(monster, 'dispel-magic');
  return true;
}

/** Steps 5 to 8. */
export function findSubjects(turn: Turn): void {
  const aimed = standing(turn).filter(({ spell }) => SPELLS[spell].target !== 'all');
  const waiting = aimed.filter(({ aim }) => aim !== null && isNewcomerName(aim));
  const prompt = aimed.filter((cast) => !waiting.includes(cast));
  const summonses = waiting.filter(({ spell }) => SPELLS[spell].group === 'summons');
  discard(summonses, 'masterless');
  deliver(turn, prompt);
  for (const cast of standing(turn)) summon(turn, cast);
  deliver(turn, waiting);
}

/** Steps 5 to 7. */
function deliver(turn: Turn, casts: readonly Cast[]): void {
  for (const step of [aim, raiseCounter, meetCounter, raiseMirror, meetMirror]) {
    for (const cast of casts) if (cast.fate === null) step(turn, cast);
  }
}

function aim(turn: Turn, cast: Cast): void {
  cast.target = beingNamed(turn, cast.aim);
  if (cast.target === null) cast.fate = 'absent';
  else if (cast.target !== cast.caster && isInvisible(turn, cast.target)) cast.fate = 'invisible';
  else cast.subject = cast.target;
}

function raiseCounter(turn: Turn, { spell, subject }: Cast): void {
  if (spell !== 'counter-spell' || subject === null) return;
  turn.countered.add(subject);
  turn.shielded.add(subject);
}

function meetCounter(turn: Turn, cast: Cast): void {
  const passes = cast.spell === 'counter-spell' || cast.spell === 'finger-of-death';
  if (!passes && cast.subject && turn.countered.has(cast.subject)) cast.fate = 'countered';
}

function raiseMirror(turn: Turn, { spell, subject }: Cast): void {
  if (spell === 'magic-mirror' && subject) turn.mirrored.add(subject);
}

function meetMirror(turn: Turn, cast: Cast): void {
  const { caster, subject: mirror } = cast;
  if (cast.spell === 'magic-mirror' || mirror === null || mirror === caster || !turn.mirrored.has(mirror)) return;
  cast.subject = caster;
  cast.charmer = masterOf(mirror);
  if (turn.mirrored.has(caster)) cast.fate = 'mirrors';
  else meetCounter(turn, cast);
}

/** The wizard who answers for a being. Nobody does for an elemental. */
function masterOf(being: Being): string | null {
  return isMonster(being) ? being.controller : being.id;
}

function kindSummoned({ spell, caster }: Cast): MonsterKind | undefined {
  return spell === 'summon-elemental' ? ELEMENTS[caster.submission?.element ?? 'fire'].elemental : SERVANTS[spell];
}

function summon(turn: Turn, cast: Cast): void {
  const kind = kindSummoned(cast);
  if (kind === undefined || cast.subject === null) return;
  const master = masterOf(cast.subject);
  if (master === null) {
    cast.fate = 'masterless';
    return;
  }
  const id = `m${++turn.summoned}`;
  const controller = elementOf(kind) ? null : master;
  const monster: Monster = {
    id,
    kind,
    hp: STRENGTH[kind],
    enchantments: [],
    controller,
    order: null,
    lastTarget: null,
  };
  turn.monsters.set(id, monster);
  turn.newcomers.set(newcomerOf(cast), monster);
  tell(turn, { code: 'monster-summoned', monster: id, kind, controller });
}

function newcomerOf({ caster, source }: Cast): string {
  return `${caster.id}.${source}`;
}

/** Step 9. */
export function removeEnchantments(turn: Turn): void {
  for (const being of subjects(turn)) {
    if (castsOn(turn, being, 'remove-enchantment').length === 0) continue;
    strip(turn, being, 'remove-enchantment');
    if (isMonster(being)) turn.condemned.set(being, 'remove-enchantment');
    for (const cast of castsOn(turn, being)) {
      const { group } = SPELLS[cast.spell];
      if (group === 'enchantment') cast.fate = 'stripped';
      const newcomer = group === 'summons' && !isMonster(being) && turn.newcomers.get(newcomerOf(cast));
      if (newcomer) turn.condemned.set(newcomer, 'remove-enchantment');
    }
  }
}

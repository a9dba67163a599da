// Steps 14 to 16: health, exits and tidying.
import { sum } from '../../../lib/lists.ts';
import type { Outcome } from '../../rules.ts';
import type { Demise } from '../facts.ts';
import { EMPTY_HISTORY } from '../gestures.ts';
import { FULL_HEALTH, LAST_TURN } from '../limits.ts';
import { STRENGTH } from '../monsters.ts';
import { SPELLS } from '../spells.ts';
import {
  type Being,
  type Duel,
  isDuelling,
  isFrozen,
  isMonster,
  nowOf,
  type Picture,
  type Status,
  type Wizard,
} from '../state.ts';
import { forgetOrders } from './attacks.ts';
import { isIllness } from './enchanting.ts';
import { beings, castsOn, removeMonster, type Turn, tell } from './turn.ts';

/** Step 14. */
export function settleHealth(turn: Turn): void {
  for (const being of beings(turn)) {
    applyTally(turn, being);
    const cause = demiseOf(turn, being);
    if (cause === undefined) continue;
    being.hp = 0;
    if (isMonster(being)) {
      removeMonster(turn, being, cause);
    } else {
      leave(being, 'dead');
      tell(turn, { code: 'wizard-died', wizard: being.id, cause }, [being]);
    }
  }
}

function applyTally(turn: Turn, being: Being): void {
  const changes = turn.tally.get(being);
  if (changes === undefined) return;
  const damage = sum(changes.map(({ amount }) => Math.max(0, -amount)));
  const healing = sum(changes.map(({ amount }) => Math.max(0, amount)));
  const from = being.hp;
  being.hp = Math.max(0, Math.min(isMonster(being) ? STRENGTH[being.kind] : FULL_HEALTH, from - damage + healing));
  const causes = changes
    .map(({ cause, amount }) => `${cause} ${amount > 0 ? '+' : ''}${amount}`)
    .sort()
    .join(', ');
  tell(turn, { code: 'health-changed', being: being.id, from, to: being.hp, damage, healing, causes }, [being]);
}

function demiseOf(turn: Turn, being: Being): Demise | undefined {
  const condemned = turn.condemned.get(being);
  if (condemned) return condemned;
  if (being.hp === 0) return 'wounds';
  if (turn.duel.actors || turn.surrendered.has(being)) return undefined;
  return being.enchantments.find(({ spell, until }) => isIllness(spell) && until === turn.duel.turn)?.spell;
}

export function leave(wizard: Wizard, status: Status): void {
  Object.assign(wizard, { status, enchantments: [], bank: null, picture: null, submission: null });
}

/** Step 15. Gives each seat's outcome if the duel is over. */
export function settleExits(turn: Turn): Outcome[] | null {
  for (const wizard of turn.wizards.filter((each) => isDuelling(each) && turn.surrendered.has(each))) {
    leave(wizard, 'surrendered');
    tell(turn, { code: 'wizard-surrendered', wizard: wizard.id }, [], 'all');
  }
  const left = turn.wizards.filter(isDuelling);
  const masters = left.map(({ id }) => id);
  for (const monster of turn.monsters.values()) {
    if (monster.controller && !masters.includes(monster.controller)) removeMonster(turn, monster, 'masterless');
  }
  forgetOrders(turn);
  if (left.length >= 2) return null;

  const [winner, rival] = left.length === 1 ? left : turn.wizards.filter(({ status }) => status === 'surrendered');
  if (winner === undefined || rival !== undefined) return draw(turn, turn.wizards, 'nobody-left');
  tell(turn, { code: 'duel-won', wizard: winner.id }, [], 'all');
  return turn.seats.map((wizard) => (wizard === winner ? 'won' : 'lost'));
}

function draw(turn: Turn, among: readonly Wizard[], cause: 'nobody-left' | 'turn-limit'): Outcome[] {
  tell(turn, { code: 'duel-drawn', cause }, [], 'all');
  return turn.seats.map((wizard) => (among.includes(wizard) ? 'drawn' : 'lost'));
}

/** Step 16. `lastRow` is the ledger row that this turn ends on. */
export function tidy(turn: Turn, lastRow: number): void {
  for (const wizard of turn.wizards.filter(isDuelling)) {
    if (castsOn(turn, wizard, 'anti-spell').length > 0) {
      wizard.history = EMPTY_HISTORY;
      wizard.cutAfterRow = lastRow;
    }
    if (turn.blind.includes(wizard.id)) wizard.picture ??= pictureOf(turn.duel);
    else if (!isFrozen(turn.duel, wizard.id)) wizard.picture = null;
    wizard.submission = null;
  }
  for (const being of beings(turn)) {
    if (being.enchantments.length === 0) continue;
    const spent = being.enchantments.filter(({ until }) => until === turn.duel.turn);
    being.enchantments = being.enchantments.filter((enchantment) => !spent.includes(enchantment));
    for (const { spell } of spent) {
      if (!SPELLS[spell].mind) tell(turn, { code: 'enchantment-ended', being: being.id, spell, by: null }, [being]);
    }
  }
}

function pictureOf(duel: Duel): Picture {
  const wizards = duel.wizards.map(({ id, hp, enchantments, bank, boltSpent, cutAfterRow }) => ({
    id,
    hp,
    enchantments,
    bank,
    boltSpent,
    cutAfterRow,
  }));
  return { now: nowOf(duel), wizards, monsters: duel.monsters };
}

/** What comes next in a duel that goes on: a stopped turn for the `owed` who survive, or else the next turn. */
export function sequel(turn: Turn, owed: readonly Being[]): Pick<Duel, 'turn' | 'actors' | 'outcomes'> {
  const left = turn.wizards.filter(isDuelling);
  const actors = owed.filter((being) => isMonster(being) || isDuelling(being)).map(({ id }) => id);
  const number = turn.duel.turn;
  if (actors.length > 0) return { turn: number, actors, outcomes: null };
  if (number < LAST_TURN) return { turn: number + 1, actors: null, outcomes: null };
  return { turn: number, actors: null, outcomes: draw(turn, left, 'turn-limit') };
}

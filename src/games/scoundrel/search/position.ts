// The rules again, in numbers and a room at a time, for searches that play millions of moves.
// A property test holds this file to rules.ts.
import { type Card, roleOf, strengthOf } from '../cards.ts';
import { FULL_REACH, MAX_HEALTH, ROOM_SIZE, reachAfter, type WeaponRule } from '../dungeon.ts';

/** A card as a number. Spades and clubs play alike, so there are 13 monsters, then 9 weapons, then 9 potions. */
export type Face = number;
export const FIRST_WEAPON = 13;
export const FIRST_POTION = 22;
export const FACES = 31;
export const NO_CARD = -1;

const FIRST_OF_ROLE = { monster: 0, weapon: FIRST_WEAPON, potion: FIRST_POTION };

export function faceOf(card: Card): Face {
  return FIRST_OF_ROLE[roleOf(card)] + strengthOf(card) - 2;
}

export function faceValue(face: Face): number {
  if (face < FIRST_WEAPON) return face + 2;
  return face - (face < FIRST_POTION ? FIRST_WEAPON : FIRST_POTION) + 2;
}

export interface Hero {
  readonly health: number;
  /** The weapon's value, or 0. */
  readonly weapon: number;
  /** The strongest monster that the weapon may strike, or 0. */
  readonly reach: number;
}

export interface Position extends Hero {
  readonly rule: WeaponRule;
  readonly room: readonly Face[];
  readonly deck: readonly Face[];
  /** How many cards from the top of the deck the player has yet to see. */
  readonly unseen: number;
  readonly potionUsed: boolean;
  readonly canAvoid: boolean;
}

/** One way to be done with a room. */
export interface Exit extends Hero {
  /** The card that leads the next room, or `NO_CARD`. */
  readonly carried: Face;
  /** The cards played, as `stepsOf` reads them. Avoiding plays none. */
  readonly path: number;
  /** Set if the run ends here: above 0 for a win. */
  readonly score: number | null;
}

export interface Step {
  /** The card's place in the position's room. */
  readonly slot: number;
  readonly armed: boolean;
}

// A path is a leading 1, then three bits for each step: the slot, and whether the weapon is used.
const EMPTY_PATH = 1;

export function stepsOf(exit: Exit): Step[] {
  const steps: Step[] = [];
  for (let path = exit.path; path !== EMPTY_PATH; path >>= 3) {
    steps.unshift({ slot: (path >> 1) & 3, armed: (path & 1) === 1 });
  }
  return steps;
}

export function avoids(exit: Exit): boolean {
  return exit.path === EMPTY_PATH;
}

export function avoidance({ health, weapon, reach }: Hero): Exit {
  return { health, weapon, reach, carried: NO_CARD, path: EMPTY_PATH, score: null };
}

/** Whatever the second hero can go on to do, the first can do at least as well. */
export function outdoes(hero: Hero, health: number, weapon: number, reach: number): boolean {
  return hero.health >= health && hero.weapon >= weapon && hero.reach >= reach;
}

function monstersIn(faces: readonly Face[]): number {
  let total = 0;
  for (const face of faces) if (face < FIRST_WEAPON) total += faceValue(face);
  return total;
}

/** Weapons first: of two ways with one outcome the first found is kept, and it should be the one that looks sensible. */
function slotOrder(room: readonly Face[]): number[] {
  const slots: number[] = [];
  room.forEach((face, slot) => {
    if (face >= FIRST_WEAPON && face < FIRST_POTION) slots.unshift(slot);
    else slots.push(slot);
  });
  return slots;
}

/**
 * The ways to play the room out, less those that another outdoes while carrying the same card.
 * Where the run must end in this room, it is the one way with the best score.
 */
export function playedExits(position: Position): Exit[] {
  const { room, deck, rule } = position;
  const isLast = deck.length === 0;
  const slots = slotOrder(room);
  const exits: Exit[] = [];
  let bestEnd = Number.NEGATIVE_INFINITY;
  let bestPath = EMPTY_PATH;

  function end(score: number, path: number): void {
    if (score <= bestEnd) return;
    bestEnd = score;
    bestPath = path;
  }

  function leave(carried: Face, health: number, weapon: number, reach: number, path: number): void {
    for (const exit of exits) if (exit.carried === carried && outdoes(exit, health, weapon, reach)) return;
    const added: Exit = { health, weapon, reach, carried, path, score: null };
    let kept = 0;
    for (const exit of exits) {
      if (exit.carried !== carried || !outdoes(added, exit.health, exit.weapon, exit.reach)) exits[kept++] = exit;
    }
    exits[kept] = added;
    if (exits.length > kept + 1) exits.length = kept + 1;
  }

  /** `left` has a bit for each slot still to play, and `threat` is the total of the monsters among them. */
  function play(
    left: number,
    threat: number,
    hp: number,
    arm: number,
    reach: number,
    dry: boolean,
    path: number,
  ): void {
    if (hp <= 0 || left === 0) {
      end(hp - threat, path);
      return;
    }
    if (!isLast && (left & (left - 1)) === 0) {
      leave(room[31 - Math.clz32(left)] ?? NO_CARD, hp, arm, reach, path);
      return;
    }
    for (const slot of slots) {
      const rest = left & ~(1 << slot);
      if (rest === left) continue;
      const face = room[slot] ?? NO_CARD;
      const value = faceValue(face);
      const step = (path << 3) | (slot << 1);
      if (face >= FIRST_POTION) {
        const healed = dry ? hp : Math.min(MAX_HEALTH, hp + value);
        const bonus = rest === 0 && healed === MAX_HEALTH ? value : 0;
        play(rest, threat, healed + bonus, arm, reach, true, step);
      } else if (face >= FIRST_WEAPON) {
        play(rest, threat, hp, value, FULL_REACH, dry, step);
      } else {
        if (value <= reach) {
          play(rest, threat - value, hp - Math.max(0, value - arm), arm, reachAfter(value, rule), dry, step | 1);
        }
        play(rest, threat - value, hp - value, arm, reach, dry, step);
      }
    }
  }

  const { health, weapon, reach, potionUsed } = position;
  play((1 << room.length) - 1, monstersIn(room), health, weapon, reach, potionUsed, EMPTY_PATH);
  if (exits.length > 0) return exits;
  return [{ health: 0, weapon: 0, reach: 0, carried: NO_CARD, path: bestPath, score: bestEnd - monstersIn(deck) }];
}

/** Every way worth a thought to be done with the room, avoiding included. */
export function exitsOf(position: Position): Exit[] {
  const exits = playedExits(position);
  if (position.canAvoid) exits.push(avoidance(position));
  return exits;
}

/** The deck from which the next room will be dealt. */
export function deckAfter(position: Position, exit: Exit): readonly Face[] {
  return avoids(exit) ? position.deck.concat(position.room) : position.deck;
}

/** The next room, for an exit that does not end the run. */
export function enter(position: Position, exit: Exit): Position {
  const pile = deckAfter(position, exit);
  const dealt = avoids(exit) ? ROOM_SIZE : ROOM_SIZE - 1;
  const room = pile.slice(0, dealt);
  if (!avoids(exit)) room.unshift(exit.carried);
  return {
    health: exit.health,
    weapon: exit.weapon,
    reach: exit.reach,
    rule: position.rule,
    room,
    deck: pile.slice(dealt),
    unseen: Math.max(0, position.unseen - dealt),
    potionUsed: false,
    canAvoid: !avoids(exit) && pile.length > dealt,
  };
}

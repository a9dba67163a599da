import { itemAt } from '../../../lib/lists.ts';
import type { Random } from '../../random.ts';
import { beamSearch, wideningSearch } from './beam.ts';
import { appraise, favourite, type Weights, worthOfScore } from './network.ts';
import { type Exit, enter, exitsOf, type Position } from './position.ts';

export type Outlook = 'sure-win' | 'sure-loss' | 'open';

export interface Decision {
  readonly exit: Exit;
  readonly outlook: Outlook;
}

/** Once the order of the deck is known. The second is tried only if the first finds no win. */
const WIDTHS = [24, 200];

/** The budget for sampling while cards are unseen. */
interface Effort {
  readonly playouts: number;
  /** How many rooms a playout deals before it takes the network's word for the rest. */
  readonly rooms: number;
  /** How many exits are played out at most, and how far behind the best their estimates may be. */
  readonly candidates: number;
  readonly margin: number;
  /** How many playouts an exit's own estimate counts for. */
  readonly prior: number;
}

/** With much unseen, a long playout is mostly luck, so many short ones say more. */
const EARLY: Effort = { playouts: 100, rooms: 2, candidates: 3, margin: 0.1, prior: 25 };
/** With little unseen, the order of the avoided cards decides the run, and only a search sees that. */
const LATE: Effort = { playouts: 48, rooms: Number.POSITIVE_INFINITY, candidates: 6, margin: 0.35, prior: 5 };
const LATE_FROM_UNSEEN = 8;
const PLAYOUT_WIDTH = 3;

/** One unseen card can be in only one place. */
const isKnown = (position: Position): boolean => position.unseen <= 1;

/** Plays on by the network while cards are unseen, and by search after that: it never acts on a card not yet shown. */
function playOut(weights: Weights, position: Position, exit: Exit, rooms: number): number {
  if (exit.score !== null) return worthOfScore(exit.score);
  const next = enter(position, exit);
  if (isKnown(next)) return worthOfScore(beamSearch(weights, next, PLAYOUT_WIDTH).score);
  const choice = favourite(weights, next);
  return rooms > 1 ? playOut(weights, next, choice.exit, rooms - 1) : choice.worth;
}

/** Plays the likeliest exits out on the same sampled decks, and drops the worse half after each round. */
function bestBySampling(weights: Weights, position: Position, random: Random): Exit {
  const effort = position.unseen > LATE_FROM_UNSEEN ? EARLY : LATE;
  // However poor the chances behind an avoided room, they are better than a certain death in this one.
  const exits = exitsOf(position).filter((exit) => exit.score === null || !position.canAvoid);
  const worths = appraise(weights, position, exits);
  const floor = Math.max(...worths) - effort.margin;
  let candidates = exits
    .map((exit, index) => ({ exit, total: itemAt(worths, index) * effort.prior }))
    .filter((_, index) => itemAt(worths, index) > floor)
    .sort((a, b) => b.total - a.total)
    .slice(0, effort.candidates);
  const unseen = position.deck.slice(0, position.unseen);
  const known = position.deck.slice(position.unseen);
  const perRound = effort.playouts / Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    for (let spent = 0; spent < perRound; spent += candidates.length) {
      const sample = { ...position, deck: [...random.shuffled(unseen), ...known] };
      for (const candidate of candidates) candidate.total += playOut(weights, sample, candidate.exit, effort.rooms);
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return itemAt(candidates, 0).exit;
}

/** How to leave the room, for a position whose unseen cards are listed in an order that means nothing. */
export function decide(weights: Weights, position: Position, random: Random): Decision {
  if (isKnown(position)) {
    const route = wideningSearch(weights, position, WIDTHS);
    const failure = route.exhaustive ? 'sure-loss' : 'open';
    return { exit: itemAt(route.legs, 0).exit, outlook: route.score > 0 ? 'sure-win' : failure };
  }
  const exit = bestBySampling(weights, position, random);
  return { exit, outlook: exit.score === null ? 'open' : 'sure-loss' };
}

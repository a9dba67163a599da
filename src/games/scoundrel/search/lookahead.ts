import { itemAt } from '../../lists.ts';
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

/** Until this few cards are unseen, a playout says less than the network's own estimate does. */
const SAMPLE_FROM = 8;
const PLAYOUTS = 60;
const PLAYOUT_WIDTH = 3;
const MOST_CANDIDATES = 6;
/** An exit whose estimate is this far behind the best is not played out. */
const MARGIN = 0.35;
/** How many playouts the network's estimate counts for. */
const PRIOR_WEIGHT = 5;

/** One unseen card can be in only one place. */
const isKnown = (position: Position): boolean => position.unseen <= 1;

/** Plays on by the network while cards are unseen, and by search after that: it never acts on a card not yet shown. */
function playOut(weights: Weights, position: Position, exit: Exit): number {
  if (exit.score !== null) return worthOfScore(exit.score);
  const next = enter(position, exit);
  if (isKnown(next)) return worthOfScore(beamSearch(weights, next, PLAYOUT_WIDTH).score);
  return playOut(weights, next, favourite(weights, next).exit);
}

/** Plays the likeliest exits out on the same sampled decks, and drops the worse half after each round. */
function bestBySampling(weights: Weights, position: Position, random: Random): Exit {
  const exits = exitsOf(position);
  const worths = appraise(weights, position, exits);
  const floor = Math.max(...worths) - MARGIN;
  let candidates = exits
    .map((exit, index) => ({ exit, total: itemAt(worths, index) * PRIOR_WEIGHT }))
    .filter((_, index) => itemAt(worths, index) > floor)
    .sort((a, b) => b.total - a.total)
    .slice(0, MOST_CANDIDATES);
  const unseen = position.deck.slice(0, position.unseen);
  const known = position.deck.slice(position.unseen);
  const perRound = PLAYOUTS / Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    for (let spent = 0; spent < perRound; spent += candidates.length) {
      const sample = { ...position, deck: [...random.shuffled(unseen), ...known] };
      for (const candidate of candidates) candidate.total += playOut(weights, sample, candidate.exit);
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
  const exit =
    position.unseen > SAMPLE_FROM ? favourite(weights, position).exit : bestBySampling(weights, position, random);
  return { exit, outlook: exit.score !== null && !position.canAvoid ? 'sure-loss' : 'open' };
}

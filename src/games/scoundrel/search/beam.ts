import { itemAt } from '../../../lib/lists.ts';
import { appraise, type Weights } from './network.ts';
import { avoidance, type Exit, enter, outdoes, type Position, playedExits } from './position.ts';

/** A room and how it was left, with the rooms before it. */
export interface Leg {
  readonly position: Position;
  readonly exit: Exit;
  readonly worth: number;
  readonly previous: Leg | null;
}

export interface Route {
  readonly legs: readonly Leg[];
  /** Above 0 for a win. */
  readonly score: number;
  /** No line was dropped for want of width, so if this route does not win, none does. */
  readonly exhaustive: boolean;
}

/** Adds a leg to those that face the same deck, unless one of them outdoes it. */
function admit(rivals: Leg[], leg: Leg): void {
  const { carried, health, weapon, reach } = leg.exit;
  for (const { exit } of rivals) if (exit.carried === carried && outdoes(exit, health, weapon, reach)) return;
  let kept = 0;
  for (const rival of rivals) {
    const { exit } = rival;
    if (exit.carried !== carried || !outdoes(leg.exit, exit.health, exit.weapon, exit.reach)) rivals[kept++] = rival;
  }
  rivals[kept] = leg;
  if (rivals.length > kept + 1) rivals.length = kept + 1;
}

/**
 * The best route found through a deck whose order is taken as known. It goes a played room at a time, so that the
 * lines compared have equally many cards left, and keeps the `width` that the network likes best.
 */
export function beamSearch(weights: Weights, start: Position, width: number): Route {
  const endings: Leg[] = [];
  let byDeck = new Map<string, Leg[]>();
  let exhaustive = true;

  function expand(position: Position, previous: Leg | null): void {
    const exits = playedExits(position);
    const worths = appraise(weights, position, exits);
    const deck = String.fromCharCode(...position.deck);
    const rivals = byDeck.get(deck) ?? [];
    byDeck.set(deck, rivals);
    exits.forEach((exit, index) => {
      const leg = { position, exit, worth: itemAt(worths, index), previous };
      if (exit.score === null) admit(rivals, leg);
      else endings.push(leg);
    });
    if (!position.canAvoid) return;
    const exit = avoidance(position);
    expand(enter(position, exit), { position, exit, worth: 0, previous });
  }

  expand(start, null);
  while (byDeck.size > 0) {
    const layer: Leg[] = [];
    for (const rivals of byDeck.values()) layer.push(...rivals);
    byDeck = new Map();
    if (layer.length > width) {
      exhaustive = false;
      layer.sort((a, b) => b.worth - a.worth).length = width;
    }
    for (const leg of layer) expand(enter(leg.position, leg.exit), leg);
  }

  const scoreOf = (leg: Leg): number => leg.exit.score ?? Number.NEGATIVE_INFINITY;
  const last = endings.reduce((best, leg) => (scoreOf(leg) > scoreOf(best) ? leg : best));
  const legs: Leg[] = [];
  for (let leg: Leg | null = last; leg !== null; leg = leg.previous) legs.unshift(leg);
  return { legs, score: scoreOf(last), exhaustive };
}

/** Searches at each width in turn, until a route wins or it is proved that none does. */
export function wideningSearch(weights: Weights, start: Position, widths: readonly number[]): Route {
  const route = beamSearch(weights, start, itemAt(widths, 0));
  if (route.score > 0 || route.exhaustive || widths.length === 1) return route;
  const wider = wideningSearch(weights, start, widths.slice(1));
  return wider.score >= route.score ? wider : route;
}

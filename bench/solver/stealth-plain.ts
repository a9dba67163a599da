// The yardstick for the solver: the rules' own turn, with JSON strings in a Set. Leave it as it is.

import type { Move } from '../../src/games/stealth/moves.ts';
import { legalMoves, type Position, play } from '../../src/games/stealth/position.ts';
import { isRefusal } from '../../src/lib/refusal.ts';

interface Visit {
  readonly position: Position;
  readonly from: { readonly visit: Visit; readonly move: Move } | null;
}

export interface PlainAnswer {
  readonly outcome: 'solved' | 'unsolvable' | 'unknown';
  readonly moves: Move[] | null;
  readonly expanded: number;
}

function keyOf({ player, keys, stones, wave, guards }: Position): string {
  // Paths and lists of cells never change, so they would only slow the yardstick down.
  const phases = guards.map((guard) => ({ ...guard, path: undefined, cells: undefined }));
  return JSON.stringify([player, keys, stones, wave, phases]);
}

function lineTo(last: Visit): Move[] {
  const moves: Move[] = [];
  for (let from = last.from; from !== null; from = from.visit.from) moves.unshift(from.move);
  return moves;
}

export function plainSearch(start: Position, maxExpanded = 2_000_000): PlainAnswer {
  const seen = new Set([keyOf(start)]);
  const queue: Visit[] = [{ position: start, from: null }];
  let expanded = 0;
  for (const visit of queue) {
    if (expanded === maxExpanded) return { outcome: 'unknown', moves: null, expanded };
    expanded++;
    for (const move of legalMoves(visit.position)) {
      const position = play(visit.position, move);
      if (isRefusal(position) || position.status === 'lost') continue;
      const next = { position, from: { visit, move } };
      if (position.status === 'won') return { outcome: 'solved', moves: lineTo(next), expanded };
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
  return { outcome: 'unsolvable', moves: null, expanded };
}

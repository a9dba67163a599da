import type { Counts } from '../db/records.ts';

/** The figures that every kind has. */
export interface Totals {
  readonly totalGames: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** The share of wins, from 0 to 1. */
  readonly winRate: number;
}

export function commonFigures({
  games,
  wins,
  losses,
  draws,
}: Pick<Counts, 'games' | 'wins' | 'losses' | 'draws'>): Totals {
  return { totalGames: games, wins, losses, draws, winRate: wins === 0 ? 0 : wins / (wins + losses + draws) };
}

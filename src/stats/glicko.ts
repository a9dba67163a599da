import rate from 'glicko2-lite';
import type { Glicko } from '../db/records.ts';
import type { Outcome } from '../games/rules.ts';

export const UNRATED: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };

export interface Rated {
  readonly glicko: Glicko;
  readonly outcome: Outcome;
}

const MERIT: Record<Outcome, number> = { lost: 0, drawn: 1, won: 2 };

/** One person's outcome as between them and one rival. Two who fared alike drew with each other. */
export function against(own: Outcome, rival: Outcome): Outcome {
  if (own === rival) return 'drawn';
  return MERIT[own] > MERIT[rival] ? 'won' : 'lost';
}

/** Each game is a rating period, in which the player met each rival. */
export function afterMeeting({ glicko, outcome }: Rated, rivals: readonly Rated[]): Glicko {
  const results = rivals.map((rival): [number, number, number] => [
    rival.glicko.rating,
    rival.glicko.deviation,
    MERIT[against(outcome, rival.outcome)] / 2,
  ]);
  const { rating, rd, vol } = rate(glicko.rating, glicko.deviation, glicko.volatility, results);
  return { rating, deviation: rd, volatility: vol };
}

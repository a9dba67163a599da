import type { Rules } from '../../games/rules.ts';
import { dailyProjection } from '../../stats/daily-projection.ts';
import type { Projection } from '../../stats/projection.ts';
import { tallyProjection } from '../../stats/tallies.ts';
import { scoreProjection } from './fill-scores.ts';
import { progressProjection } from './progress-projection.ts';

/** All that follows from the finished games of these kinds. An ending, a void, a ban and a recount go through each. */
export function projectionsOf(kinds: ReadonlyMap<string, Rules>): Projection[] {
  return [tallyProjection(kinds), progressProjection(kinds), scoreProjection(kinds), dailyProjection(kinds)];
}

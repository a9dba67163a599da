import type { z } from 'zod';
import { type Refusal, refuse } from '../../lib/refusal.ts';
import { plural } from '../../text/english.ts';
import type { Hints } from '../rules.ts';
import { hintSchema, type Phrase } from '../schemas.ts';
import { HINT_FAILURES, NO_HINTS } from './campaign/progress.ts';
import { stageOf } from './campaign/stages.ts';
import { type Move, moveSchema, notate } from './moves.ts';
import { solve } from './solver/search.ts';
import type { View } from './view.ts';

const schema = hintSchema.extend({ move: moveSchema.optional() }).meta({
  id: 'StealthHint',
  description:
    'Codes: `mechanic` and `strategy` (values: `level`), `next-move` (`move`, `turns`), `no-win`, `no-win-found`.',
});
type Hint = z.infer<typeof schema>;

function nextMove(view: View): Phrase & { move?: Move } {
  const { outcome, moves } = solve(view);
  const move = moves?.[0];
  if (moves !== null && move !== undefined) {
    const values = { move: notate(move), turns: moves.length };
    const text = `Play "${values.move}". The quickest win from here takes ${plural(values.turns, 'turn')}.`;
    return { code: 'next-move', values, text, move };
  }
  if (outcome === 'unknown') {
    return { code: 'no-win-found', values: {}, text: 'The search reached its cap without finding a win from here.' };
  }
  return {
    code: 'no-win',
    values: {},
    text: `No win remains from here. ${view.canUndo ? 'Undo, or start' : 'Start'} again.`,
  };
}

function give(view: View, tier: number): Hint | Refusal {
  const { level } = view;
  const advice = level === null ? null : stageOf(level).hints;
  if (advice === null) return NO_HINTS;
  if (view.status !== 'in-progress') return refuse('game-over', 'The game is over.');
  if (tier === 3) return { tier, ...nextMove(view) };
  const code = tier === 1 ? 'mechanic' : 'strategy';
  return { tier, code, values: { level }, text: advice[code] };
}

export const hints: Hints<View, Hint> = {
  tiers: [
    `How the level's mechanic works. Levels 2 to 11 have hints; a player needs ${HINT_FAILURES[0]} failures.`,
    `A strategy for the level, from ${HINT_FAILURES[1]} failures.`,
    `The first move of the quickest win from here, or word that none remains, from ${HINT_FAILURES[2]} failures.`,
  ],
  schema,
  give,
};

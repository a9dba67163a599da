import type { z } from 'zod';
import type { Refusal } from '../../lib/refusal.ts';
import type { Language } from '../../text/languages.ts';
import type { Hints } from '../rules.ts';
import { hintSchema } from '../schemas.ts';
import { HINT_FAILURES, MOVE_TIER, NO_HINTS } from './campaign/progress.ts';
import { stageOf } from './campaign/stages.ts';
import { messages } from './messages/index.ts';
import { moveSchema, notate } from './moves.ts';
import { solve } from './solver/search.ts';
import type { View } from './view.ts';

const schema = hintSchema.extend({ move: moveSchema.optional() }).meta({
  id: 'StealthHint',
  description:
    'Codes: `mechanic` and `strategy` (values: `level`), `next-move` (`move`, `turns`), `no-win` (`canUndo`), `no-win-found`.',
});
type Hint = z.infer<typeof schema>;

type Advice = Omit<Hint, 'tier' | 'text'>;

function nextMove(view: View): Advice {
  const { outcome, moves } = solve(view);
  const move = moves?.[0];
  if (moves !== null && move !== undefined)
    return { code: 'next-move', values: { move: notate(move), turns: moves.length }, move };
  if (outcome === 'unknown') return { code: 'no-win-found', values: {} };
  return { code: 'no-win', values: { canUndo: view.canUndo } };
}

/** A stored `no-win` may lack `canUndo`, and then it only advises starting again. */
function word({ code, values }: Advice, language?: Language): string {
  const { hint, notation } = messages.in(language);
  if (code === 'mechanic' || code === 'strategy') return stageOf(Number(values.level), language).hints?.[code] ?? '';
  if (code === 'next-move') return hint.nextMove(notation.write(String(values.move)), Number(values.turns));
  return code === 'no-win' ? hint.noWin(values.canUndo === true) : hint.noWinFound;
}

function isOffered({ level, concealed }: View): boolean {
  return !concealed && (level === null || stageOf(level).hints !== null);
}

function give(view: View, tier: number): Hint | Refusal {
  const { level } = view;
  if (!isOffered(view)) return NO_HINTS;
  if (view.status !== 'in-progress') return messages.refuse('game-over', {});
  // Nobody has written advice for a random level or a posted layout, so the solver answers every tier.
  const { move, ...advice }: Advice =
    tier === MOVE_TIER || level === null
      ? nextMove(view)
      : { code: tier === 1 ? 'mechanic' : 'strategy', values: { level } };
  return { tier, ...advice, text: word(advice), ...(move && { move }) };
}

export function tiersIn(language?: Language): [string, ...string[]] {
  const { mechanic, strategy, move } = messages.in(language).tiers;
  return [mechanic(HINT_FAILURES[0]), strategy(HINT_FAILURES[1]), move(HINT_FAILURES[2])];
}

export const hints: Hints<View, Hint> = { tiers: tiersIn(), schema, isOffered, give, word };

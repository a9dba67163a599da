import * as z from 'zod';
import { isRefusal, type Refusal } from '../../lib/refusal.ts';
import type { Applied, Configured } from '../rules.ts';
import { LEVEL_COUNT, stageOf, variantOf } from './campaign/stages.ts';
import { barsLayout, type Level, levelOf } from './layout.ts';
import { layoutSchema } from './layout-schema.ts';
import { messages } from './messages/index.ts';
import type { Move } from './moves.ts';
import { defaultPar, starsFor } from './par.ts';
import { openingOf, type Position, play } from './position.ts';

export const optionsSchema = z.strictObject({
  level: z.int().min(1).max(LEVEL_COUNT).optional().describe('The campaign level to play: 1 by default.'),
  layout: layoutSchema.optional(),
});
export type Options = z.infer<typeof optionsSchema>;

/** What the campaign says of a level. All of it is null for a posted layout. */
export interface Heading {
  readonly level: number | null;
  readonly name: string | null;
  readonly story: string | null;
  readonly teaches: string | null;
}

/** It holds the whole level, so that a change to the campaign alters no stored game. */
export interface Setup extends Heading {
  readonly layout: Level;
}

export interface State extends Heading, Pick<Level, 'par' | 'allowUndo' | 'allowPreview'> {
  readonly position: Position;
}

export function configure({ level, layout }: Options): Configured<Setup> | Refusal {
  if (layout === undefined) return campaignGame(level ?? 1);
  if (level !== undefined) return messages.refuse('invalid-request:level-and-layout', {}, 'level');
  const refusal = barsLayout(layout);
  if (refusal !== null) return refusal;
  const posted = levelOf(layout);
  const heading = { level: null, name: null, story: null, teaches: null };
  return {
    setup: { ...heading, layout: { ...posted, par: posted.par ?? defaultPar(posted) } },
    variant: 'custom',
    rigged: false,
  };
}

function campaignGame(level: number): Configured<Setup> {
  const { name, story, teaches, layout } = stageOf(level);
  return { setup: { level, name, story, teaches, layout: levelOf(layout) }, variant: variantOf(level), rigged: false };
}

export function start({ layout, ...heading }: Setup): State {
  const { par, allowUndo, allowPreview } = layout;
  return { ...heading, par, allowUndo, allowPreview, position: openingOf(layout) };
}

export function apply(state: State, move: Move): Applied<State, Move> | Refusal {
  const position = play(state.position, move);
  return isRefusal(position) ? position : { state: { ...state, position } };
}

export function forfeit(state: State): State {
  return { ...state, position: { ...state.position, status: 'lost' } };
}

/** Null unless the game is won. */
export function starsOf({ position, par }: State): number | null {
  return position.status === 'won' ? starsFor(position.turn, par) : null;
}

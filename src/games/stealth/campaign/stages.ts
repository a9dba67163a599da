import { itemAt } from '../../../lib/lists.ts';
import type { Language } from '../../../text/languages.ts';
import { messages } from '../messages/index.ts';
import { CITY_ACTS } from './city.ts';
import { PALACE_ACTS } from './palace.ts';
import type { Stage } from './stage.ts';

interface ToldStage extends Pick<Stage, 'layout'> {
  readonly act: number;
  readonly actName: string;
  readonly name: string;
  readonly story: string;
  readonly teaches: string;
  readonly hints: { readonly mechanic: string; readonly strategy: string } | null;
}

const STAGES = [...CITY_ACTS, ...PALACE_ACTS].flatMap(({ id, stages }, index) =>
  stages.map((stage) => ({ ...stage, act: index + 1, actId: id })),
);

export const LEVEL_COUNT = STAGES.length;

/** Levels count from 1. */
export function stageOf(level: number, language?: Language): ToldStage {
  const { id, act, actId, layout } = itemAt(STAGES, level - 1);
  const { acts, stages } = messages.in(language).story;
  return { layout, act, actName: acts[actId], ...stages[id] };
}

export function variantOf(level: number): string {
  return `level-${level}`;
}

import { itemAt } from '../../../lib/lists.ts';
import { CITY_ACTS } from './city.ts';
import { PALACE_ACTS } from './palace.ts';
import type { Stage } from './stage.ts';

type PlacedStage = Stage & { readonly act: number; readonly actName: string };

const STAGES: readonly PlacedStage[] = [...CITY_ACTS, ...PALACE_ACTS].flatMap(({ name, stages }, index) =>
  stages.map((stage) => ({ ...stage, act: index + 1, actName: name })),
);

export const LEVEL_COUNT = STAGES.length;

/** Levels count from 1. */
export function stageOf(level: number): PlacedStage {
  return itemAt(STAGES, level - 1);
}

export function variantOf(level: number): string {
  return `level-${level}`;
}

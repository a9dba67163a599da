import { z } from 'zod';
import { itemAt, range } from '../../../lib/lists.ts';
import { type Refusal, refuse } from '../../../lib/refusal.ts';
import { table } from '../../../text/table.ts';
import type { Campaign } from '../../rules.ts';
import { type Setup, type State, starsOf } from '../game.ts';
import { levelOf } from '../layout.ts';
import type { View } from '../view.ts';
import { LEVEL_COUNT, stageOf, variantOf } from './stages.ts';

/** The failures at which each tier of hint opens. */
export const HINT_FAILURES = [3, 5, 7] as const;
const SKIP_FAILURES = 8;

export const NO_HINTS = refuse('assist-not-allowed', `Only levels 2 to ${LEVEL_COUNT - 1} of the campaign have hints.`);

interface LevelRecord {
  readonly mark: 'completed' | 'skipped' | null;
  readonly stars: number;
  readonly fewestTurns: number | null;
  /** Games in which the player was caught, since their last win. */
  readonly failures: number;
}

/** By level number. A level that was never won, failed or skipped has no record. */
export interface Progress {
  readonly levels: Readonly<Record<string, LevelRecord>>;
}

const INITIAL: Progress = { levels: {} };

function recordOf(progress: Progress, level: number): LevelRecord {
  return progress.levels[level] ?? { mark: null, stars: 0, fewestTurns: null, failures: 0 };
}

function amended(progress: Progress, level: number, change: Partial<LevelRecord>): Progress {
  return { levels: { ...progress.levels, [level]: { ...recordOf(progress, level), ...change } } };
}

function barsLevel(progress: Progress, level: number): Refusal | null {
  if (level === 1 || [level - 1, level].some((passed) => recordOf(progress, passed).mark !== null)) return null;
  return refuse('level-locked', `Level ${level} is locked. Win or skip level ${level - 1} to open it.`);
}

function barsUntil(needed: number, failures: number, what: string): Refusal | null {
  if (failures >= needed) return null;
  return refuse('assist-not-allowed', `${what} opens at ${needed} failures on this level, and you have ${failures}.`);
}

function barsTier(progress: Progress, level: number | null, tier: number): Refusal | null {
  if (level === null || stageOf(level).hints === null) return NO_HINTS;
  return barsUntil(itemAt(HINT_FAILURES, tier - 1), recordOf(progress, level).failures, `Hint ${tier}`);
}

function barsSkip(progress: Progress, level: number): Refusal | null {
  if (level === LEVEL_COUNT) return refuse('assist-not-allowed', 'The last level cannot be skipped.');
  return barsLevel(progress, level) ?? barsUntil(SKIP_FAILURES, recordOf(progress, level).failures, 'The mercy skip');
}

function afterGame(progress: Progress, state: State): Progress {
  const { level, position } = state;
  if (level === null) return progress;
  const record = recordOf(progress, level);
  const stars = starsOf(state);
  if (stars === null)
    return position.caught === null ? progress : amended(progress, level, { failures: record.failures + 1 });
  return amended(progress, level, {
    mark: 'completed',
    stars: Math.max(record.stars, stars),
    fewestTurns: Math.min(record.fewestTurns ?? position.turn, position.turn),
    failures: 0,
  });
}

function skip(progress: Progress, level: number): { progress: Progress } | Refusal {
  if (!Number.isInteger(level) || level < 1 || level > LEVEL_COUNT) {
    return refuse('not-found', `There is no level ${level}: the campaign has levels 1 to ${LEVEL_COUNT}.`);
  }
  if (recordOf(progress, level).mark === 'completed') return { progress };
  return barsSkip(progress, level) ?? { progress: amended(progress, level, { mark: 'skipped' }) };
}

const levelSchema = z
  .object({
    level: z.int().describe('Its number, to send in a new game.'),
    variant: z.string().describe('Its name in stats and leaderboards.'),
    act: z.int().describe('From 1 to 6. Each has two levels.'),
    actName: z.string(),
    name: z.string(),
    story: z.string().describe('A line of story.'),
    teaches: z.string().describe('What is new in it.'),
    rows: z.int(),
    cols: z.int(),
    par: z.int().nullable().describe('Turns for three stars, or null for the last level.'),
    stones: z.int().describe('How many the player starts with.'),
    allowUndo: z.boolean(),
    allowPreview: z.boolean(),
    status: z.enum(['locked', 'open', 'skipped', 'completed']).describe('For a guest, always `open`.'),
    stars: z.int().describe('The most ever earned, or 0 before a win.'),
    fewestTurns: z.int().nullable().describe('The quickest win.'),
    failures: z.int().describe('Games in which the player was caught, since their last win.'),
    hintsOpen: z.int().describe('The highest tier of hint that the caller may ask for, or 0 for none.'),
    canSkip: z.boolean().describe('Whether the mercy skip would open the next level now.'),
  })
  .meta({ id: 'StealthLevel', description: "A level of the campaign, with the caller's progress." });
type Listing = z.infer<typeof levelSchema>;

function listingOf(progress: Progress | null, level: number): Listing {
  const { act, actName, name, story, teaches, layout, hints } = stageOf(level);
  const { grid, par, stones, allowUndo, allowPreview } = levelOf(layout);
  const { mark, ...record } = recordOf(progress ?? INITIAL, level);
  const tiers = HINT_FAILURES.filter((needed) => progress === null || record.failures >= needed);
  return {
    level,
    variant: variantOf(level),
    act,
    actName,
    name,
    story,
    teaches,
    rows: grid.length,
    cols: itemAt(grid, 0).length,
    par,
    stones,
    allowUndo,
    allowPreview,
    status: mark ?? (progress !== null && barsLevel(progress, level) !== null ? 'locked' : 'open'),
    ...record,
    hintsOpen: hints === null ? 0 : tiers.length,
    canSkip: progress !== null && mark === null && barsSkip(progress, level) === null,
  };
}

function text(levels: readonly Listing[]): string {
  const rows = levels.map((listing) => [
    String(listing.level),
    listing.name,
    listing.canSkip ? 'may skip' : listing.status,
    String(listing.par ?? '-'),
    String(listing.fewestTurns ?? '-'),
    '*'.repeat(listing.stars),
    String(listing.failures),
    String(listing.hintsOpen),
  ]);
  return table([['Level', 'Name', 'Status', 'Par', 'Best', 'Stars', 'Failures', 'Hints'], ...rows], 'rllrrlrr').join(
    '\n',
  );
}

export const campaign: Campaign<Setup, State, View, Progress, Listing> = {
  initial: INITIAL,
  barsGame: (progress, { level }) => (level === null ? null : barsLevel(progress, level)),
  barsHint: (progress, { level }, tier) => barsTier(progress, level, tier),
  afterGame,
  skip,
  levelSchema,
  levels: (progress) => range(LEVEL_COUNT).map((index) => listingOf(progress, index + 1)),
  text,
};

import * as z from 'zod';
import { itemAt, range, sum } from '../../../lib/lists.ts';
import type { Refusal } from '../../../lib/refusal.ts';
import { FULL } from '../../../text/compact.ts';
import type { Language } from '../../../text/languages.ts';
import { table } from '../../../text/table.ts';
import type { Campaign } from '../../rules.ts';
import { type Setup, type State, starsOf } from '../game.ts';
import { levelOf } from '../layout.ts';
import { messages } from '../messages/index.ts';
import type { View } from '../view.ts';
import { LEVEL_COUNT, stageOf, variantOf } from './stages.ts';

/** The failures at which each tier of hint opens. */
export const HINT_FAILURES = [3, 5, 7] as const;
/** The tier that gives the solver's move. */
export const MOVE_TIER = 3;
const SKIP_FAILURES = 8;
const MOST_STARS = 3;

export const NO_HINTS = messages.refuse('assist-not-allowed:no-hints', { first: 2, last: LEVEL_COUNT - 1 });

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
  /** The levels in which the solver has shown the player a move. */
  readonly spoiled?: readonly number[];
}

const INITIAL: Progress = { levels: {} };

function recordOf(progress: Progress, level: number): LevelRecord {
  return progress.levels[level] ?? { mark: null, stars: 0, fewestTurns: null, failures: 0 };
}

function amended(progress: Progress, level: number, change: Partial<LevelRecord>): Progress {
  return { ...progress, levels: { ...progress.levels, [level]: { ...recordOf(progress, level), ...change } } };
}

function barsLevel(progress: Progress, level: number): Refusal | null {
  if (level === 1 || [level - 1, level].some((passed) => recordOf(progress, passed).mark !== null)) return null;
  return messages.refuse('level-locked', { level });
}

function barsTier(progress: Progress, level: number | null, tier: number): Refusal | null {
  if (level === null) return null;
  if (stageOf(level).hints === null) return NO_HINTS;
  const needed = itemAt(HINT_FAILURES, tier - 1);
  const { failures } = recordOf(progress, level);
  return failures >= needed ? null : messages.refuse('assist-not-allowed:hint', { tier, needed, failures });
}

function barsSkip(progress: Progress, level: number): Refusal | null {
  if (level === LEVEL_COUNT) return messages.refuse('assist-not-allowed:last-level', {});
  const { failures } = recordOf(progress, level);
  const early = failures < SKIP_FAILURES;
  return (
    barsLevel(progress, level) ??
    (early ? messages.refuse('assist-not-allowed:skip', { needed: SKIP_FAILURES, failures }) : null)
  );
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
    return messages.refuse('not-found', { level, levels: LEVEL_COUNT });
  }
  if (recordOf(progress, level).mark === 'completed') return { progress };
  return barsSkip(progress, level) ?? { progress: amended(progress, level, { mark: 'skipped' }) };
}

function isSpoiled({ spoiled = [] }: Progress, level: number | null): boolean {
  return level !== null && spoiled.includes(level);
}

function afterHint(progress: Progress, { level }: View, tier: number): Progress | null {
  if (level === null || tier !== MOVE_TIER) return null;
  return { ...progress, spoiled: [...new Set([...(progress.spoiled ?? []), level])] };
}

function carryOver(stored: Progress, recounted: Progress): Progress {
  return Object.keys(stored.levels)
    .map(Number)
    .filter((level) => recordOf(stored, level).mark === 'skipped' && recordOf(recounted, level).mark === null)
    .reduce((progress, level) => amended(progress, level, { mark: 'skipped' }), {
      ...stored,
      levels: recounted.levels,
    });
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

function listingOf(progress: Progress | null, level: number, language?: Language): Listing {
  const { act, actName, name, story, teaches, layout, hints } = stageOf(level, language);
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

function text(levels: readonly Listing[], language?: Language, style = FULL): string {
  const { headings, statuses } = messages.in(language).levels;
  const { level, name, status, par, best, stars, failures, hints } = headings;
  const statusOf = (listing: Listing): string => statuses[listing.canSkip ? 'skippable' : listing.status];
  if (style.compact) {
    const brief = levels.map((listing) => [
      String(listing.level),
      listing.name,
      '*'.repeat(listing.stars) || statusOf(listing),
    ]);
    return table(brief, 'r', style).join('\n');
  }
  const rows = levels.map((listing) => [
    String(listing.level),
    listing.name,
    statusOf(listing),
    String(listing.par ?? '-'),
    String(listing.fewestTurns ?? '-'),
    '*'.repeat(listing.stars),
    String(listing.failures),
    String(listing.hintsOpen),
  ]);
  return table([[level, name, status, par, best, stars, failures, hints], ...rows], 'rllrrlrr').join('\n');
}

export const campaign: Campaign<Setup, State, View, Progress, Listing> = {
  initial: INITIAL,
  barsGame: (progress, { level }) => (level === null ? null : barsLevel(progress, level)),
  barsHint: (progress, { level }, tier) => barsTier(progress, level, tier),
  afterGame,
  spoilers: { afterHint, isSpoiled: (progress, { level }) => isSpoiled(progress, level) },
  nextLevel: ({ level, position }) =>
    position.status === 'won' && level !== null && level < LEVEL_COUNT ? { level: level + 1 } : null,
  skip,
  carryOver,
  stars: {
    // The last level cannot be won.
    most: (LEVEL_COUNT - 1) * MOST_STARS,
    total: ({ levels }) => sum(Object.values(levels).map(({ stars }) => stars)),
    ofGame: (state) => (state.level === null ? null : { level: state.level, stars: starsOf(state) ?? 0 }),
  },
  levelSchema,
  levels: (progress, language) => range(LEVEL_COUNT).map((index) => listingOf(progress, index + 1, language)),
  text,
};

// What every language's sentences are made from. Users' text in it has been through `excerpt`.

export const SKIP_REASONS = [
  'blank',
  'comment',
  'header',
  'total',
  'duplicate',
  'not-a-word',
  'too-long',
  'several-words',
  'damaged',
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];
export type SkipCounts = readonly (readonly [SkipReason, number])[];

export type ShownLine = { line: number; text: string };
/** The first few cells of a table's first row, and how many `more` there are. */
export type ShownColumns = { columns: readonly string[]; more: number };

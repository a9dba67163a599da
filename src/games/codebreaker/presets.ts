import type { Feedback } from './rating.ts';

/** The rules of one game. With a dictionary, `symbols` begins with its alphabet, so that both share their indexes. */
export interface Puzzle {
  readonly length: number;
  readonly symbols: readonly string[];
  readonly maxGuesses: number;
  readonly allowDuplicates: boolean;
  readonly feedback: Feedback;
  readonly hardMode: boolean;
  readonly dictionary: string | null;
}

export const PRESET_NAMES = ['mastermind', 'logik', 'bulls-and-cows', 'wordle', 'wordle:es', 'wordle:fr'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const CLASSIC: Puzzle = {
  length: 4,
  symbols: ['red', 'green', 'blue', 'yellow', 'orange', 'purple'],
  maxGuesses: 10,
  allowDuplicates: true,
  feedback: 'counts',
  hardMode: false,
  dictionary: null,
};

const WORDLE: Puzzle = {
  ...CLASSIC,
  length: 5,
  symbols: [...'abcdefghijklmnopqrstuvwxyz'],
  maxGuesses: 6,
  feedback: 'positions',
  dictionary: 'english',
};

export const PRESETS: Readonly<Record<PresetName, Puzzle>> = {
  mastermind: CLASSIC,
  logik: { ...CLASSIC, symbols: ['green', 'blue', 'red', 'pink', 'slate', 'yellow'], maxGuesses: 15, feedback: 'dots' },
  'bulls-and-cows': { ...CLASSIC, symbols: [...'0123456789'], allowDuplicates: false },
  wordle: WORDLE,
  'wordle:es': { ...WORDLE, symbols: [...'abcdefghijklmnñopqrstuvwxyz'], dictionary: 'spanish' },
  'wordle:fr': { ...WORDLE, dictionary: 'french' },
};

export const LIMITS = { length: 32, symbols: 1024, symbolLength: 64, guesses: 1000 } as const;

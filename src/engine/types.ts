// The engine's public types. `Of` is a kind, as in `Game<typeof codebreaker>`.
import type { Theme } from '../drawing/themes.ts';
import type { Hint as AnyHint } from '../games/schemas.ts';
import type { Language } from '../text/languages.ts';
import type { Refused } from './errors.ts';
import type { Kind, WordList } from './kind.ts';

export type MoveOf<Of extends Kind> = Parameters<Of['apply']>[2];
export type ViewOf<Of extends Kind> = ReturnType<Of['view']>;
export type ResultOf<Of extends Kind> = ReturnType<Of['result']>;
export type FiguresOf<Of extends Kind> = ReturnType<Of['scoring']['figures']>;
export type HintOf<Of extends Kind> = AnyHint & { readonly move?: MoveOf<Of> };

type FactsOf<Of extends Kind, When extends 'move' | 'end'> = 'facts' extends keyof Of
  ? ReturnType<NonNullable<Of['facts']>[When]>
  : unknown;

/** A schema with no fields gives a type that bars every other field too, so only the named ones are taken. */
type OwnOptions<Options> = {
  [Field in keyof Options as string extends Field ? never : Exclude<Field, 'dictionary'>]: Options[Field];
};

export type Opponent =
  | { readonly type: 'bot'; readonly name?: string }
  /** Another person at the same screen. */
  | { readonly type: 'player'; readonly name?: string };

export interface CommonOptions {
  /** The same seed and options give the same game, here and on a server. The default is a random one. */
  readonly seed?: string;
  /** Of every sentence: `en` (the default), `es` or `vi`. */
  readonly language?: Language;
  /** False bars hints and undo. */
  readonly assists?: boolean;
  /** The list that guesses must come from. Null takes away a preset's. */
  readonly dictionary?: WordList | null;
  /** What the board of a game of several calls seat 0. */
  readonly playerName?: string;
  /** Who takes the seats after seat 0. The default is as few as can play, and bots if the kind has them. */
  readonly opponents?: readonly Opponent[];
}

export type GameOptions<Of extends Kind> = OwnOptions<Parameters<Of['configure']>[0]> & CommonOptions;

/** What JSON cannot hold must be given again. */
export type RestoreOptions<Of extends Kind> = Pick<
  GameOptions<Of>,
  Extract<keyof GameOptions<Of>, 'dictionary' | 'language' | 'validator'>
>;

/** A game of several seats ends as `finished`, with `winners`. */
export type Status = 'in-progress' | 'won' | 'lost' | 'finished';

export interface Acting {
  /** The default is the first person's seat that may act. */
  readonly seat?: number;
  readonly language?: Language;
}

export interface Viewing {
  /** The default is 0. Null is a spectator. */
  readonly seat?: number | null;
  readonly language?: Language;
}

export interface TextOptions extends Viewing {
  /** At most 36 columns and 1,500 characters. */
  readonly compact?: boolean;
}

export interface PictureOptions extends Viewing {
  readonly theme?: Theme;
}

export interface Done<Of extends Kind> {
  readonly refused: false;
  readonly status: Status;
  /** As the seat sees the game afterwards, once any bots have answered. */
  readonly view: ViewOf<Of>;
}

interface Numbered {
  readonly seat: number;
  /** Counts the seat's own moves from 1, less any undone. A refused move has the number that it would have had. */
  readonly number: number;
}

export type MoveMade<Of extends Kind> = Done<Of> &
  Numbered &
  FactsOf<Of, 'move'> & { readonly move: MoveOf<Of>; readonly result: ResultOf<Of> };

/** `move` is as it was sent. */
export type MoveRefused<Of extends Kind> = Refused & Numbered & { readonly move: MoveOf<Of> | string };

/** `number` is that of the seat's last move. */
export type GameEnded<Of extends Kind> = Numbered & FactsOf<Of, 'end'> & { readonly view: ViewOf<Of> };

/** Each is about a person's seat. A bot's move has no event, since it may be sealed. */
export interface Events<Of extends Kind> {
  'move-made': MoveMade<Of>;
  'move-refused': MoveRefused<Of>;
  'game-won': GameEnded<Of>;
  'game-lost': GameEnded<Of>;
  'game-drawn': GameEnded<Of>;
}

export type EventOf<Of extends Kind, Type extends keyof Events<Of>> = Events<Of>[Type] & { readonly type: Type };

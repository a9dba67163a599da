import type { z } from 'zod';
import type { PictureStyle } from '../drawing/canvas.ts';
import type { Translator } from '../lib/messages.ts';
import type { Refusal } from '../lib/refusal.ts';
import type { TextStyle } from '../text/compact.ts';
import type { Language } from '../text/languages.ts';
import type { Dictionary } from './dictionary.ts';
import type { Random } from './random.ts';
import type { Hint } from './schemas.ts';

export type { PictureStyle, TextStyle };

/**
 * A kind of game: data and pure functions. Nothing here may read a clock, draw its own chance or change its arguments.
 *
 * - `Options`: the kind's own fields of a new game, as the caller sent them.
 * - `Setup`: those options with every default filled in. It is stored, and shown only in a finished game's replay.
 * - `State`: everything about a position, secrets included. It is stored as JSON and never shown.
 * - `View`: what one viewer may know. Text, pictures, results, hints and bots are made from it, so none of them can leak.
 *
 * A `language` is the reader's, and English if it is left out. It changes sentences and nothing else, and a kind may
 * ignore it. A `text` function is given what was made in the same language. Whatever is stored is in English.
 * A `text` function may also ignore its `style`: the server folds and cuts whatever is too large for a compact text.
 *
 * With no type arguments it is any kind at all, which is how the referee sees it.
 */
export interface Rules<Options = object, Setup = object, State = object, Move = object, View = object> {
  /** The `{kind}` of its routes, in kebab-case. */
  readonly name: string;
  /** Raise it when a fix changes how a stored game plays, and keep the old way for `context.version` below it. */
  readonly version: number;
  readonly about: About;
  /** For a kind with other languages: the catalogue that its refusals come from. */
  readonly messages?: Translator;
  /** For a kind with other languages: its fixed sentences in one of them. */
  describe?(language: Language): Description;
  /** The full rules as Markdown, with a `##` heading for each section. Without it, `about.rules` is served. */
  rulebook?(language: Language): string;
  /** How many sit at a game. A kind of one seat has `{ min: 1, max: 1 }`. */
  readonly seats: { readonly min: number; readonly max: number };
  /** Whether the seed can decide the puzzle. Only a one-seat game of chance has dailies. */
  readonly chance: boolean;
  /** Nothing of the puzzle shows before the first move, so a player gains nothing by swapping an untouched game. */
  readonly startsBlind?: boolean;
  /** The codes with which this kind refuses a move, each with its meaning. */
  readonly refusals: Readonly<Record<string, string>>;
  readonly schemas: {
    /** An object whose fields go beside the common ones in a new game's body. */
    readonly options: z.ZodObject & z.ZodType<Options>;
    readonly move: z.ZodType<Move>;
    readonly result: z.ZodType;
    readonly view: z.ZodType<View>;
  };
  readonly examples: { readonly options: Options; readonly move: Move };

  /** The options that make one of `about.variants`, so that its name alone starts it. The default is none. */
  optionsOf?(variant: string): Options;
  /** Options that a game may set without leaving its variant, such as a hard mode. No saved variant or daily fixes them. */
  readonly freeOptions?: readonly string[];
  /** The dictionary that must be loaded before these options can be played, if any. */
  dictionaryOf?(options: Options): string | null;
  /** Checks what the schema cannot, and fills in the defaults. */
  configure(options: Options, dictionary: Dictionary | null): Configured<Setup> | Refusal;
  /** The options that were sent, less any that fixed what chance would: for playing again after ending in `state`. */
  freshOptions?(options: Options, state: State): Options;
  /** Whether configuring these options may compute for more than a few milliseconds, and so runs in the worker pool. */
  isHeavy?(options: Options): boolean;
  start(setup: Setup, seats: number, context: Context): State;
  /** Called only while the game goes on, and for a seat in `toMove`. */
  apply(state: State, seat: number, move: Move, context: Context): Applied<State, Move> | Refusal;
  /** The seats leave by resigning or by the clock, and lose. The others play on if the rules allow it. */
  forfeit(state: State, seats: readonly number[], context: Context): State;
  /** The seats that must move: at least one while the game goes on, and none afterwards. */
  toMove(state: State): number[];
  /** Each seat's outcome, or null while the game goes on. */
  outcomes(state: State): Outcome[] | null;
  /** Whether a seat has left a game that goes on without it. */
  isOut?(state: State, seat: number): boolean;

  /** Build it field by field, never by deleting from the state. */
  view(state: State, viewer: Viewer): View;
  /** What the latest move did, from the view just after it. */
  result(view: View): unknown;
  /**
   * For a terminal, a chat or a language model, with no final line break. Pass users' text through `safeText`.
   * While a seat is empty the game has not `begun`, and nobody should be asked for a move.
   */
  text(view: View, begun?: boolean, language?: Language, style?: TextStyle): string;
  /** An SVG document that can be read 360 pixels wide. Escape users' text. Without it, the compact text is drawn. */
  picture?(view: View, style: PictureStyle): string;
  /** Reads what a person typed, ignoring case and extra spaces. English is read in every language. It never throws. */
  parse(notation: string, view: View, language?: Language): Move | Refusal;
  /** For a kind whose `parse` lets any text through: the codes with which `apply` refuses text that is no move at all. */
  readonly unreadable?: readonly string[];
  /** For a kind that takes several moves in one request: the notation of each, which `parse` reads when its turn comes. */
  split?(notation: string, language?: Language): string[] | Refusal;
  /** The inverse of `parse`. A finished game's `state` comes with a language, to tell a user's words from the kind's. */
  notate(move: Move, language?: Language, state?: State): string;
  /** The notation of some move that fits this view, to show a newcomer. The default is the first of the examples. */
  sampleMove?(view: View, language?: Language): string;

  readonly scoring: Scoring<State>;
  readonly daily?: Daily<State>;
  readonly undo?: Undo<State>;
  readonly hints?: Hints<View, Hint, State>;
  readonly analysis?: Analysis<State, Move>;
  readonly bots?: Bots<View, Move>;
  readonly preview?: Preview<View, Move>;
  readonly history?: History<State>;
  readonly campaign?: Campaign<Setup, State, View>;
  readonly tools?: readonly Tool[];
  /**
   * For a kind outside the registry: the URL of a module that exports it, so that workers can load it.
   * Without one, its hints, analysis and tools run on the main thread.
   */
  readonly module?: string;
}

export interface About {
  readonly title: string;
  /** The rules in a paragraph. */
  readonly rules: string;
  readonly credit: string;
  /** The first is the default. */
  readonly variants: readonly [Variant, ...Variant[]];
  readonly notation: { readonly description: string; readonly examples: readonly [string, ...string[]] };
}

/** Translations of `about`, `hints.tiers`, `bots.roster`, `scoring.order` and `scoring.histogram`. */
export interface Description {
  readonly about: About;
  readonly tiers?: readonly string[];
  readonly roster?: readonly Variant[];
  readonly order?: string;
  readonly histogram?: string | null;
}

export interface Variant {
  readonly name: string;
  readonly description: string;
}

export interface Configured<Setup> {
  readonly setup: Setup;
  /** One of `about.variants`, or `custom`. */
  readonly variant: string;
  /** The caller fixed what chance would have: a secret or a deck. Such a game is neither ranked nor a daily. */
  readonly rigged: boolean;
  /** False where, in a kind with `chance`, these options leave nothing to the seed. They have no daily and no round. */
  readonly chance?: boolean;
  /** False where a result proves nothing, as when the same moves always win. Only an app may then rank the game. */
  readonly ranked?: false;
}

export interface Context {
  /** Drawn from the game's seed, with a stream of its own for each turn. */
  readonly random: Random;
  /** The time of the move, in ISO 8601: for the record only. */
  readonly at: string;
  /** The rules version with which the game began. */
  readonly version: number;
  readonly dictionary: Dictionary | null;
}

export interface Applied<State, Move> {
  readonly state: State;
  /** The move as the ledger should keep it, where that differs from how it was sent. */
  readonly move?: Move;
  /** The move is held unseen until other seats have moved: the position has not changed. */
  readonly sealed?: boolean;
}

export type Outcome = 'won' | 'lost' | 'drawn';

export interface Viewer {
  /** Null for a spectator: an app, a challenge's maker, or a public channel. */
  readonly seat: number | null;
  /** Others may yet play this same puzzle: show how it is going, but no move or secret that would spoil it. */
  readonly concealed: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Which daily this is, if it is one. A view's `share`, its result as a string with no spoiler, should name it. */
  readonly daily?: { readonly variant: string; readonly number: number } | undefined;
  readonly language?: Language | undefined;
  readonly names?: Names | undefined;
  /** It ended with a seat still empty. Every seat has then been made to forfeit, which the view need not tell. */
  readonly calledOff?: boolean;
}

/** By seat, in a game of several: what to call whoever sits there, or null. Each is short, and has been through `safeText`. */
export type Names = readonly (string | null)[];

/** Finished games, counted. */
export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** How many games ended with each score. */
  readonly scores: Readonly<Record<string, number>>;
  /** The sum of `Scoring.points`. It may be left out while it is 0. */
  readonly points?: number | undefined;
}

export interface Scoring<State, Figures = object> {
  /** The integer that a finished game adds to `Tally.scores` for this seat, if any. */
  score(state: State, seat: number): number | null;
  /** The integer that it adds to `Tally.points`. With this, stats and leaderboard items have `points`. */
  points?(state: State, seat: number): number;
  /** The kind's own fields of stats and of leaderboard items, beside the counts and streaks that every kind has. */
  readonly schema: z.ZodObject & z.ZodType<Figures>;
  figures(tally: Tally): Figures;
  /** Those figures for a text table, as pairs of label and value. */
  columns(figures: Figures, language?: Language): [string, string][];
  /** The heading of the histogram of scores, or null for none. */
  readonly histogram: string | null;
  /** The leaderboard's order, in a sentence. */
  readonly order: string;
  /**
   * A player's place on a leaderboard: higher is better, the second number breaks ties, and null keeps them off it.
   * `glicko` ranks by a Glicko-2 rating from games between people instead.
   */
  readonly standing: 'glicko' | ((tally: Tally) => [number, number] | null);
}

/** What a kind may add to its dailies. Each function is given the state in which the day's games begin. */
export interface Daily<State> {
  /** The variant of a daily that names none. The default is the first of `about.variants`. */
  readonly variant?: string;
  /** The variants that have a daily, where some have none. */
  readonly variants?: readonly string[];
  /** What must not come again until every other has. The default is the whole state. A hash of it is stored. */
  answer?(state: State): string;
  /** What a picture calls a variant's puzzle, such as "Wordle". The default is the kind's title. */
  title?(variant: string, language?: Language): string;
  /** Options that are added when the app sets a date's puzzle. */
  readonly whenChosen?: object;
  /** Shown with the day's results, once nobody can play it. */
  solution?(state: State, language?: Language): string;
}

/** For kinds of one seat. The referee keeps the earlier positions. */
export interface Undo<State> {
  /** How many moves may be taken back: 0 where this game bars it, Infinity for all. */
  depth(state: State): number;
  /** Whether a game that used undo still counts in stats and leaderboards. */
  readonly counts: boolean;
  /** Where some games are an exception to `counts`: whether this one does. */
  countsIn?(state: State): boolean;
}

/** Runs in the worker pool, so it must stop within a budget of work. The same view gives the same hint. */
export interface Hints<View, Given extends Hint = Hint, State = unknown> {
  /** What each tier gives, from tier 1, which is the default. */
  readonly tiers: readonly [string, ...string[]];
  readonly schema: z.ZodType<Given>;
  /** The codes with which it refuses, beside `assist-not-allowed`, each with its meaning. */
  readonly refusals?: Readonly<Record<string, string>>;
  /** False where `give` would refuse every tier, so that no board offers a hint. It runs on the main thread. */
  isOffered?(view: View): boolean;
  /** Refuses every hint of a game in which `give`, from the view alone, would be wrong. It runs on the main thread. */
  bars?(state: State, dictionary: Dictionary | null): Refusal | null;
  give(view: View, tier: number, dictionary: Dictionary | null): Given | Refusal;
  /** The `text` of a hint that `give` made, from its other fields. It may have been stored by an earlier version. */
  word?(hint: Given, language: Language): string;
}

/** A finished game as it stands after any undo. `moves[i]` led from `states[i]` to `states[i + 1]`. */
export interface Line<State, Move> {
  readonly states: readonly State[];
  readonly moves: readonly Move[];
  /** The last of `states`, or what a forfeit made of it. */
  readonly final: State;
}

/** Runs in the worker pool, so it must stop within a budget of work. */
export interface Analysis<State, Move, Report = object> {
  readonly schema: z.ZodType<Report>;
  analyse(line: Line<State, Move>, dictionary: Dictionary | null, language?: Language): Report | Refusal;
  text(report: Report, language?: Language, style?: TextStyle): string;
}

/** Runs on the main thread, so a decision may take a few milliseconds at most. */
export interface Bots<View, Move> {
  /** The first is the default. */
  readonly roster: readonly [Variant, ...Variant[]];
  /** Always a legal move. */
  decide(view: View, name: string, random: Random): Move;
}

/** What a move would do, as far as its maker can know. */
export interface Preview<View, Move, Report = object> {
  readonly schema: z.ZodType<Report>;
  preview(view: View, move: Move, language?: Language): Report | Refusal;
  text(report: Report, language?: Language, style?: TextStyle): string;
}

/** For a kind whose state keeps only its latest turns. The referee replays the ledger to tell the older ones. */
export interface History<State, Chapter = object> {
  readonly schema: z.ZodType<Chapter>;
  /** What one step added, as `seat` may know it. Once the game is `over`, nothing need be hidden. */
  chapters(
    before: State,
    after: State,
    viewer: Pick<Viewer, 'seat' | 'language' | 'names'> & { readonly over: boolean },
  ): Chapter[];
  text(chapters: readonly Chapter[], language?: Language, style?: TextStyle, names?: Names): string;
}

/** Levels, and a player's progress through them: JSON that outlasts a game. Guests have none, and pass every gate. */
export interface Campaign<Setup, State, View, Progress = object, Level = object> {
  readonly initial: Progress;
  /** Why this player may not start this game, if so. */
  barsGame(progress: Progress, setup: Setup): Refusal | null;
  /** Why this player may not have this hint, if so. */
  barsHint(progress: Progress, view: View, tier: number): Refusal | null;
  /** The progress after a game that has just ended in `state`. */
  afterGame(progress: Progress, state: State): Progress;
  /** Where hints can give a level's moves away. The player's games of a spoiled level are unranked from then on. */
  readonly spoilers?: {
    /** The progress after this hint, or null if it spoils nothing. */
    afterHint(progress: Progress, view: View, tier: number): Progress | null;
    isSpoiled(progress: Progress, setup: Setup): boolean;
  };
  /** The options of the level to offer after a game that ended in `state`, if there is one. */
  nextLevel?(state: State): object | null;
  skip(progress: Progress, level: number): { readonly progress: Progress } | Refusal;
  /**
   * Gives `recounted`, which was made from games alone, whatever else `stored` holds, such as skips. Without it,
   * neither a void nor a recount changes anyone's progress.
   */
  carryOver?(stored: Progress, recounted: Progress): Progress;
  /** For a campaign that awards stars. Profiles then show them, and `variant=campaign` is a leaderboard by them. */
  readonly stars?: {
    /** How many there are to earn. */
    readonly most: number;
    total(progress: Progress): number;
    /** Null for a finished game that is of no level. */
    ofGame(state: State): LevelResult | null;
  };
  readonly levelSchema: z.ZodType<Level>;
  /** Every level, from level 1. */
  levels(progress: Progress | null, language?: Language): Level[];
  text(levels: readonly Level[], language?: Language, style?: TextStyle): string;
}

/** The stars that one game earned, which are 0 for a loss. Only a level's best game counts. */
export interface LevelResult {
  readonly level: number;
  readonly stars: number;
}

/** From a heavy tool with more to do. It is run again with `progress`, plain data, once others have had a turn. */
export interface Unfinished<Progress = unknown> {
  readonly unfinished: true;
  readonly progress: Progress;
}

/** A route beside the games that stores nothing: `POST /v1/{kind}/{name}`, or `GET` if it takes no input. */
export interface Tool<Input = unknown, Output = object, Progress = unknown> {
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly input: { readonly schema: z.ZodType<Input>; readonly example: Input } | null;
  readonly output: z.ZodType<Output>;
  /** Whether it may compute for more than a few milliseconds, and so runs in the worker pool. */
  readonly heavy: boolean;
  /** The codes with which it refuses, beside `invalid-request`, each with its meaning. */
  readonly refusals?: Readonly<Record<string, string>>;
  dictionaryOf?(input: Input): string | null;
  /** One call should take under a second or two. The example must end in one. */
  run(
    input: Input,
    dictionary: Dictionary | null,
    language?: Language,
    progress?: Progress,
  ): Output | Refusal | Unfinished<Progress>;
  text(output: Output, language?: Language, style?: TextStyle): string;
}

import type { Outcome } from '../games/rules.ts';
import { wordHint } from '../games/wording.ts';
import { copyOf } from '../lib/copy.ts';
import type { Refusal } from '../lib/refusal.ts';
import { messages } from '../messages/core.ts';
import { Problem, unlessRefused } from '../messages/problem.ts';
import { earned } from '../stats/counts.ts';
import { compacted } from '../text/compact.ts';
import { closestLanguage, LANGUAGES, type Language } from '../text/languages.ts';
import { orRefused, orThrown, type Refused } from './errors.ts';
import type { Kind, Validator } from './kind.ts';
import { Listeners } from './listeners.ts';
import { type SavedGame, type Seat, savedGame } from './saved.ts';
import type { Session } from './session.ts';
import type {
  Acting,
  Done,
  EventOf,
  Events,
  HintOf,
  MoveMade,
  MoveOf,
  MoveRefused,
  PictureOptions,
  Status,
  TextOptions,
  Viewing,
  ViewOf,
} from './types.ts';
import { countsAfterUndo } from './undo.ts';

/** A browser names its language as `es-MX`, which `es` serves. A kind with no catalogue may know a tag that none lists. */
export function spokenBy({ messages: own }: Kind, tag: string): Language {
  return closestLanguage(tag, [...(own?.languages ?? []), ...LANGUAGES]) ?? tag;
}

/** A game in this process. `createGame` and `restoreGame` make one. */
export class Game<Of extends Kind = Kind> {
  readonly #session: Session;
  readonly #language: Language;
  readonly #validator: Validator | undefined;
  readonly #listeners = new Listeners();

  constructor(session: Session, language: Language, validator: Validator | undefined) {
    this.#session = session;
    this.#language = spokenBy(session.kind, language);
    this.#validator = validator;
  }

  /** The kind's name. */
  get kind(): string {
    return this.#session.kind.name;
  }

  get variant(): string {
    return this.#session.beginning.variant;
  }

  /** It gives away every secret. */
  get seed(): string {
    return this.#session.beginning.seed;
  }

  get seats(): readonly Seat[] {
    return copyOf(this.#session.beginning.seats);
  }

  get status(): Status {
    const { outcomes } = this.#session;
    if (outcomes === null) return 'in-progress';
    if (outcomes.length > 1) return 'finished';
    return outcomes[0] === 'won' ? 'won' : 'lost';
  }

  /** The seats that must move. */
  get waitingOn(): number[] {
    return [...this.#session.waitingOn];
  }

  get winners(): number[] {
    return this.#session.outcomes?.flatMap((outcome, seat) => (outcome === 'won' ? seat : [])) ?? [];
  }

  /** How the game ended for a seat, or null while it goes on. It is not `counted` if its kind bars that after an undo. */
  ending(seat = 0): { outcome: Outcome; score: number | null; points: number; counted: boolean } | null {
    const { kind, state, outcomes, entries } = this.#session;
    const outcome = outcomes?.[seat];
    if (outcome === undefined) return null;
    const counted = countsAfterUndo(kind.undo, state) || !entries.some(({ type }) => type === 'undo');
    return { outcome, ...earned(kind.scoring, state, seat), counted };
  }

  /** Takes a move, or its notation as a person would type it. A refusal is returned, and changes nothing. */
  move(move: MoveOf<Of> | string, acting: Acting = {}): MoveMade<Of> | MoveRefused<Of> {
    const session = this.#session;
    const { kind } = session;
    const { seat = this.#actor() } = acting;
    const language = this.#languageOf(acting);
    const numbered = { seat, number: session.movesOf(seat) + 1 };
    const validator = this.#validator;
    const check = validator && ((view: object): Refusal | null => kind.validate?.(view, validator, language) ?? null);
    const at = new Date().toISOString();
    const entry = orRefused({ language, messages: kind.messages }, () =>
      session.enter({ type: 'move', seat, move: session.read(seat, move, language), at }, check),
    );
    if ('refused' in entry) {
      const refused = { ...entry, ...numbered, move };
      this.#listeners.emit([{ type: 'move-refused', ...refused }]);
      return refused;
    }
    session.letBotsMove(at);
    const done = this.#done(seat, language);
    const { view } = done;
    const kept = 'move' in entry ? copyOf(entry.move) : move;
    const made = { ...done, ...numbered, ...kind.facts?.move(view), move: kept, result: kind.result(view) };
    this.#listeners.emit([{ type: 'move-made', ...made }, ...this.#endings(language)]);
    // The session plays `Of`, but has forgotten its types.
    return made as MoveMade<Of>;
  }

  undo(acting: Acting = {}): Done<Of> | Refused {
    return this.#act('undo', acting);
  }

  redo(acting: Acting = {}): Done<Of> | Refused {
    return this.#act('redo', acting);
  }

  resign(acting: Acting = {}): Done<Of> | Refused {
    return this.#act('resign', acting);
  }

  /** It runs the kind's solver on this thread. */
  hint(tier = 1, acting: Acting = {}): (HintOf<Of> & { readonly refused: false }) | Refused {
    const session = this.#session;
    const { kind, beginning, dictionary } = session;
    const { seat = this.#actor() } = acting;
    const language = this.#languageOf(acting);
    return orRefused({ language, messages: kind.messages }, () => {
      session.requireTurn(seat);
      const hints = beginning.assists ? kind.hints : undefined;
      if (hints === undefined) throw new Problem(messages.refuse('assist-not-allowed:hints', {}));
      if (hints.tiers[tier - 1] === undefined) {
        throw new Problem(messages.refuse('invalid-request:range', { least: 1, most: hints.tiers.length }, 'tier'));
      }
      unlessRefused(hints.bars?.(session.state, dictionary));
      const hint = unlessRefused(hints.give(session.view(seat), tier, dictionary));
      return { ...wordHint(kind, hint, language), refused: false };
    });
  }

  /** What a seat may know. It is the `state` of the server's game. */
  view(viewing: Viewing = {}): ViewOf<Of> {
    const { seat = 0 } = viewing;
    const language = this.#languageOf(viewing);
    if (seat !== null) orThrown({ language }, () => this.#session.requireSeat(seat));
    // The session plays `Of`, but has forgotten its types.
    return copyOf(this.#session.view(seat, language)) as ViewOf<Of>;
  }

  /** The board, for a terminal or a chat. */
  text(options: TextOptions = {}): string {
    const { compact = false } = options;
    const language = this.#languageOf(options);
    const text = this.#session.kind.text(this.view(options), true, language, { compact });
    return compact ? compacted(text, messages.in(language).pictures.leftOut) : text;
  }

  /** The board as an SVG document, or null if the kind draws none. */
  picture(options: PictureOptions = {}): string | null {
    const { theme = 'light' } = options;
    const language = this.#languageOf(options);
    return this.#session.kind.picture?.(this.view(options), { theme, language, begun: true }) ?? null;
  }

  /** Calls `listener` after each such event, before the call that caused it returns. Gives a function that unsubscribes. */
  on<Type extends keyof Events<Of>>(type: Type, listener: (event: EventOf<Of, Type>) => void): () => void {
    // A listener is only ever given events of its own type.
    return this.#listeners.add(type, listener as (event: object) => void);
  }

  /** All that `restoreGame` needs. It gives away every secret. */
  toJSON(): SavedGame {
    const { beginning, entries } = this.#session;
    return savedGame({ ...beginning, language: this.#language }, entries);
  }

  #languageOf({ language }: Viewing): Language {
    return language ? spokenBy(this.#session.kind, language) : this.#language;
  }

  #people(): number[] {
    return this.#session.beginning.seats.flatMap(({ type }, seat) => (type === 'player' ? seat : []));
  }

  #actor(): number {
    const { waitingOn } = this.#session;
    return this.#people().find((seat) => waitingOn.includes(seat)) ?? 0;
  }

  #act(type: 'undo' | 'redo' | 'resign', acting: Acting): Done<Of> | Refused {
    const session = this.#session;
    const { seat = this.#actor() } = acting;
    const language = this.#languageOf(acting);
    const at = new Date().toISOString();
    const entry = orRefused({ language, messages: session.kind.messages }, () => session.enter({ type, seat, at }));
    if ('refused' in entry) return entry;
    session.letBotsMove(at);
    const done = this.#done(seat, language);
    this.#listeners.emit(this.#endings(language));
    return done;
  }

  #done(seat: number, language: Language): Done<Of> {
    return { refused: false, status: this.status, view: this.view({ seat, language }) };
  }

  #endings(language: Language): { type: string }[] {
    const session = this.#session;
    const { outcomes, kind } = session;
    if (outcomes === null) return [];
    return this.#people().map((seat) => {
      const view = this.view({ seat, language });
      return { type: `game-${outcomes[seat]}`, seat, number: session.movesOf(seat), ...kind.facts?.end(view), view };
    });
  }
}

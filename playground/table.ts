// The game on the screen, of any kind. Requests take turns, so that quick keys are all played, in order.
import { isRefusal, player, type Schemas, sentenceOf, UmpireError } from './api.ts';
import { recall, remember } from './memory.ts';
import { redraw } from './screen.ts';
import type { Standing } from './standing.ts';

type Game = Schemas['GameSummary'] & { text: string };

export interface Calls<Played> {
  /** The game to start for someone who has none. */
  first(): Promise<Played>;
  read(game: { id: string }): Promise<Played>;
  standing(variant: string): Promise<Standing>;
  /** Told of each new game or position. */
  changed?(game: Played, before: Played | null): void;
}

/** A table as the page sees it, whatever is played there. */
export interface Sitting {
  readonly game: Game | null;
  readonly standing: Standing | null;
  readonly busy: boolean;
  /** Why the latest request failed. */
  trouble: string | null;
  /** Why the server will not serve this caller at all. */
  readonly barred: string | null;
  resume(): void;
  leave(): void;
}

export const isOver = (game: Game): boolean => game.finishedAt !== null;

export class Table<Played extends Game, Hint = never, Analysis = never> implements Sitting {
  game: Played | null = null;
  hint: Hint | null = null;
  analysis: Analysis | null = null;
  standing: Standing | null = null;
  trouble: string | null = null;
  barred: string | null = null;

  readonly #calls: Calls<Played>;
  readonly #memory: string;
  readonly #leaving = new AbortController();
  #queue = Promise.resolve();
  #waiting = 0;

  constructor(kind: string, calls: Calls<Played>) {
    this.#calls = calls;
    this.#memory = `${kind} game of ${player?.id ?? 'a guest'}`;
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** Aborted once another screen is shown. */
  get signal(): AbortSignal {
    return this.#leaving.signal;
  }

  leave(): void {
    this.#leaving.abort();
  }

  /** Goes back to the game that was being played here, or starts one if the server no longer has it. */
  resume(): void {
    const { first, read } = this.#calls;
    const id = recall(this.#memory);
    this.begin(() =>
      id === null
        ? first()
        : read({ id }).catch((error) => (isRefusal(error, 'not-found') ? first() : Promise.reject(error))),
    );
  }

  begin(call: () => Promise<Played>): void {
    this.trouble = null;
    this.run(async () => this.#show(await call()));
  }

  /** `call` is given the game as it is when its turn comes, and is dropped if that is over. */
  play(call: (game: Played) => Promise<Played>): void {
    this.trouble = null;
    this.run(async () => {
      if (this.game && !isOver(this.game)) this.#show(await call(this.game));
    });
  }

  ask(call: (game: Played) => Promise<void>): void {
    this.trouble = null;
    this.run(async () => {
      if (this.game) await call(this.game);
    });
  }

  refresh(): void {
    this.run(async () => {
      if (this.game) this.#show(await this.#calls.read(this.game));
    });
  }

  run(task: () => Promise<void>): void {
    this.#waiting++;
    redraw();
    this.#queue = this.#queue
      .then(() => (this.signal.aborted ? undefined : task()))
      .catch((error: unknown) => this.fail(error))
      .finally(() => {
        this.#waiting--;
        redraw();
      });
  }

  fail(error: unknown): void {
    if (!(error instanceof UmpireError)) console.error(error);
    if (isRefusal(error, 'unauthorized')) this.barred = sentenceOf(error);
    else if (isRefusal(error, 'stale-step') || isRefusal(error, 'game-over')) {
      this.trouble = 'This game had moved on in another window. Here it is as it stands.';
      this.refresh();
    } else this.trouble = sentenceOf(error);
    redraw();
  }

  #show(game: Played): void {
    const before = this.game;
    this.game = game;
    if (this.signal.aborted || (before?.id === game.id && before.step === game.step)) return;
    remember(this.#memory, game.id);
    this.hint = null;
    this.analysis = null;
    this.#calls.changed?.(game, before);
    if (before?.variant !== game.variant || isOver(game)) {
      this.run(async () => {
        this.standing = await this.#calls.standing(game.variant);
      });
    }
  }
}

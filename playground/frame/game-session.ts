// One game while it is on the screen. Its requests take turns, so replies cannot overtake each other.
import { UmpireError } from '../../src/client/index.ts';
import { pause } from '../../src/client/retry.ts';
import { follow, PAUSE_AFTER_REFUSAL_MS } from './follow.ts';
import { words } from './messages/index.ts';
import { notice, report } from './notice.ts';
import { atKind, type Call, isRefusal, type RequestOptions, request } from './request.ts';
import { Store } from './store.ts';
import { type AnyGame, isOver, isShared, type KindTypes } from './types.ts';

export interface SessionState {
  readonly game: AnyGame | null;
  /** Why the game cannot be shown. */
  readonly error: unknown;
  /** How many actions are in flight or queued. */
  readonly actions: number;
  /** The move that has been sent and not answered. */
  readonly pending: object | null;
  /** For the present step. */
  readonly hint: KindTypes['hint'] | null;
}

export interface ActionOptions {
  /** Waits for the action in flight. Otherwise an action is dropped while there is one. */
  readonly queue?: boolean;
}

export type Send = <Data>(call: Call<Data>) => Promise<Data>;

/** Given the game as it is when its turn comes. Null means that there was nothing to do. */
export type Action = (game: AnyGame, send: Send) => Promise<Partial<SessionState> | null>;

export class GameSession {
  readonly state: Store<SessionState>;
  readonly #name: { kind: string; id: string };
  readonly #leaving = new AbortController();
  #turns: Promise<unknown> = Promise.resolve();
  /** An action that was queued before a failure was meant for a position that may never come. */
  #failures = 0;
  #isStalled = false;
  #isRefreshDue = false;
  #following: AbortController | null = null;

  constructor(kind: string, id: string, game: AnyGame | null) {
    this.#name = { kind, id };
    this.state = new Store<SessionState>({ game, error: undefined, actions: 0, pending: null, hint: null });
  }

  open(): void {
    if (this.state.value.game === null) this.refresh();
    else this.update({});
  }

  close(): void {
    this.#leaving.abort();
  }

  /** Reads the game again. Several calls in a row make one request. */
  refresh(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    this.#inTurn(async () => {
      this.#isRefreshDue = false;
      try {
        const game = await this.#request((api) => api.GET('/v1/{kind}/games/{id}', atKind(this.#name)));
        this.update({ game, error: undefined });
      } catch (error) {
        const isLost = isRefusal(error, 'not-found') || isRefusal(error, 'unauthorized');
        if (isLost || this.state.value.game === null) return this.update({ game: null, error });
        report(error);
        pause(PAUSE_AFTER_REFUSAL_MS, this.#leaving.signal).then(() => this.#leaving.signal.aborted || this.refresh());
      }
    });
  }

  /** True once the server has taken it. False if it was refused, which is reported, or dropped. */
  async act(action: Action, { queue = false }: ActionOptions = {}): Promise<boolean> {
    const { actions } = this.state.value;
    if (this.#isStalled || (actions > 0 && !queue)) return false;
    const failures = this.#failures;
    notice.set(null);
    this.update({ actions: actions + 1 });
    return this.#inTurn(async () => {
      const { game } = this.state.value;
      const isWanted = game !== null && !isOver(game) && failures === this.#failures;
      const changes = isWanted ? await this.#attempt(action, game) : null;
      this.update({ ...changes, pending: null, actions: this.state.value.actions - 1 });
      return changes !== null;
    });
  }

  update(changes: Partial<SessionState>): void {
    const before = this.state.value;
    const { game } = { ...before, ...changes };
    const hint = game?.step === before.game?.step ? before.hint : null;
    this.state.set({ ...before, hint, ...changes });
    this.#follow(game !== null && !isOver(game) && isShared(game));
  }

  async #attempt(action: Action, game: AnyGame): Promise<Partial<SessionState> | null> {
    const onOutage = (): void => {
      this.#isStalled = true;
      this.#failures++;
    };
    try {
      return await action(game, (call) => this.#request(call, { onOutage }));
    } catch (error) {
      this.#failures++;
      if (isRefusal(error, 'stale-step')) notice.set(words().network.movedOn);
      else report(error);
      // Only a move that breaks the rules is sure to have left the game as it is shown.
      if (!isRuleBreach(error)) this.refresh();
      return null;
    } finally {
      // The reply to a repeated request is the game as it was at the first.
      if (this.#isStalled) this.refresh();
      this.#isStalled = false;
    }
  }

  #follow(isWanted: boolean): void {
    if (isWanted === (this.#following !== null)) return;
    this.#following?.abort();
    this.#following = isWanted ? new AbortController() : null;
    if (this.#following === null) return;
    follow(this.#name.id, AbortSignal.any([this.#following.signal, this.#leaving.signal]), () => this.refresh());
  }

  #request<Data>(call: Call<Data>, options: RequestOptions = {}): Promise<Data> {
    return request(call, { ...options, signal: this.#leaving.signal });
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#turns.then(task);
    this.#turns = result.catch(reportError);
    return result;
  }
}

const isRuleBreach = (error: unknown): boolean => error instanceof UmpireError && error.status === 422;

import { setTimeout } from 'node:timers/promises';
import type { Entry } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Rules } from '../games/rules.ts';
import type { Clock } from '../lib/calendar.ts';
import { ID_PATTERN } from '../lib/ids.ts';
import { KeyedQueue } from '../lib/keyed-queue.ts';
import { itemAt } from '../lib/lists.ts';
import { Problem } from '../lib/problem.ts';
import { whenIdle } from '../lib/turns.ts';
import { advance, type Step } from './apply-entry.ts';
import { botSteps } from './bots.ts';
import type { Table } from './loaded-rules.ts';
import { replayed } from './replay.ts';
import type { GameStore } from './store/game-store.ts';
import type { Receipt } from './writes.ts';

/** Names a request that must take effect once, however often it is sent. */
export interface Ticket {
  readonly appId: string;
  readonly key: string;
  readonly request: string;
}

/** The game after a request, and whatever else its reply holds. */
export interface Done {
  readonly game: Game;
  readonly extra: object | null;
}

/** Is shown the game that is being committed, and so may yet come to nothing. It must not throw. */
export type Meanwhile = (game: Game) => unknown;

/** What a request wants of a game: an entry for its ledger, or none if it is content as things stand. */
export interface Ruling {
  readonly entry: Entry | null;
  readonly extra?: object | null;
  readonly meanwhile?: Meanwhile | undefined;
}

export type Decide = (game: Game, table: Table) => Ruling | Promise<Ruling>;

const MOST_CONFLICTS = 100;

export const noSuchGame = (): Problem =>
  new Problem('not-found', 'There is no such game, or it is not yours to see. Check the id, the kind and your token.');

/** Where entries are put into games: each exactly once, in order, and only after any clock that ran out. */
export class Desk {
  readonly #store: GameStore;
  readonly #kinds: ReadonlyMap<string, Rules>;
  readonly #dictionaries: Dictionaries;
  readonly #now: Clock;
  readonly #queue = new KeyedQueue();

  constructor(store: GameStore, kinds: ReadonlyMap<string, Rules>, dictionaries: Dictionaries, now: Clock) {
    this.#store = store;
    this.#kinds = kinds;
    this.#dictionaries = dictionaries;
    this.#now = now;
  }

  async tableOf(game: Game): Promise<Table> {
    const rules = this.#kinds.get(game.kind);
    if (rules === undefined) throw noSuchGame();
    if (game.rulesVersion > rules.version) throw new Problem('unavailable', 'This game needs a newer server.');
    return {
      rules,
      dictionary: game.dictionaryId === null ? null : await this.#dictionaries.pinned(game.dictionaryId),
    };
  }

  /** The game as it is now. A clock that has run out takes effect first, whether or not a sweep has come by. */
  async read(id: string): Promise<Game> {
    const game = await this.#stored(id);
    return isLate(game, this.#now()) ? (await this.act(id, null, () => ({ entry: null }))).game : game;
  }

  async steps(game: Game, version = game.version): Promise<Step[]> {
    return replayed(await this.tableOf(game), game, await this.#store.ledger(game.id, version));
  }

  /** Decides on the game and commits the ruling. On a conflict it reads again and decides again. */
  act(id: string, ticket: Ticket | null, decide: Decide, guessFirst = false): Promise<Done> {
    return this.#queue.run(id, async () => {
      const guess = guessFirst ? this.#store.guess(id) : undefined;
      try {
        const lucky = guess && (await this.#attempt(guess, ticket, decide));
        if (lucky) return lucky;
      } catch (error) {
        // A refusal of a guessed game proves nothing, since the guess may be stale.
        if (!(error instanceof Problem)) throw error;
      }
      return this.persist(ticket, async () => this.#attempt(await this.#stored(id), ticket, decide));
    });
  }

  /**
   * Tries until an attempt gives a result. The ticket is looked up only when one fails, which saves first-time requests
   * a query and is safe because the write itself refuses a used ticket.
   */
  async persist(ticket: Ticket | null, attempt: () => Promise<Done | null>): Promise<Done> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const done = (await this.unlessRepeat(ticket, attempt)) ?? (await this.firstReply(ticket));
      if (done !== null) return done;
      if (conflicts > 1) await setTimeout(Math.random() * conflicts);
    }
    throw new Problem('unavailable', 'This game is too busy just now. Try again.');
  }

  /** A refusal may be only the trace of the request's own earlier success, such as `game-over` after a winning move. */
  async unlessRepeat<Result>(ticket: Ticket | null, work: () => Promise<Result>): Promise<Result | Done> {
    try {
      return await work();
    } catch (error) {
      const first = error instanceof Problem ? await this.firstReply(ticket) : null;
      if (first === null) throw error;
      return first;
    }
  }

  /** Commits a new game. Null means a conflict. */
  begin(table: Table, opening: Step, ticket: Ticket | null): Promise<Done | null> {
    return this.#commit(table, null, opening, ticket);
  }

  /** Commits a step together with the bots' answers to it. */
  async #commit(
    table: Table,
    before: Game | null,
    step: Step,
    ticket: Ticket | null,
    { extra = null, meanwhile }: Omit<Ruling, 'entry'> = {},
  ): Promise<Done | null> {
    const steps = table.rules.bots === undefined ? [step] : [step, ...(await botSteps(table, step.game))];
    const { game } = itemAt(steps, steps.length - 1);
    const committing = this.#store.commit({
      before,
      game,
      steps,
      receipt: receiptOf(ticket, extra),
      at: game.activeAt,
    });
    if (meanwhile !== undefined) whenIdle(() => meanwhile(game));
    return (await committing) ? { game, extra } : null;
  }

  async #attempt(stored: Game, ticket: Ticket | null, decide: Decide): Promise<Done | null> {
    const table = await this.tableOf(stored);
    const at = this.#now();
    let game = stored;
    if (isLate(game, at)) {
      const timeout = advance(table, game, { type: 'leave', seats: game.waitingOn, reason: 'timeout' }, at);
      const timedOut = await this.#commit(table, game, timeout, null);
      if (timedOut === null) return null;
      game = timedOut.game;
    }
    const ruling = await decide(game, table);
    const { entry, extra = null } = ruling;
    if (entry !== null) return await this.#commit(table, game, advance(table, game, entry, at), ticket, ruling);
    const noted =
      ticket === null ||
      (await this.#store.commit({ before: game, game, steps: [], receipt: receiptOf(ticket, extra), at }));
    return noted ? { game, extra } : null;
  }

  async #stored(id: string): Promise<Game> {
    const game = ID_PATTERN.test(id) ? await this.#store.read(id) : undefined;
    if (game === undefined) throw noSuchGame();
    return game;
  }

  /** What a request under this ticket has already done, if anything. */
  async firstReply(ticket: Ticket | null): Promise<Done | null> {
    const receipt = ticket && (await this.#store.receipt(ticket.appId, ticket.key));
    if (!receipt) return null;
    if (receipt.request !== ticket.request) {
      throw new Problem('idempotency-key-reused', 'That Idempotency-Key was already used for a different request.');
    }
    const game = await this.#stored(receipt.gameId);
    if (game.version === receipt.version) return { game, extra: receipt.extra };
    const steps = await this.steps(game, receipt.version);
    return { game: itemAt(steps, steps.length - 1).game, extra: receipt.extra };
  }
}

function isLate({ deadline }: Game, now: Date): boolean {
  return deadline !== null && deadline <= now;
}

function receiptOf(ticket: Ticket | null, extra: object | null): Receipt | null {
  return ticket && { key: ticket.key, request: ticket.request, extra };
}

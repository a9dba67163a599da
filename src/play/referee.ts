import { type Caller, playerOf } from '../accounts/caller.ts';
import type { Orm } from '../db/orm.ts';
import type { Entry } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import type { Dictionaries } from '../dictionaries/dictionaries.ts';
import type { Rules } from '../games/rules.ts';
import type { Clock } from '../lib/calendar.ts';
import { Problem } from '../lib/problem.ts';
import type { Solvers } from '../workers/worker-pool.ts';
import * as rulings from './actions.ts';
import { open } from './apply-entry.ts';
import { type Decide, type Desk, type Done, type Meanwhile, noSuchGame } from './commit-loop.ts';
import { prepareOpening } from './game-request.ts';
import { ticketOf } from './idempotency.ts';
import { type NewGame, ownOptions } from './new-game.ts';
import { maySee } from './seats.ts';
import { attemptId, currentGameId, gameIdByCode } from './store/lookups.ts';

/** Who asks, of which kind, and under which Idempotency-Key. */
export interface Call {
  readonly caller: Caller;
  readonly rules: Rules;
  readonly key?: string | undefined;
}

/** A call about one game. */
export interface GameCall extends Call {
  /** An id, or `current`. */
  readonly id: string;
  /** Narrows `current`. */
  readonly group?: string | undefined;
  /** The step at which the caller believes the game to be. */
  readonly step?: number | undefined;
}

/** Its name, and all that was asked. */
type Action = readonly [string, unknown?];

const ALREADY_THERE = { existed: true };

export interface Parts {
  readonly orm: Orm;
  readonly desk: Desk;
  readonly dictionaries: Dictionaries;
  readonly solvers: Solvers;
  readonly now: Clock;
}

/** What callers can do with games, for any kind. */
export class Referee {
  readonly #parts: Parts;
  readonly #desk: Desk;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#desk = parts.desk;
  }

  /** `existed` means that the caller already had an attempt at this daily, and `game` is that. */
  async create({ caller, rules, key }: Call, request: NewGame): Promise<{ game: Game; existed: boolean }> {
    const ticket = ticketOf(caller, key, null, [rules.name, 'create', request]);
    const { game, extra } = await this.#desk.persist(ticket, async () => {
      // These may create a group or a player, which a repeat or a reused key must not.
      const first =
        request.group === undefined && request.opponents === undefined ? null : await this.#desk.firstReply(ticket);
      if (first !== null) return first;
      const dictionary = await this.#parts.dictionaries.named(
        caller,
        rules.dictionaryOf?.(ownOptions(request)) ?? null,
      );
      const table = { rules, dictionary };
      const { terms, entry } = await prepareOpening(this.#parts, caller, table, request, this.#parts.now());
      const attempt = terms.dailyDate === null ? undefined : await attemptId(this.#parts.orm, terms);
      if (attempt !== undefined) return this.#desk.act(attempt, ticket, () => ({ entry: null, extra: ALREADY_THERE }));
      return this.#desk.begin(table, open(table, terms, entry), ticket);
    });
    return { game, existed: extra !== null };
  }

  async read(call: GameCall): Promise<Game> {
    return visible(await this.#desk.read(await this.#resolve(call, false)), call);
  }

  move(call: GameCall, sent: object, meanwhile?: Meanwhile): Promise<Game> {
    return this.#enter(
      call,
      ['move', sent],
      (game) => rulings.move(call.rules, game, call.caller, sent, call.step),
      meanwhile,
    );
  }

  rewind(call: GameCall, type: 'undo' | 'redo'): Promise<Game> {
    return this.#enter(call, [type], (game) => rulings.rewind(type, game, call.caller, call.step));
  }

  resign(call: GameCall): Promise<Game> {
    return this.#enter(call, ['resign'], (game) => rulings.resign(call.rules, game, call.caller, call.step));
  }

  accept(call: GameCall): Promise<Game> {
    return this.#enter(call, ['join'], (game) => rulings.join(game, call.caller));
  }

  decline(call: GameCall): Promise<Game> {
    return this.#enter(call, ['decline'], (game) => rulings.decline(game, call.caller));
  }

  seatBot(call: GameCall, request: rulings.BotRequest): Promise<Game> {
    return this.#enter(call, ['bot', request], (game) => rulings.seatBot(call.rules, game, call.caller, request));
  }

  async joinByCode({ caller, rules, key }: Call, typed: string): Promise<Game> {
    playerOf(caller, 'Joining a game');
    const code = typed.trim().toUpperCase();
    const ticket = ticketOf(caller, key, null, [rules.name, 'code', code]);
    const { game } = await this.#desk.unlessRepeat(ticket, async () => {
      const id = await gameIdByCode(this.#parts.orm, caller.app.id, rules.name, code);
      if (id === undefined) throw new Problem('not-found', `No game of ${rules.name} has the code ${code}.`);
      return this.#desk.act(id, ticket, (found) => ({ entry: rulings.join(found, caller) }));
    });
    return game;
  }

  /** Rules on a game that the caller may see. */
  act(call: GameCall, action: Action, decide: Decide): Promise<Done> {
    const { caller, rules, key, id, group, step } = call;
    const [name] = action;
    const ticket = ticketOf(caller, key, id, [rules.name, id, id === 'current' ? group : null, step, action]);
    const ruled: Decide = (game, table) => decide(visible(game, call), table);
    if (id !== 'current') return this.#desk.act(id, ticket, ruled, name === 'move');
    return this.#desk.unlessRepeat(ticket, async () =>
      this.#desk.act(await this.#resolve(call, name === 'join' || name === 'decline'), ticket, ruled, name === 'move'),
    );
  }

  /** An action whose reply is the game alone. */
  async #enter(
    call: GameCall,
    action: Action,
    rule: (game: Game) => Entry | null,
    meanwhile?: Meanwhile,
  ): Promise<Game> {
    return (await this.act(call, action, (game) => ({ entry: rule(game), meanwhile }))).game;
  }

  async #resolve({ caller, rules, id, group }: GameCall, answering: boolean): Promise<string> {
    if (id !== 'current') return id;
    const { number } = playerOf(caller, '"current"');
    const found = await currentGameId(this.#parts.orm, number, { kind: rules.name, group, answering });
    if (found !== undefined) return found;
    throw new Problem(
      'not-found',
      `You have no unfinished game of ${rules.name}${group ? ' in this group' : ''}. Start one first.`,
    );
  }
}

function visible(game: Game, { caller, rules }: Call): Game {
  if (game.kind !== rules.name || !maySee(game, caller)) throw noSuchGame();
  return game;
}

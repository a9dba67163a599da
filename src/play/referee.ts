import { type Caller, playerOf } from '../accounts/caller.ts';
import type { Entry } from '../db/records.ts';
import type { Game } from '../db/schema.ts';
import type { Rules } from '../games/rules.ts';
import type { Clock } from '../lib/calendar.ts';
import { Problem } from '../lib/problem.ts';
import type { Language } from '../text/languages.ts';
import * as actions from './actions.ts';
import type { CommitLoop } from './commit-loop.ts';
import type { CreateGame } from './create-game.ts';
import { gameSpecOf, type Parts as RequestParts } from './game-request.ts';
import { type IdempotencyKey, idempotencyKeyOf } from './idempotency.ts';
import type { NewGame } from './new-game.ts';
import { maySee } from './seats.ts';
import type { FindCurrentGame } from './store/current-game.ts';
import { noSuchGame } from './store/game-store.ts';
import { gameIdByCode } from './store/lookups.ts';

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
  /** In which notation is read and reports are made. It is no part of what an Idempotency-Key stands for. */
  readonly language: Language;
}

/** An action's name, and what was sent with it. */
type Request = readonly [name: string, sent?: unknown];

interface Parts extends RequestParts {
  readonly commitLoop: CommitLoop;
  readonly createGame: CreateGame;
  readonly findCurrentGame: FindCurrentGame;
  readonly now: Clock;
}

/** What callers can do with games, for any kind. */
export class Referee {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** `existed` means that the caller already had an attempt at this daily, and `game` is that. */
  async create({ caller, rules, key: header }: Call, request: NewGame): Promise<{ game: Game; existed: boolean }> {
    const { idempotency, createGame } = this.#parts;
    const key = idempotencyKeyOf(caller, header, null, [rules.name, 'create', request]);
    const { game, extra } = await idempotency.once(caller, key, async () =>
      createGame(await gameSpecOf(this.#parts, caller, rules, request, key), key),
    );
    return { game, existed: extra !== null };
  }

  async read(call: GameCall): Promise<Game> {
    return visible(await this.#parts.commitLoop.read(await this.#idOf(call, 'player')), call);
  }

  move(call: GameCall, sent: object): Promise<Game> {
    return this.#act(call, ['move', sent], (game) =>
      actions.move(call.rules, game, call.caller, sent, call.step, call.language),
    );
  }

  rewind(call: GameCall, type: 'undo' | 'redo'): Promise<Game> {
    return this.#act(call, [type], (game) => actions.rewind(type, game, call.caller, call.step));
  }

  resign(call: GameCall): Promise<Game> {
    return this.#act(call, ['resign'], (game) => actions.resign(call.rules, game, call.caller, call.step));
  }

  accept(call: GameCall): Promise<Game> {
    return this.#act(call, ['join'], (game) => actions.join(game, call.caller));
  }

  decline(call: GameCall): Promise<Game> {
    return this.#act(call, ['decline'], (game) => actions.decline(game, call.caller));
  }

  seatBot(call: GameCall, request: actions.BotRequest): Promise<Game> {
    return this.#act(call, ['bot', request], (game) => actions.seatBot(call.rules, game, call.caller, request));
  }

  async joinByCode({ caller, rules, key: header }: Call, typed: string): Promise<Game> {
    const { orm, idempotency, commitLoop } = this.#parts;
    playerOf(caller, 'Joining a game');
    const code = typed.trim().toUpperCase();
    const key = idempotencyKeyOf(caller, header, null, [rules.name, 'code', code]);
    const { game } = await idempotency.once(caller, key, async () => {
      const id = await gameIdByCode(orm, caller.app.id, rules.name, code);
      if (id === undefined) throw new Problem('not-found', `No game of ${rules.name} has the code ${code}.`);
      return commitLoop.run(id, (found) => ({ entry: actions.join(found, caller) }), { key });
    });
    return game;
  }

  async #act(call: GameCall, request: Request, decide: (game: Game) => Entry | null): Promise<Game> {
    const { idempotency, commitLoop, now } = this.#parts;
    const [name] = request;
    const options = { key: keyOfCall(call, request), at: now(), useCache: name === 'move' };
    const { game } = await idempotency.once(call.caller, options.key, async () => {
      const id = await this.#idOf(call, name === 'join' || name === 'decline' ? 'invited' : 'player');
      return commitLoop.run(id, (found) => ({ entry: decide(visible(found, call)) }), options);
    });
    return game;
  }

  async #idOf({ caller, rules, id, group }: GameCall, preferred: 'player' | 'invited'): Promise<string> {
    if (id !== 'current') return id;
    const { number: player } = playerOf(caller, '"current"');
    const found = await this.#parts.findCurrentGame({ player, kind: rules.name, group: group ?? null, preferred });
    if (found !== null) return found;
    throw new Problem(
      'not-found',
      `You have no unfinished game of ${rules.name}${group ? ' in this group' : ''}. Start one first.`,
    );
  }
}

export function keyOfCall({ caller, rules, key, id, group, step }: GameCall, request: Request): IdempotencyKey | null {
  return idempotencyKeyOf(caller, key, id, [rules.name, id, id === 'current' ? group : null, step, request]);
}

function visible(game: Game, { caller, rules }: Call): Game {
  if (game.kind !== rules.name || !maySee(game, caller)) throw noSuchGame();
  return game;
}

import type { Orm } from '../db/orm.ts';
import type { Game } from '../db/schema.ts';
import type { Preview } from '../games/rules.ts';
import { Problem, problem, unlessRefused } from '../messages/problem.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { unrank } from './actions.ts';
import { changeProgress, progressOf } from './campaign/progress.ts';
import { type Action, type CommitLoop, retryOnConflict } from './commit-loop.ts';
import type { ActionResult, Idempotency, IdempotencyKey } from './idempotency.ts';
import type { LoadRules } from './loaded-rules.ts';
import { readMove } from './moves.ts';
import { type GameCall, keyOfCall, type Referee } from './referee.ts';
import { movingSeat } from './seats.ts';
import { hintsGiven, rankedAlike } from './store/lookups.ts';
import { seatedViewer } from './viewer.ts';

interface HintDeps {
  readonly orm: Orm;
  readonly referee: Referee;
  readonly commitLoop: CommitLoop;
  readonly idempotency: Idempotency;
  readonly loadRules: LoadRules;
  readonly workers: WorkerPool;
}

/** For each seat. It bounds the ledger. */
export const MOST_HINTS = 5000;

/** Help for the seat that must move: hints, and previews of a move. */
export class Hints {
  readonly #deps: HintDeps;

  constructor(deps: HintDeps) {
    this.#deps = deps;
  }

  /** The solver runs before the game's queue is entered, so that no move waits for it. The hint is in English. */
  async give(call: GameCall, tier: number): Promise<object> {
    const { idempotency } = this.#deps;
    const key = keyOfCall(call, ['hint', tier]);
    const { extra } =
      (await idempotency.firstResult(call.caller, key)) ??
      (await idempotency.once(call.caller, key, () => retryOnConflict(() => this.#solveAndRecord(call, tier, key))));
    return extra?.type === 'hint' ? extra.hint : {};
  }

  async preview(call: GameCall, preview: Preview<object, object>, sent: object): Promise<object> {
    const { rules, language } = call;
    const game = await this.#deps.referee.read(call);
    const seat = movingSeat(game, call.caller, call.step);
    const view = rules.view(game.state, seatedViewer(game, seat, language));
    return unlessRefused(preview.preview(view, readMove(rules, game, seat, sent, language), language));
  }

  async #solveAndRecord(call: GameCall, tier: number, key: IdempotencyKey | null): Promise<ActionResult | null> {
    const solved = await this.#deps.referee.read(call);
    const hint = await this.#solve(call, solved, tier);
    const record: Action = (game) => ({
      entry: { type: 'hint', seat: movingSeat(game, call.caller, solved.step), unranks: true },
      extra: { type: 'hint', hint },
    });
    return this.#deps.commitLoop.run(solved.id, record, { key }).catch(ignoreStaleStep);
  }

  async #solve({ caller, rules, step }: GameCall, game: Game, tier: number): Promise<object> {
    const { orm, loadRules, workers } = this.#deps;
    const seat = movingSeat(game, caller, step);
    if (!game.assists) throw problem('assist-not-allowed:hints', {});
    if (game.hintsUsed >= MOST_HINTS && (await hintsGiven(orm, game.id, seat)) >= MOST_HINTS) {
      throw problem('too-many-moves:hints', { most: MOST_HINTS });
    }
    const view = rules.view(game.state, seatedViewer(game, seat));
    const { campaign } = rules;
    const player = caller.player?.number;
    const progress = campaign !== undefined && player !== undefined ? await progressOf(orm, rules, player) : null;
    if (progress !== null) unlessRefused(campaign?.barsHint(progress, view, tier));
    const { dictionary } = await loadRules(game);
    unlessRefused(rules.hints?.bars?.(game.state, dictionary));
    const hint = await workers.solve(caller, rules, { type: 'hint', view, tier, dictionary });
    const spoiled = (before: object): object | null => campaign?.spoilers?.afterHint(before, view, tier) ?? null;
    if (player !== undefined && progress !== null && spoiled(progress) !== null) {
      await changeProgress(orm, rules, player, (before) => spoiled(before) ?? before);
      await this.#unrankOthers(player, game);
    }
    return hint;
  }

  /** A level is the same in every game, so a move that is given away in one could be copied into the others. */
  async #unrankOthers(player: number, game: Game): Promise<void> {
    const { orm, commitLoop } = this.#deps;
    const spoil: Action = (other) => ({ entry: unrank(other, 'spoiled-level') });
    for (const id of await rankedAlike(orm, player, game)) if (id !== game.id) await commitLoop.run(id, spoil);
  }
}

/** The position changed while the solver ran, so the hint is worked out again. */
function ignoreStaleStep(error: unknown): null {
  if (error instanceof Problem && error.code === 'stale-step') return null;
  throw error;
}

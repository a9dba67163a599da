import type { Orm } from '../db/orm.ts';
import type { Game } from '../db/schema.ts';
import type { History, Preview } from '../games/rules.ts';
import type { Clock } from '../lib/calendar.ts';
import { itemAt } from '../lib/lists.ts';
import { makeCursor, type Page, type PageRequest, serialAfter } from '../lib/paging.ts';
import { Problem, unlessRefused } from '../lib/problem.ts';
import type { Solvers } from '../workers/worker-pool.ts';
import { requireRoom } from './actions.ts';
import type { Step } from './apply-entry.ts';
import type { Decide, Desk } from './commit-loop.ts';
import { readMove } from './moves.ts';
import type { GameCall, Referee } from './referee.ts';
import { lineOf } from './replay.ts';
import { movingSeat, seatOf } from './seats.ts';
import { progressOf } from './store/progress.ts';
import { isOpenDaily, seatedViewer, viewerOf } from './viewer.ts';

interface Parts {
  readonly orm: Orm;
  readonly desk: Desk;
  readonly referee: Referee;
  readonly solvers: Solvers;
  readonly now: Clock;
}

/** What can be told about a game beyond its view: hints, previews, its history, its replay and its analysis. */
export class Adviser {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async hint(call: GameCall, tier: number): Promise<object> {
    const { orm, referee, solvers } = this.#parts;
    const { caller, rules } = call;
    const decide: Decide = async (game, { dictionary }) => {
      const seat = movingSeat(game, caller, call.step);
      if (!game.assists) throw new Problem('assist-not-allowed', 'This game does not allow hints.');
      requireRoom(game);
      const view = rules.view(game.state, seatedViewer(game, seat));
      if (rules.campaign !== undefined && caller.player !== null) {
        unlessRefused(rules.campaign.barsHint(await progressOf(orm, rules, caller.player.number), view, tier));
      }
      return {
        entry: { type: 'hint', seat },
        extra: await solvers.solve(rules, { type: 'hint', view, tier, dictionary }),
      };
    };
    return (await referee.act(call, ['hint', tier], decide)).extra ?? {};
  }

  async preview(call: GameCall, preview: Preview<object, object>, sent: object): Promise<object> {
    const { rules } = call;
    const game = await this.#parts.referee.read(call);
    const seat = movingSeat(game, call.caller, call.step);
    const view = rules.view(game.state, seatedViewer(game, seat));
    return unlessRefused(preview.preview(view, readMove(rules, game, seat, sent)));
  }

  /** A page ends with a step, so it holds more than `limit` only when its last step added several chapters. */
  async history(
    call: GameCall,
    history: History<object>,
    spectating: boolean,
    page: PageRequest,
  ): Promise<Page<object>> {
    const { desk, referee, now } = this.#parts;
    const after = serialAfter('history', page) ?? 0;
    const game = await referee.read(call);
    const { seat, concealed } = viewerOf(game, call.caller, spectating, now());
    if (concealed) throw stillOpen(game);
    const steps = await desk.steps(game);
    const items: object[] = [];
    for (let index = after + 1; index < steps.length; index++) {
      const [
        before,
        {
          game: { state },
        },
      ] = [itemAt(steps, index - 1).game.state, itemAt(steps, index)];
      const chapters =
        before === state ? [] : history.chapters(before, state, { seat, over: game.finishedAt !== null });
      if (chapters.length > 0 && items.length >= page.limit) return { items, next: makeCursor('history', [index - 1]) };
      items.push(...chapters);
    }
    return { items, next: null };
  }

  async replay(call: GameCall): Promise<{ game: Game; steps: Step[] }> {
    const game = await this.#finished(call, 'replay');
    if (isOpenDaily(game, this.#parts.now())) throw stillOpen(game);
    return { game, steps: await this.#parts.desk.steps(game) };
  }

  async analysis(call: GameCall): Promise<object> {
    const { desk, solvers, now } = this.#parts;
    const game = await this.#finished(call, 'analysis');
    if (isOpenDaily(game, now()) && seatOf(game, call.caller) === null) throw stillOpen(game);
    const { dictionary } = await desk.tableOf(game);
    return solvers.solve(call.rules, { type: 'analysis', line: lineOf(await desk.steps(game)), dictionary });
  }

  async #finished(call: GameCall, wanted: string): Promise<Game> {
    const game = await this.#parts.referee.read(call);
    if (game.finishedAt === null) throw new Problem('game-not-over', `A game has no ${wanted} until it is over.`);
    return game;
  }
}

function stillOpen({ closesAt }: Game): Problem {
  return new Problem(
    'forbidden',
    `Others can still play this daily, so this is withheld until ${closesAt?.toISOString()}.`,
  );
}

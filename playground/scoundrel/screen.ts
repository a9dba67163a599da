import { api, at, atStep, player, type Schemas, unwrap } from '../api.ts';
import { type Child, classes, h } from '../dom.ts';
import { type Kind, pressed, type Screen } from '../screen.ts';
import { leadersOf, type Standing, statsOf } from '../standing.ts';
import { isOver, Table } from '../table.ts';
import { button, hintLine, keycap, row, statusLine, toggle } from '../widgets.ts';
import { titled } from '../words.ts';
import { type Move, withChips } from './cards.ts';
import { accountOf, analysisOf, deckOf, movesOn, packOf, roomOf } from './dungeon.ts';

type Game = Schemas['ScoundrelGame'];
type Options = Schemas['NewScoundrelGame'];

const WEAPON_RULES = ['weaker', 'weaker-or-equal'] as const;

const KEYS: Screen['keys'] = [
  ['1–4', 'Play that card, with the weapon where it may strike'],
  ['Shift 1–4', 'Fight with bare hands'],
  ['A', 'Avoid the room'],
  ['U, R', 'Undo and redo. A run that uses them is left out of the stats'],
  ['?', 'Hint'],
  ['Enter', 'Play the hinted move, or play again'],
];

const create = (body: Options): Promise<Game> => unwrap(api.POST('/v1/scoundrel/games', { body }));

async function standing(variant: string): Promise<Standing> {
  const [stats, { items }] = await Promise.all([
    unwrap(api.GET('/v1/scoundrel/stats', statsOf(variant))),
    unwrap(api.GET('/v1/scoundrel/leaderboard', leadersOf(variant))),
  ]);
  return { stats, figures: { Best: stats.bestScore, Average: stats.averageScore }, leaders: items };
}

export function scoundrel(): Screen {
  const table = new Table<Game, Schemas['ScoundrelHint'], Schemas['ScoundrelAnalysis']>('scoundrel', {
    first: () => create({}),
    read: (game) => unwrap(api.GET('/v1/scoundrel/games/{id}', at(game))),
    standing,
  });

  function start(changes: Options = {}): void {
    table.begin(() => create({ weaponRule: table.game?.state.weaponRule, ...changes }));
  }

  /** Cards shift as they are played, so a press made before the last one has shown is dropped. */
  function play(body: Move | undefined): void {
    if (body === undefined || table.busy) return;
    table.play(
      async (game) => (await unwrap(api.POST('/v1/scoundrel/games/{id}/moves', { ...atStep(game), body }))).game,
    );
  }

  const avoid = (): void => play({ type: 'avoid' });
  const undo = (): void => table.play((game) => unwrap(api.POST('/v1/scoundrel/games/{id}/undo', atStep(game))));
  const redo = (): void => table.play((game) => unwrap(api.POST('/v1/scoundrel/games/{id}/redo', atStep(game))));
  const resign = (): void => table.play((game) => unwrap(api.POST('/v1/scoundrel/games/{id}/resign', at(game))));

  function hint(): void {
    table.ask(async (game) => {
      table.hint = await unwrap(api.POST('/v1/scoundrel/games/{id}/hint', at(game)));
    });
  }

  function analyse(): void {
    table.ask(async (game) => {
      table.analysis = await unwrap(api.GET('/v1/scoundrel/games/{id}/analysis', at(game)));
    });
  }

  function controls(game: Game): Child {
    if (isOver(game))
      return row(
        button('Play again', () => start(), { class: 'primary' }),
        button('Analyse', analyse),
      );
    const { canAvoid, canUndo, canRedo } = game.state;
    return row(
      button([keycap('A'), 'Avoid the room'], canAvoid && avoid, {
        class: classes(table.hint?.move.type === 'avoid' && 'advised'),
      }),
      game.assists && [
        button([keycap('U'), 'Undo'], canUndo && undo),
        button([keycap('R'), 'Redo'], canRedo && redo),
        button([keycap('?'), 'Hint'], hint),
      ],
      button('Give up', resign),
    );
  }

  function setup({ variants }: Kind): Child {
    const { game } = table;
    return [
      row(
        WEAPON_RULES.map((weaponRule) =>
          toggle(titled(weaponRule), weaponRule === game?.variant, () => start({ weaponRule })),
        ),
      ),
      row(player && toggle('Daily', Boolean(game?.dailyDate), () => start({ daily: !game?.dailyDate }))),
      h('p', { class: 'quiet' }, variants.find(({ name }) => name === game?.variant)?.description),
    ];
  }

  function board(): Child {
    const { game, hint: advice, analysis } = table;
    return (
      game &&
      h(
        'div',
        { class: 'stack' },
        packOf(game.state),
        statusLine(game.status, accountOf(game.state)),
        roomOf(game.state, advice?.move, play),
        controls(game),
        hintLine(
          advice && { text: withChips(advice.text) },
          button('Play it', () => play(advice?.move), { class: 'small' }),
        ),
        analysis && analysisOf(analysis),
        deckOf(game.state),
      )
    );
  }

  function press(key: string, { code, shiftKey, repeat }: KeyboardEvent): boolean {
    const { game } = table;
    if (game === null || repeat) return false;
    if (isOver(game)) return pressed({ Enter: start }, key);
    // By the key's place, since Shift changes what it types.
    const place = /^(?:Digit|Numpad)([1-4])$/.exec(code)?.[1];
    if (place === undefined)
      return pressed({ a: avoid, u: undo, r: redo, '?': hint, Enter: () => play(table.hint?.move) }, key);
    play(movesOn(game.state, game.state.room[Number(place) - 1]).at(shiftKey ? -1 : 0));
    return true;
  }

  table.resume();
  return { table, keys: KEYS, setup, board, press };
}

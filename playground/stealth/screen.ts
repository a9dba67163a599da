import { api, at, atStep, type Schemas, unwrap } from '../api.ts';
import { type Child, classes, h } from '../dom.ts';
import { pressed, type Screen } from '../screen.ts';
import { leadersOf, type Standing, statsOf } from '../standing.ts';
import { isOver, Table } from '../table.ts';
import { button, hintLine, keycap, row, statusLine, toggle } from '../widgets.ts';
import { titled } from '../words.ts';
import { type Level, levelList, progressOf } from './campaign.ts';
import { type Cell, cellOf, isSameCell, legendOf, mapOf } from './map.ts';
import type { Direction } from './sprites.ts';

type Game = Schemas['StealthGame'];
type View = Schemas['StealthView'];
type Move = Schemas['StealthMove'];

const STEPS: Readonly<Record<Direction, Cell & { arrow: string }>> = {
  up: { row: -1, col: 0, arrow: '↑' },
  left: { row: 0, col: -1, arrow: '←' },
  right: { row: 0, col: 1, arrow: '→' },
  down: { row: 1, col: 0, arrow: '↓' },
};
const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  w: 'up',
  a: 'left',
  s: 'down',
  d: 'right',
};

const KEYS: Screen['keys'] = [
  ['Arrows, WASD', 'Step, or aim a stone'],
  ['Space', 'Wait a turn'],
  ['T', 'Take up a stone, or put it away. Enter throws it'],
  ['P', 'Show or hide the preview'],
  ['U, R', 'Undo and redo'],
  ['?', 'Hint. A player’s hints open after some failures; a guest has them all'],
  ['N', 'Start the level again'],
  ['Enter', 'The next level, or another try'],
];

const create = (level: number): Promise<Game> => unwrap(api.POST('/v1/stealth/games', { body: { level } }));

async function standing(variant: string): Promise<Standing> {
  const [stats, { items }] = await Promise.all([
    unwrap(api.GET('/v1/stealth/stats', statsOf(variant))),
    unwrap(api.GET('/v1/stealth/leaderboard', leadersOf(variant))),
  ]);
  return { stats, figures: { Quickest: stats.fewestTurns, Average: stats.averageTurns }, leaders: items };
}

function beside({ row, col }: Cell, direction: Direction): Cell {
  return { row: row + STEPS[direction].row, col: col + STEPS[direction].col };
}

function destinationOf({ player }: View, move: Move): Cell {
  if (move.type === 'throw') return move;
  return move.type === 'wait' ? player : beside(player, move.direction);
}

/** A step into a wall or off the map needs no explaining, unlike one at a locked door. */
function bumps(view: View, move: Move): boolean {
  const { row, col } = destinationOf(view, move);
  return move.type === 'move' && (view.grid[row]?.[col] ?? '#') === '#';
}

export function stealth(): Screen {
  let levels: readonly Level[] = [];
  let preview = true;
  let aim: Cell | null = null;
  const table = new Table<Game, Schemas['StealthHint']>('stealth', {
    first: () => create(1),
    read: (game) => unwrap(api.GET('/v1/stealth/games/{id}', at(game))),
    standing,
    changed(game, before) {
      aim = null;
      if (before === null || isOver(game)) table.run(loadLevels);
    },
  });

  async function loadLevels(): Promise<void> {
    levels = (await unwrap(api.GET('/v1/stealth/levels'))).items;
  }

  const levelOf = (view: View, ahead = 0): Level | undefined =>
    levels.find(({ level }) => level - ahead === view.level);
  const start = (level: number): void => table.begin(() => create(level));
  const restart = (): void => start(table.game?.state.level ?? 1);
  const undo = (): void => table.play((game) => unwrap(api.POST('/v1/stealth/games/{id}/undo', atStep(game))));
  const redo = (): void => table.play((game) => unwrap(api.POST('/v1/stealth/games/{id}/redo', atStep(game))));

  function play(body: Move): void {
    table.play(async (game) => {
      if (bumps(game.state, body)) return game;
      return (await unwrap(api.POST('/v1/stealth/games/{id}/moves', { ...atStep(game), body }))).game;
    });
  }

  function skip(n: number): void {
    table.begin(async () => {
      await unwrap(api.POST('/v1/stealth/levels/{n}/skip', { params: { path: { n } } }));
      await loadLevels();
      return create(n + 1);
    });
  }

  /** Each asking goes a tier further, as far as is open. */
  function hint(): void {
    table.ask(async (game) => {
      const tier = Math.min((table.hint?.tier ?? 0) + 1, levelOf(game.state)?.hintsOpen || 1);
      table.hint = await unwrap(api.POST('/v1/stealth/games/{id}/hint', { ...at(game), body: { tier } }));
    });
  }

  function steer(view: View, direction: Direction): void {
    const next = aim && beside(aim, direction);
    if (next === null) play({ type: 'move', direction });
    else if (view.grid[next.row]?.[next.col] !== undefined) aim = next;
  }

  function takeStone(view: View): void {
    aim = aim === null && view.stones > 0 ? view.player : null;
  }

  function togglePreview(): void {
    preview = !preview;
  }

  function act(): void {
    play(aim ? { type: 'throw', row: aim.row, col: aim.col } : { type: 'wait' });
  }

  function onwards({ status, state }: Game): [label: string, action: () => void] {
    const next = status === 'won' ? levelOf(state, 1) : undefined;
    return next ? ['Next level', () => start(next.level)] : ['Try again', restart];
  }

  function pad(view: View): Child {
    const key = (name: string, face: string, cell: Cell, action: () => void): Child => {
      const unsafe = !aim && preview && view.preview?.some((each) => isSameCell(cellOf(each), cell));
      return button([face, unsafe && h('sup', {}, '!')], action, {
        class: classes(name.toLowerCase(), unsafe && 'unsafe'),
        'aria-label': unsafe ? `${name}, unsafe` : name,
      });
    };
    const arrows = (['up', 'left', 'right', 'down'] as const).map((direction) =>
      key(titled(direction), STEPS[direction].arrow, beside(view.player, direction), () => steer(view, direction)),
    );
    const middle = aim ? 'Throw' : 'Wait';
    return h(
      'div',
      { class: 'pad', role: 'group', 'aria-label': 'Moves' },
      arrows,
      key(middle, middle, view.player, act),
    );
  }

  function controls(game: Game): Child {
    const view = game.state;
    const level = levelOf(view);
    const skipper = level?.canSkip && button('Skip this level', () => skip(level.level));
    if (isOver(game))
      return row(
        button(...onwards(game), { class: 'primary' }),
        game.status === 'won' && button('Play it again', restart),
        skipper,
      );
    return h(
      'div',
      { class: 'controls' },
      pad(view),
      row(
        view.stones > 0 && toggle([keycap('T'), 'Stone'], aim !== null, () => takeStone(view)),
        view.preview && toggle([keycap('P'), 'Preview'], preview, togglePreview),
        view.allowUndo && [
          button([keycap('U'), 'Undo'], view.canUndo && undo),
          button([keycap('R'), 'Redo'], view.canRedo && redo),
        ],
        Boolean(level?.hintsOpen) && button([keycap('?'), table.hint ? 'More' : 'Hint'], hint),
        button([keycap('N'), 'Restart'], restart),
        skipper,
      ),
    );
  }

  function map(view: View): Child {
    const moves = view.legalMoves.map(({ move }) => move).filter(({ type }) => (type === 'throw') === (aim !== null));
    const choose = (cell: Cell): void => {
      const move = moves.find((each) => isSameCell(destinationOf(view, each), cell));
      if (move && !table.busy) play(move);
    };
    return mapOf(view, { preview, aim, choices: moves.map((move) => destinationOf(view, move)), choose });
  }

  function board(): Child {
    const { game, hint: advice } = table;
    if (game === null) return null;
    const view = game.state;
    const advised = advice?.move;
    return h(
      'div',
      { class: 'heist' },
      h(
        'div',
        { class: 'story' },
        h('h2', {}, view.name, h('small', {}, levelOf(view)?.actName)),
        h('p', { class: 'quiet' }, view.story),
      ),
      map(view),
      h(
        'div',
        { class: 'stack' },
        statusLine(game.status, aim ? `Aiming at ${aim.row}, ${aim.col}` : progressOf(view)),
        controls(game),
        hintLine(advice, advised && button('Play it', () => play(advised), { class: 'small' })),
        aim &&
          h(
            'p',
            { class: 'quiet' },
            'Throw at a ringed cell, where a guard would hear it. If there is none, get closer.',
          ),
        h('p', { class: 'quiet' }, view.teaches),
        legendOf(view),
      ),
    );
  }

  function press(key: string, { repeat }: KeyboardEvent): boolean {
    const { game } = table;
    if (game === null) return false;
    const direction = DIRECTIONS[key];
    // A held key must not run ahead of the picture, nor scroll the page once the game has ended.
    if ((direction || key === ' ') && (isOver(game) || (repeat && table.busy))) return true;
    if (isOver(game)) return !repeat && pressed({ Enter: onwards(game)[1], n: restart }, key);
    const stone = (): void => takeStone(game.state);
    const actions = { ' ': act, t: stone, p: togglePreview, u: undo, r: redo, n: restart, '?': hint };
    if (direction) steer(game.state, direction);
    return direction !== undefined || pressed(aim ? { ...actions, Enter: act, Escape: stone } : actions, key);
  }

  table.resume();
  return { table, keys: KEYS, setup: () => levelList(levels, table.game?.state.level, start), board, press };
}

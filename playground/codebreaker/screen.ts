import { api, at, atStep, player, type Schemas, unwrap } from '../api.ts';
import { type Child, classes, h } from '../dom.ts';
import { type Kind, pressed, type Screen } from '../screen.ts';
import { leadersOf, type Standing, statsOf } from '../standing.ts';
import { isOver, Table } from '../table.ts';
import { button, copyButton, hintLine, keycap, row, statusLine, toggle, unseen } from '../widgets.ts';
import { plural, range, titled } from '../words.ts';
import { analysisOf, bestMark, isColour, legend, piece, rowsOf, type View } from './pieces.ts';

type Game = Schemas['CodebreakerGame'];
type Options = Schemas['NewCodebreakerGame'];

const PRESETS: readonly Options['preset'][] = ['mastermind', 'logik', 'bulls-and-cows', 'wordle'];
const LETTER_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const FEWEST_BARS = 6;

const KEYS: Screen['keys'] = [
  ['A–Z, 0–9', 'Place a tile, or a peg by its letter or its number'],
  ['Backspace', 'Take it back'],
  ['Enter', 'Guess, or play again'],
  ['?', 'Hint, and then the solver’s guess'],
];

const create = (body: Options): Promise<Game> => unwrap(api.POST('/v1/codebreaker/games', { body }));

async function standing(variant: string): Promise<Standing> {
  const [stats, { items }] = await Promise.all([
    unwrap(api.GET('/v1/codebreaker/stats', statsOf(variant))),
    unwrap(api.GET('/v1/codebreaker/leaderboard', leadersOf(variant))),
  ]);
  const longest = Math.max(FEWEST_BARS, ...Object.keys(stats.guessDistribution).map(Number));
  const bars = range(longest).map((index) => [`${index + 1}`, stats.guessDistribution[index + 1] ?? 0] as const);
  const histogram = { title: 'Wins by number of guesses', bars };
  return { stats, figures: { Average: stats.averageGuessesOnWin }, histogram, leaders: items };
}

function statusOf({ status, state }: Game): Child {
  const last = state.guesses.at(-1)?.rating;
  if (status === 'won') return `Cracked in ${plural(state.guesses.length, 'guess', 'guesses')}!`;
  if (state.secret)
    return [
      'The secret was ',
      h(
        'span',
        { class: 'code' },
        state.secret.map((each) => piece(state, each)),
      ),
    ];
  return [
    last && unseen(`${last.exact} exact, ${last.present} present. `),
    `${plural(state.remainingGuesses, 'guess', 'guesses')} left`,
  ];
}

export function codebreaker(): Screen {
  let draft: string[] = [];
  const table = new Table<Game, Schemas['CodebreakerHint'], Schemas['CodebreakerAnalysis']>('codebreaker', {
    first: () => create({}),
    read: (game) => unwrap(api.GET('/v1/codebreaker/games/{id}', at(game))),
    standing,
    changed(game, before) {
      if (game.id !== before?.id || isOver(game)) draft = [];
    },
  });

  function start(changes: Options = {}): void {
    const preset = PRESETS.find((name) => name === table.game?.variant);
    const hardMode = table.game?.state.hardMode || undefined;
    table.begin(() => create({ preset, hardMode, ...changes }));
  }

  function place(view: View, symbol: string): void {
    table.trouble = null;
    if (draft.length < view.length) draft.push(symbol);
  }

  function erase(): void {
    table.trouble = null;
    draft.pop();
  }

  /** The row is cleared at once, so that the next guess can be typed, and comes back if it is refused. */
  function guess(): void {
    const body = { guess: draft };
    if (draft.length === 0) return;
    draft = [];
    table.play(async (game) => {
      try {
        return (await unwrap(api.POST('/v1/codebreaker/games/{id}/moves', { ...atStep(game), body }))).game;
      } catch (error) {
        if (draft.length === 0) draft = body.guess;
        throw error;
      }
    });
  }

  function hint(): void {
    table.ask(async (game) => {
      const body = { tier: table.hint ? 2 : 1 };
      table.hint = await unwrap(api.POST('/v1/codebreaker/games/{id}/hint', { ...at(game), body }));
      if (table.hint.move) draft = [...table.hint.move.guess];
    });
  }

  const resign = (): void => table.play((game) => unwrap(api.POST('/v1/codebreaker/games/{id}/resign', at(game))));

  function analyse(): void {
    table.ask(async (game) => {
      table.analysis = await unwrap(api.GET('/v1/codebreaker/games/{id}/analysis', at(game)));
    });
  }

  function keypad(view: View): Child {
    const ruledOut = table.hint?.ruledOut[draft.length] ?? [];
    const key = (symbol: string): Child =>
      button(
        [piece(view, symbol, bestMark(view, symbol)), ruledOut.includes(symbol) && unseen('ruled out')],
        () => place(view, symbol),
        {
          class: classes('key', ruledOut.includes(symbol) && 'ruled-out'),
        },
      );
    const lines = view.dictionary ? LETTER_ROWS.map((letters) => [...letters]) : [view.symbols];
    return h(
      'div',
      { class: classes('keypad', view.dictionary && 'letters'), role: 'group', 'aria-label': 'Symbols' },
      lines.map((symbols) => h('div', {}, symbols.map(key))),
    );
  }

  function controls(game: Game): Child {
    if (isOver(game)) {
      const { share } = game.state;
      return row(
        button('Play again', () => start(), { class: 'primary' }),
        button('Analyse', analyse),
        share && copyButton(share, 'Copy result'),
      );
    }
    return [
      keypad(game.state),
      row(
        button([keycap('⌫'), 'Delete'], draft.length > 0 && erase),
        button([keycap('↵'), 'Guess'], draft.length === game.state.length && guess, { class: 'primary' }),
      ),
      row(
        game.assists && button([keycap('?'), table.hint ? 'Suggest a guess' : 'Hint'], hint, { class: 'small' }),
        button('Give up', resign, { class: 'small' }),
      ),
      hintLine(table.hint, table.hint?.tier === 1 && 'Symbols that cannot go in the next place are crossed out.'),
    ];
  }

  function setup({ variants }: Kind): Child {
    const { game } = table;
    const hard = game?.state.hardMode ?? false;
    const presets = PRESETS.map((preset) =>
      toggle(titled(preset ?? ''), preset === game?.variant, () => start({ preset })),
    );
    return [
      row(presets),
      row(
        toggle('Hard mode', hard, () => start({ hardMode: !hard })),
        player &&
          toggle('Daily', Boolean(game?.dailyDate), () => start({ daily: !game?.dailyDate, hardMode: undefined })),
      ),
      h('p', { class: 'quiet' }, variants.find(({ name }) => name === game?.variant)?.description),
    ];
  }

  function board(): Child {
    const { game, analysis } = table;
    return (
      game && [
        h(
          'div',
          { class: 'bench' },
          rowsOf(game.state, isOver(game) ? null : draft),
          h('div', { class: 'stack' }, statusLine(game.status, statusOf(game)), legend(game.state), controls(game)),
        ),
        analysis && analysisOf(game.state, analysis),
      ]
    );
  }

  function press(key: string, { repeat }: KeyboardEvent): boolean {
    const { game } = table;
    if (game === null) return false;
    if (isOver(game)) return !repeat && pressed({ Enter: start }, key);
    const { symbols } = game.state;
    const symbol = symbols.find((each, index) => each.charAt(0) === key || (isColour(each) && key === `${index + 1}`));
    if (symbol === undefined) return pressed({ Enter: guess, Backspace: erase, '?': hint }, key);
    place(game.state, symbol);
    return true;
  }

  table.resume();
  return { table, keys: KEYS, setup, board, press };
}

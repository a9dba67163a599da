// Pegs, tiles and marks. Each colour has a letter or a shape that says the same.
import type { Schemas } from '../api.ts';
import { type Child, classes, h } from '../dom.ts';
import { grid, unseen } from '../widgets.ts';
import { plural, range } from '../words.ts';

export type View = Schemas['CodebreakerView'];
type Rating = Schemas['CodebreakerRating'];
export type Mark = 'exact' | 'present' | 'absent';

/** A longer game shows its later rows as it comes to them. */
const ROWS_SHOWN = 10;

export const isColour = (symbol: string): boolean => symbol.length > 1;

export function piece(view: View, symbol: string | undefined, mark?: Mark): Child {
  const shape = view.symbols.some(isColour) ? 'peg' : 'tile';
  if (symbol === undefined) return h('span', { class: `${shape} empty` });
  return h(
    'span',
    {
      class: classes(shape, isColour(symbol) && symbol, mark),
      role: 'img',
      'aria-label': mark ? `${symbol}, ${mark}` : symbol,
      'data-key': symbol,
    },
    symbol.charAt(0),
    mark && mark !== 'absent' && h('i', { class: `mark ${mark}` }),
  );
}

function marksOf(view: View, rating: Rating | undefined): Child {
  if (view.feedback === 'positions') return null;
  const { exact = 0, present = 0, dots } = rating ?? {};
  const marks = dots ?? range(exact + present).map((place) => (place < exact ? 'exact' : 'present'));
  return h(
    'span',
    { class: classes('marks', view.feedback) },
    range(view.length).map((place) => h('i', { class: `mark ${marks[place] ?? 'absent'}` })),
    rating && unseen(dots?.length ? dots.join(', ') : `${exact} exact, ${present} present`),
  );
}

/** `draft` is null once the game is over. */
export function rowsOf(view: View, draft: readonly string[] | null): Child {
  const played = view.guesses.length;
  const rows = range(Math.min(view.maxGuesses, Math.max(ROWS_SHOWN, played + 1))).map((index) => {
    const made = view.guesses[index];
    const current = draft !== null && index === played;
    const symbols = made?.guess ?? (current ? draft : []);
    return h(
      'li',
      { class: classes(made && 'made', current && 'current'), 'aria-hidden': !made && !current },
      h('span', { class: 'number' }, index + 1),
      range(view.length).map((place) => piece(view, symbols[place], made?.rating.positions?.[place])),
      marksOf(view, made?.rating),
    );
  });
  return h('ol', { class: `guesses ${view.feedback}`, 'aria-label': 'Guesses' }, rows);
}

export function legend({ feedback }: View): Child {
  return h(
    'p',
    { class: 'legend quiet' },
    h('span', {}, h('i', { class: 'mark exact' }), 'right place'),
    h('span', {}, h('i', { class: 'mark present' }), 'wrong place'),
    feedback === 'dots' && h('span', {}, 'in the order of your pegs'),
  );
}

/** The best that any guess has shown of a symbol, where the feedback tells. */
export function bestMark({ guesses }: View, symbol: string): Mark | undefined {
  const marks = guesses.flatMap(
    ({ guess, rating }) => rating.positions?.filter((_, place) => guess[place] === symbol) ?? [],
  );
  return (['exact', 'present', 'absent'] as const).find((mark) => marks.includes(mark));
}

export function analysisOf(view: View, { skill, luck, guesses }: Schemas['CodebreakerAnalysis']): Child {
  const code = (symbols: readonly string[]): Child =>
    h(
      'span',
      { class: 'code' },
      symbols.map((each) => piece(view, each)),
    );
  const lines = guesses.map((each) => [
    code(each.guess),
    each.after === null ? '–' : `${each.estimate ? '≈' : ''}${each.after.toLocaleString('en')}`,
    each.skill ?? '–',
    each.luck ?? '–',
    each.solverGuess ? code(each.solverGuess) : '–',
  ]);
  const slips = guesses.filter(({ contradicted }) => contradicted).length;
  return h(
    'section',
    { class: 'analysis' },
    h('h3', {}, 'Analysis'),
    h(
      'p',
      {},
      `Skill ${skill ?? '–'} and luck ${luck ?? '–'}, out of 100. `,
      slips > 0 && `${plural(slips, 'guess', 'guesses')} had already been ruled out.`,
    ),
    lines.length > 0 && grid('Each guess', ['Guess', 'Left', 'Skill', 'Luck', 'Solver'], lines),
  );
}

import { Canvas, type PictureStyle } from '../../../drawing/canvas.ts';
import { type Block, flow, INNER, type Item } from '../../../drawing/layout.ts';
import { at } from '../../../drawing/svg.ts';
import { memoised } from '../../../text/memoised.ts';
import type { PictureWords } from '../messages/en-picture.ts';
import { messages } from '../messages/index.ts';
import { pictureWords } from '../messages/picture.ts';
import { MARKS, type Mark } from '../rating.ts';
import { RIGHT_TO_LEFT } from '../rows.ts';
import type { Guess, View } from '../schemas.ts';
import { standing } from '../text.ts';
import { arePegs, type Face, facesOf } from './faces.ts';
import { dot, peg, strike, tile } from './pieces.ts';
import { gridOf, rowsOf } from './rows.ts';

/** Of a larger pool, only the numbered symbols of the rows that are drawn are listed. */
const MOST_KEYS = 48;
/** A key with its name beside it may take a whole line. */
const MOST_NAMED_KEYS = 10;

/** The best that any guess has shown of each symbol, where the feedback tells. */
function bestMarks(guesses: readonly Guess[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const mark of ['absent', 'present', 'exact'] as const) {
    for (const { guess, rating } of guesses) {
      for (const [place, symbol] of guess.entries()) if (rating.positions?.[place] === mark) best.set(symbol, mark);
    }
  }
  return best;
}

function keyboard(canvas: Canvas, keys: readonly (readonly [Face, Mark | undefined])[]): Block {
  const items = keys.map(([face, mark]): Item => {
    const height = face.badge ? 32 : 28;
    const size = { width: face.peg ? height : Math.max(height, canvas.measure(face.label, 12) + 10), height };
    const piece = face.peg ? peg(canvas, face, face.peg, size.height) : tile(canvas, size, face, mark);
    const markup = piece + (mark === 'absent' ? strike(canvas, size) : '');
    if (face.name !== undefined) return canvas.keyed(markup, size.width, face.name);
    return { width: size.width, markup: at(size.width / 2, 0, markup) };
  });
  const even = keys.some(([face]) => face.peg && face.name)
    ? items.map((item) => ({ ...item, width: Math.floor(INNER / 3) - 4 }))
    : items;
  return flow(even, { lineHeight: keys.some(([face]) => face.badge) ? 36 : 32, gap: 5, centred: true });
}

function legend(canvas: Canvas, { feedback }: View, words: PictureWords): Block {
  const isTiled = feedback === 'positions';
  const items = MARKS.filter((mark) => isTiled || mark !== 'absent').map((mark) => {
    const sign = isTiled
      ? tile(canvas, { width: 16, height: 16 }, undefined, mark)
      : dot(mark, 5.5, canvas.colours.ink);
    return canvas.keyed(sign, isTiled ? 16 : 11, words.marks[mark]);
  });
  const note = feedback === 'dots' ? [canvas.keyed('', 0, words.inOrder)] : [];
  return flow([...items, ...note], { lineHeight: 18, gap: 14, centred: true });
}

export function picture(view: View, style: PictureStyle): string {
  const { language } = style;
  const { length, symbols, guesses, secret, secretWord, dictionary } = view;
  const canvas = new Canvas(style);
  const { quiet } = canvas.colours;
  const { about, board } = messages.in(language);
  const words = pictureWords(language);

  const isColours = arePegs(symbols);
  const widest = isColours ? 0 : Math.max(...symbols.slice(0, MOST_KEYS).map((symbol) => canvas.measure(symbol, 14)));
  const grid = gridOf(view, widest);
  const faceOf = memoised(facesOf(symbols, canvas, grid.width - 4, language));
  const used = [
    ...(secret ?? []),
    ...guesses
      .slice(grid.first)
      .flatMap(({ guess }) => guess)
      .reverse(),
  ];
  const listed =
    symbols.length <= MOST_KEYS ? symbols : [...new Set(used)].filter((symbol) => faceOf(symbol).name !== undefined);
  const unlisted = new Set(listed.filter((symbol) => faceOf(symbol).name !== undefined).slice(MOST_NAMED_KEYS));
  const marks = bestMarks(guesses);
  const keys = listed
    .filter((symbol) => !unlisted.has(symbol))
    .map((symbol) => [faceOf(symbol), marks.get(symbol)] as const);
  const isNumbered = [...listed, ...used].some((symbol) => faceOf(symbol).isNumbered);
  const isRightToLeft = !isNumbered && symbols.some((symbol) => RIGHT_TO_LEFT.test(symbol));

  const spoken = (symbol: string): string => {
    const { label, name, peg, badge } = faceOf(symbol);
    return peg ? (name ?? label) : badge ? `${label}#${badge}` : label;
  };
  const ending = standing(
    { ...view, secret: secret?.map(spoken) ?? null, secretWord: isNumbered ? null : secretWord },
    language,
  );
  const note = (text: string): Block => canvas.paragraph(text, { size: 12, fill: quiet, anchor: 'middle' });
  return canvas.picture(`${about.title}. ${ending}`, [
    canvas.heading(about.title, `${guesses.length}/${view.maxGuesses}`),
    note(board.heading(length, dictionary !== null, view.allowDuplicates, view.hardMode)),
    grid.first > 0 && note(words.earlier(grid.first)),
    rowsOf(canvas, view, grid, { faceOf, arePegs: isColours && view.feedback !== 'positions', isRightToLeft }),
    legend(canvas, view, words),
    view.concealed ? note(words.concealed) : keyboard(canvas, keys),
    isNumbered && !view.concealed && note(words.numbered),
    canvas.paragraph(ending, { size: 15, anchor: 'middle' }),
  ]);
}

// Optional: the kind's sentences in several languages. A kind that speaks only English writes them in place, and
// refuses with `refuse(code, detail)`. A language need not be one of Umpire's own.
import { catalogue, grammarOf } from 'umpire-games';

type Range = { least: number; most: number };

const en = {
  title: 'Higher or Lower',
  rules: (highest: number, guesses: number) =>
    `Find a number from 1 to ${highest} in ${guesses} guesses. Each wrong guess narrows the range.`,
  credit: 'Traditional.',
  variant: (highest: number) => `1 to ${highest}.`,
  notation: 'A number.',
  tier: 'The middle of the range.',
  histogram: 'Guesses in games won',
  order: 'Most wins, then fewest losses.',
  range: ({ least, most }: Range) => `It is from ${least} to ${most}.`,
  left: (guesses: number) => `Guesses left: ${guesses}.`,
  found: (guess: number) => `Found, on guess ${guess}.`,
  notFound: 'Not found.',
  hint: (guess: number) => `Try ${guess}.`,
  refusals: {
    'ruled-out': ({ least, most }: Range) => `The number is from ${least} to ${most}.`,
    'invalid-request': ({ highest }: { highest: number }) => `Guess a whole number from 1 to ${highest}.`,
  },
};

const { plural } = grammarOf('es');

// A missing sentence is a type error.
const es: typeof en = {
  title: 'Mayor o menor',
  rules: (highest, guesses) =>
    `Adivina un número del 1 al ${highest} en ${guesses} intentos. Cada fallo acota el intervalo.`,
  credit: 'Tradicional.',
  variant: (highest) => `Del 1 al ${highest}.`,
  notation: 'Un número.',
  tier: 'El centro del intervalo.',
  histogram: 'Intentos en las partidas ganadas',
  order: 'Más victorias y, después, menos derrotas.',
  range: ({ least, most }) => `Está entre ${least} y ${most}.`,
  left: (guesses) => `Tienes ${plural(guesses, 'intento')}.`,
  found: (guess) => `Acertado en el intento ${guess}.`,
  notFound: 'No lo has acertado.',
  hint: (guess) => `Prueba con ${guess}.`,
  refusals: {
    'ruled-out': ({ least, most }) => `El número está entre ${least} y ${most}.`,
    'invalid-request': ({ highest }) => `Di un número entero del 1 al ${highest}.`,
  },
};

export const messages = catalogue('higher-lower', { en, es });

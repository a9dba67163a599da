// What a phone's board and analysis share: colours as initials in aligned columns, and counts as signs.
import type { Language } from '../../text/languages.ts';
import { padded } from '../../text/width.ts';
import { abbreviating, naming } from './colours.ts';
import { pictureWords } from './messages/picture.ts';
import { rowLines, SIGNS } from './rows.ts';

const NO_BREAK = '\u00a0';

/** `colours` is the preset's colours that may be named, or null for other symbols. */
export function compactRows(
  guesses: Parameters<typeof rowLines>[0],
  colours: readonly string[] | null,
  language?: Language,
): string[] {
  if (colours === null) return rowLines(guesses, language, { compact: true });
  const short = abbreviating(colours, language);
  const width = Math.max(...colours.map((colour) => short(colour).length));
  // A plain space in a symbol would have the row written with commas.
  const aligned = (colour: string): string => padded(short(colour), width).replaceAll(' ', NO_BREAK);
  const rows = guesses.map((made) => ({ ...made, guess: made.guess.map(aligned) }));
  return rowLines(rows, language, { compact: true }).map((row) => row.replaceAll(NO_BREAK, ' '));
}

/** Such as "R red", for each colour. */
export function colourKey(colours: readonly string[], language?: Language): string[] {
  const [short, show] = [abbreviating(colours, language), naming(true, language)];
  return colours.map((colour) => `${short(colour)} ${show([colour]).join('')}`);
}

export function countsLegend(language?: Language): string {
  const { marks } = pictureWords(language);
  return `${SIGNS.exact} ${marks.exact}, ${SIGNS.present} ${marks.present}.`;
}

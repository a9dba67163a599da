// Names on a board.
import { safeText } from './safe-text.ts';
import { truncated } from './width.ts';

/** In columns. */
const LONGEST_NAME = 16;

/** A name of invisible or piled-up characters can be narrow and long. */
export const shortName = (name: string): string =>
  truncated(safeText([...name].slice(0, 2 * LONGEST_NAME).join('')), LONGEST_NAME);

export const botName = (name: string): string => shortName(name.charAt(0).toUpperCase() + name.slice(1));
